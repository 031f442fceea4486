/// One day across all habits. Limits stay out of it.
package struct DayTally: Equatable, Sendable {
  package let day: Day
  package private(set) var points = 0.0
  /// How many habits were non-zero.
  package private(set) var completed = 0
  /// How many habits were `zero`.
  package private(set) var missed = 0
  package private(set) var requiredDue = 0
  private var requiredDone = 0
  private var requiredMissed = 0
  private var requiredOpen = 0

  init(day: Day) {
    self.day = day
  }

  mutating func add(_ score: DayScore) {
    guard score.role != .apart else { return }
    points += score.points
    if score.status.isNonZero { completed += 1 }
    if score.status == .zero { missed += 1 }
    guard score.role == .required else { return }
    if score.isDue { requiredDue += 1 }
    if score.status.isNonZero { requiredDone += 1 }
    if score.status == .zero { requiredMissed += 1 }
    if score.status == .open { requiredOpen += 1 }
  }

  package var isNonZero: Bool { completed > 0 }

  package var isPerfect: Bool { requiredDone > 0 && requiredMissed + requiredOpen == 0 }

  /// Whether it is over, with a required habit missed. A day that is neither this nor perfect is passed over.
  package var isImperfect: Bool { requiredMissed > 0 }

  /// The part of the required habits, due or done, that is done.
  package var doneFraction: Double {
    let asked = requiredDone + requiredMissed + requiredOpen
    guard asked > 0 else { return isNonZero ? 1 : 0 }
    return Double(requiredDone) / Double(asked)
  }
}

extension Tracker {
  /// One for each day of the range. Days after today hold what is planned.
  package func tallies(for range: ClosedRange<Day>) -> [DayTally] {
    var tallies = range.map { DayTally(day: $0) }
    for habit in habits {
      let history = score(of: habit)
      let days = history.days(in: range)
      let offset = history.firstDay - range.lowerBound
      for index in days.indices { tallies[index + offset].add(days[index]) }
      guard range.upperBound > today else { continue }
      for day in max(range.lowerBound, today + 1)...range.upperBound {
        tallies[day - range.lowerBound].add(plannedScore(of: habit, on: day))
      }
    }
    return tallies
  }
}
