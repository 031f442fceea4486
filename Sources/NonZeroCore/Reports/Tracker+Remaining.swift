extension Tracker {
  /// How many habits are left to do: the required ones that are `open`, and those of which a challenge wants more.
  package func remaining(on day: Day) -> Int {
    let wanted = habitsWantedByChallenges(on: day)
    return habits.count { habit in
      let score = score(of: habit)[day] ?? plannedScore(of: habit, on: day)
      return score.isRemaining || wanted.contains(habit.id)
    }
  }

  /// The number on the app's icon.
  package var badge: Int { remaining(on: today) }

  /// A limit asks for nothing to be done, and a habit that was skipped or archived has had its answer.
  func habitsWantedByChallenges(on day: Day) -> [HabitID] {
    guard day == today else { return [] }
    var wanted: [HabitID] = []
    for challenge in catalog.challenges where challenge.dueDays.contains(day) {
      for task in report(of: challenge).tasks where task.result(on: day) == .open && !task.habit.isArchived {
        guard let score = task.score[day], score.role != .apart, score.status != .skipped else { continue }
        wanted.append(task.habit.id)
      }
    }
    return wanted
  }
}

extension DayScore {
  var isRemaining: Bool { status == .open && role == .required }
}
