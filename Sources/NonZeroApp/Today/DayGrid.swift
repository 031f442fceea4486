import NonZeroCore

extension App {
  /// Habits by days. Its cells are small, so everything in it can also be done on the cards.
  func dayGrid(_ report: DayReport) -> Node {
    // A habit that rests on the shown day still has its week.
    let items = todayState.matches(among: report.all.filter { !$0.isToDoOfAnotherDay })
    let rows = groups(of: items).flatMap { $0.items }
    guard !rows.isEmpty else { return preferences.layout == .grid ? nothingToShow : Node(.group) }
    let days = Array(shownWeek)
    let dates = days.map { format.date($0, .full) }
    return card {
      element("table", "grid") {
        element("thead") { gridHead(days) }
        element("tbody") {
          for row in rows { gridRow(row.habit, days: days, dates: dates) }
        }
      }
      .labelled(Words.gridLabel)
      cellLegend()
      if preferences.layout == .grid, !shownWeek.contains(today) { backToTodayButton("plain") }
    }
    .keyed("grid")
  }

  private func gridHead(_ days: [Day]) -> Node {
    element("tr") {
      element("th") { span("unseen", text: Words.habit) }.with("scope", "col")
      for day in days {
        element("th") {
          caption(format.date(day, .narrowWeekday))
          caption(String(day.dayOfMonth))
        }
        .with("scope", "col")
        .with("aria-current", day == today ? "date" : nil)
      }
    }
  }

  private func gridRow(_ habit: Habit, days: [Day], dates: [String]) -> Node {
    let history = tracker.score(of: habit)
    return element("tr") {
      element("th") {
        link("", to: .habit(habit.id)) {
          if !habit.details.emoji.isEmpty { span(text: habit.details.emoji + " ").decorative() }
          habit.name
        }
        // So that a long name is cut at its end, whichever way it runs.
        .with("dir", "auto")
      }
      .with("scope", "row")
      for (day, date) in zip(days, dates) {
        let status = history[day]?.status ?? tracker.report(of: habit, on: day).status
        let result = Words.legend(
          for: status, isLimit: habit.rules.value(on: day).limit(for: habit.measure) != nil)
        element("td") {
          gridCell(habit, on: day, status: status).labelled(Words.logged(habit.name, on: date, result))
        }
      }
    }
    .tinted(habit.details.color)
    .keyed(habit.id.text)
  }

  private func gridCell(_ habit: Habit, on day: Day, status: Status) -> Node {
    let id = habit.id
    let cycles = habit.measure == .check || habit.measure == .effort
    let tap: Action = cycles ? { $0.log(.tap, for: id, on: day) } : { $0.openDaySheet(id, on: day) }
    return button("", action: tap) { cell(status) }
      .on(.longpress) { $0.openDaySheet(id, on: day) }
      .flag("disabled", day > today)
  }
}
