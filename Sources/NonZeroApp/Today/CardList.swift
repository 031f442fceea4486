import NonZeroCore

extension App {
  @Markup func cardList(_ report: DayReport) -> Node {
    let challenges = challengeGroups
    let others = report.all.filter { item in !challenges.contains { $0.holds(item) } }
    let visible = todayState.matches(among: others.filter { !todayState.wantsDayListOnly || isOnDayList($0) })
    let resting = others.filter { !isOnDayList($0) && !$0.isToDoOfAnotherDay }
    if shownDay != today { dayNotice }
    if tracker.catalog.hasVacation(on: shownDay) { vacationNotice }
    let groups = groups(of: visible)
    for group in groups where group.key == "pinned" {
      cardGroup(titled: group.title, group.items).keyed(group.key)
    }
    challengeSections(challenges, showingTasks: true)
    for group in groups where group.key != "pinned" {
      let title = group.title ?? (challenges.isEmpty ? nil : Words.otherHabits)
      cardGroup(titled: title, group.items).keyed(group.key)
    }
    if visible.isEmpty, !challenges.contains(where: isShown) { nothingToShow }
    if !todayState.isSearching, !resting.isEmpty { restingCards(resting) }
  }

  private var dayNotice: Node {
    div("row day-notice") {
      caption(shownDay > today ? Words.showingPlan : Words.showingPastDay).adding(class: "grow")
      backToTodayButton("plain")
    }
    .keyed("day-notice")
  }

  private var vacationNotice: Node {
    div("row day-notice") {
      caption(Words.onVacation).adding(class: "grow")
      link("plain", to: .habits(.vacations)) { Words.changeVacation }
    }
    .keyed("vacation-notice")
  }

  /// The rest need a title only beside other groups.
  func groups(of items: [HabitDay]) -> [(key: String, title: String?, items: [HabitDay])] {
    tracker.catalog.groups(of: items).map { group in
      switch group.heading {
      case .pinned: ("pinned", Words.pinned, group.items)
      case .category(let category): (category.id.text, category.name, group.items)
      case .other: ("rest", group.items.count == items.count ? nil : Words.otherHabits, group.items)
      }
    }
  }

  private func cardGroup(titled title: String?, _ items: [HabitDay]) -> Node {
    section(title) {
      for item in items { habitCard(item) }
    }
  }

  /// Habits that are not due can still be logged, since an extra day counts too.
  private func restingCards(_ items: [HabitDay]) -> Node {
    section(nil) {
      disclosure(Words.notDue(items.count), isOpen: todayState.showsResting) {
        $0.todayState.showsResting.toggle()
      }
      if todayState.showsResting {
        for item in items { habitCard(item) }
      }
    }
    .keyed("resting")
  }

  var nothingToShow: Node {
    guard todayState.query.trimmed.isEmpty else {
      return emptyState("🔍", Words.noMatch(todayState.query.trimmed))
    }
    return switch todayState.filter {
    case .all: emptyState("📦", Words.allArchived)
    case .todays: emptyState("🌤️", Words.nothingPlanned)
    case .completed: emptyState("🌱", Words.nothingCompleted)
    case .uncompleted: emptyState("🎉", Words.nothingUncompleted)
    }
  }
}

extension HabitDay {
  /// Finished to-dos would pile up for ever if they were shown on other days.
  var isToDoOfAnotherDay: Bool { rules.schedule == .once && !isListed }
}
