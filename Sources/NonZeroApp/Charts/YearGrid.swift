import NonZeroCore

// A long history is shown a year at a time, which keeps the page light.

extension App {
  /// The calendar year around a day, or with nil the last twelve months.
  func shownYear(around day: Day?) -> ClosedRange<Day> {
    guard let day, day <= today else { return today - 364...today }
    return day.wholeYear
  }

  /// Days in columns of a week, under the names of their months.
  func weekColumns(_ days: ClosedRange<Day>, cell: (Day) -> Node) -> Node {
    let first = days.lowerBound.wholeWeek(startingOn: weekStart).lowerBound
    let weeks = (days.upperBound - first) / 7 + 1
    return div("week-columns") {
      for week in 0..<weeks {
        let start = first + 7 * week
        // The last column has no room for a name.
        caption(week < weeks - 1 && (start + 6).dayOfMonth <= 7 ? format.date(start + 6, .month) : "")
        for offset in 0..<7 { days.contains(start + offset) ? cell(start + offset) : element("i") }
      }
    }
  }

  /// Nil while the last twelve months hold the whole history.
  /// - Parameter choose: Is given the last day of a year, or nil for the last twelve months.
  func yearPicker(_ chosen: Day?, since firstDay: Day, choose: @escaping (inout App, Day?) -> Void) -> Node? {
    guard chosen != nil || firstDay < shownYear(around: nil).lowerBound else { return nil }
    var choices = [Choice(Words.lastTwelveMonths, isChosen: chosen == nil) { choose(&$0, nil) }]
    var day = today
    while day >= min(firstDay, chosen ?? firstDay) {
      let last = day
      choices.append(Choice(String(last.year), isChosen: chosen?.year == last.year) { choose(&$0, last) })
      day = last.wholeYear.lowerBound - 1
    }
    return picker(Words.year, choices).adding(class: "year-picker")
  }
}

/// Answers a tap on a cell whose `data-pick` is a day.
func goToPickedDay(_ app: inout App, _ value: String) {
  if let day = Day(value) { app.go(to: day == app.today ? .today : .day(day)) }
}
