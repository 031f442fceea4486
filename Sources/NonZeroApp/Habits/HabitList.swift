import NonZeroCore

extension App {
  var listScreen: Node {
    let groups = groups(of: listedHabits)
    return screen("habits", title: Words.habits) {
      tabHeader(Words.habits, addButton: addLink(Words.addHabit, to: .newHabit))
      for group in groups { habitGroup(titled: group.title, group.items).keyed(group.key) }
      if groups.isEmpty { emptyList }
      pageLinks(offeringTemplates: !groups.isEmpty)
    }
    .flag("data-keeps-scroll")
  }

  /// Grouped as on Today, so that an order made here is the order seen there.
  private var listedHabits: [HabitDay] { habits(on: .list).map { tracker.report(of: $0, on: today) } }

  private func habitGroup(titled title: String?, _ items: [HabitDay]) -> Node {
    let ids = items.map { $0.habit.id }
    return section(title) {
      rowList {
        for index in items.indices {
          habitRow(items[index].habit, at: place(index, among: ids))
        }
      }
    }
  }

  /// Nil for a habit that the list does not show.
  func place(of id: HabitID) -> Place? {
    for group in groups(of: listedHabits) {
      let ids = group.items.map { $0.habit.id }
      if let index = ids.firstIndex(of: id) { return place(index, among: ids) }
    }
    return nil
  }

  private func place(_ index: Int, among ids: [HabitID]) -> Place {
    Place(of: habit(ids[index])?.name ?? "", index: index, count: ids.count) { app, destination in
      app.tracker.moving(ids[index], toPlaceOf: ids[destination])
    }
  }

  private var emptyList: Node {
    emptyState("🌱", tracker.habits.isEmpty ? Words.noHabitsToList : Words.allPutAway) {
      link("pill primary", to: .newHabit) { Words.newHabit }
      link("pill", to: .habits(.templates)) { Words.browseTemplates }
    }
    .keyed("empty")
  }

  /// Each appears only once there is a use for it.
  private func pageLinks(offeringTemplates: Bool) -> Node {
    let hasHabits = !tracker.habits.isEmpty
    return div("page-links") {
      card("menu") {
        joinItem
        if offeringTemplates { pageLink(.grid, to: .templates) }
        if hasHabits || !tracker.catalog.categories.isEmpty { pageLink(.folder, to: .categories) }
        if hasHabits || !tracker.catalog.vacations.isEmpty {
          pageLink(
            .sun, to: .vacations, value: tracker.catalog.hasVacation(on: today) ? Words.vacationIsNow : nil)
        }
      }
      card("menu") {
        shelfLink(.check, to: .finished)
        shelfLink(.challenges, to: .retired)
        shelfLink(.archive, to: .archived)
        shelfLink(.trash, to: .deleted)
      }
    }
    .keyed("links")
  }

  private func shelfLink(_ icon: Icon, to page: HabitsPage) -> Node? {
    let count = habits(on: page).count
    return count > 0 ? pageLink(icon, to: page, value: format.number(count)) : nil
  }

  private func pageLink(_ icon: Icon, to page: HabitsPage, value: String? = nil) -> Node {
    menuLink(icon, Words.title(of: page), value: value, to: .habits(page))
  }
}
