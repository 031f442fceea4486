import NonZeroCore

extension App {
  var vacationsScreen: Node {
    let vacations = tracker.catalog.vacations
    let add: Action = { $0.askForVacation() }
    let addButton = iconButton(.plus, Words.newVacation, "round", action: add).shortcut("n")
    return habitsSubscreen(.vacations, addButton: addButton) {
      rowList {
        for vacation in vacations.reversed() { vacationRow(vacation) }
      }
      if vacations.isEmpty {
        emptyState("🏖️", Words.noVacations) { button("pill primary", Words.planVacation, action: add) }
      }
    }
  }

  private func vacationRow(_ vacation: Vacation) -> Node {
    let (id, first, last) = (vacation.id, vacation.days.lowerBound, vacation.days.upperBound)
    let dates = dates(from: first, through: last)
    let length = last - first + 1
    let state =
      last < today ? Words.vacationIsOver : first > today ? Words.vacationIsAhead : Words.vacationIsNow
    return listRow(key: id) {
      div("row-main") {
        rowText(dates) { caption(Words.list([state, Words.vacationLength(length, format.number(length))])) }
      }
      iconButton(.trash, Words.removeVacation(dates)) {
        $0.perform(.removeVacation(id: id), saying: Words.didRemoveVacation(dates))
      }
    }
  }

  /// A week from today is filled in.
  private mutating func askForVacation() {
    presentForm(
      Words.newVacation, initial: [.firstDay: today.description, .lastDay: (today + 6).description]
    ) { app in
      div("pair date-pair") {
        app.sheetField(.firstDay, Words.firstDay, .date).node()
        app.sheetField(.lastDay, Words.lastDay, .date).node()
      }
      caption(Words.vacationHelp)
    } submit: { app in
      guard let first = Day(app.typed(.firstDay)), let last = Day(app.typed(.lastDay)) else {
        return app.report(problem: Words.chooseADay)
      }
      let summary = Words.didAddVacation(app.dates(from: first, through: last))
      app.performAndClose(.addVacation(from: first, through: last), saying: summary)
    }
  }
}
