import NonZeroCore

/// It starts afresh when another habit's page is opened.
struct HabitPageState {
  var habit: HabitID?
  /// Nil until one is chosen.
  var amountsFrame: TimeFrame?
  var patternsFrame = TimeFrame.threeMonths
  /// A day of the year that the grid shows. Nil for the last twelve months.
  var year: Day?
  /// A day of the month that the calendar shows. Nil for this one.
  var month: Day?
  var entries = EntryPage()

  /// The calendar and the entries go along, so that a day long ago is a few steps away in each of them.
  mutating func showYear(endingOn day: Day?) {
    year = day
    month = day
    entries = EntryPage(newest: day)
  }
}
