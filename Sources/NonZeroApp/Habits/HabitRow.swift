import NonZeroCore

extension App {
  /// A habit that is not deleted. With a place, it can be moved.
  func habitRow(_ habit: Habit, at place: Place? = nil) -> Node {
    let id = habit.id
    let openMenu: Action = { $0.openListMenu(of: id) }
    return listRow(key: id.text) {
      // A long press would otherwise pick the link up.
      link("row-main", to: .habit(id)) { habitSummary(habit) }
        .with("draggable", "false")
        .with("id", Self.rowID(of: id))
      place?.grip(onClick: openMenu)
      if habit.isArchived { restoreButton(habit) }
      keepButton(habit)
      menuButton(for: habit.name, open: openMenu)
    }
    .tinted(habit.details.color)
    .on(.longpress, do: openMenu)
  }

  private static func rowID(of id: HabitID) -> String { "row-" + id.text }

  @Markup func habitSummary(_ habit: Habit) -> Node {
    let rules = habit.rules.value(on: today)
    let when = rules.target.period.map(Words.each) ?? summary(of: rules.schedule)
    emojiTile(habit.details)
    rowText(habit.name) {
      factsLine([Words.name(of: habit.measure), when])
      if rules.schedule != .once { factsLine(record(of: habit)) }
    }
  }

  private func record(of habit: Habit) -> [String] {
    let score = tracker.score(of: habit)
    return record(streak: score.streak.current, score.streak.unit, completed: score.completed)
  }

  mutating func openListMenu(of id: HabitID) {
    present(Sheet { app in app.habit(id).map { ($0.name, app.listMenu($0)) } })
  }

  private func listMenu(_ habit: Habit) -> Node {
    let id = habit.id
    let listItems = group {
      if route.tab == .habits { place(of: id)?.menuItems }
      menuItem(.copy, Words.duplicate, action: afterClosingSheet { $0.duplicate(id) })
      menuItem(
        .archive, habit.isArchived ? Words.restore : Words.archive,
        action: afterClosingSheet { $0.toggleArchived(id) })
    }
    return habitMenu(habit, adding: listItems)
  }

  /// The copy joins the end of its group, so it is brought into sight.
  private mutating func duplicate(_ id: HabitID) {
    guard let habit = habit(id) else { return }
    let change = perform(tracker.duplicating(habit), saying: Words.didAdd(tracker.nameForCopy(of: habit)))
    if let copy = change?.addedHabits.first { effects.append(.focus(id: Self.rowID(of: copy))) }
  }
}
