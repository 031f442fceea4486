/// Some days across all habits, added up.
package struct Totals: Equatable, Sendable {
  package private(set) var completed = 0
  package private(set) var activeDays = 0
  package private(set) var perfectDays = 0
  package private(set) var points = 0.0
  private var missed = 0

  /// Non-zero days of all habits, among those and the `zero` days.
  package var completionRate: Rate { Rate(hits: completed, judged: completed + missed) }

  fileprivate mutating func add(_ day: DayTally) {
    completed += day.completed
    missed += day.missed
    points += day.points
    if day.isNonZero { activeDays += 1 }
    if day.isPerfect { perfectDays += 1 }
  }
}

/// A week as far as it has come, beside the same days of the week before.
package struct WeeklyReview: Equatable, Sendable {
  package let days: ClosedRange<Day>
  package let totals: Totals
  package let before: Totals
}

/// All habits over their whole history. Limits stay out of it.
package struct ProgressReport: Sendable {
  package let statistics: Statistics
  package let firstDay: Day
  package let today: Day
  fileprivate let weekStart: Weekday
  /// From `firstDay` through today.
  fileprivate let days: [DayTally]

  package subscript(day: Day) -> DayTally? { day >= firstDay && day <= today ? days[day - firstDay] : nil }

  /// The last so many days through today, or with nil the whole history.
  package func timeFrame(days: Int?) -> ClosedRange<Day> {
    (days.map { today - ($0 - 1) } ?? firstDay)...today
  }

  package func totals(in range: ClosedRange<Day>) -> Totals {
    var totals = Totals()
    for number in range.lowerBound.number...range.upperBound.number {
      if let day = self[Day(number: number)] { totals.add(day) }
    }
    return totals
  }

  /// Those of as many days again, just before the range.
  package func totals(before range: ClosedRange<Day>) -> Totals {
    let last = range.lowerBound - 1
    return totals(in: last - (range.upperBound - range.lowerBound)...last)
  }

  package func review(weeksAgo: Int) -> WeeklyReview {
    let first = today.wholeWeek(startingOn: weekStart).lowerBound - 7 * max(weeksAgo, 0)
    let last = min(first + 6, today)
    return WeeklyReview(
      days: first...last, totals: totals(in: first...last), before: totals(in: first - 7...last - 7))
  }

  package var longestNonZeroStreak: Int {
    Streak(ofDays: days.filter { $0.isNonZero || $0.missed > 0 }.map { $0.isNonZero }).longest
  }

  package func completions(in range: ClosedRange<Day>) -> Series {
    Series(over: range, weekStart: weekStart) { self[$0].map { Double($0.completed) } }
  }

  package func points(in range: ClosedRange<Day>) -> Series {
    Series(over: range, weekStart: weekStart) { self[$0]?.points }
  }

  /// The completion rate of the seven days up to each day, which evens out the rhythm of the week.
  package func trend(in range: ClosedRange<Day>) -> Series {
    Series(over: range, weekStart: weekStart) { totals(in: $0 - 6...$0).completionRate.fraction }
  }
}

extension Tracker {
  package var progressReport: ProgressReport {
    let days = tallies(for: firstDay...today)
    return ProgressReport(
      statistics: statistics(of: days), firstDay: firstDay, today: today,
      weekStart: catalog.settings.weekStart(on: today), days: days)
  }
}

extension DayTally {
  /// 0 for nothing done and 4 for a perfect day. Between them, the third of the required habits that was done.
  package var heat: Int {
    guard isNonZero else { return 0 }
    if isPerfect { return 4 }
    return doneFraction > 2.0 / 3 ? 3 : doneFraction > 1.0 / 3 ? 2 : 1
  }
}
