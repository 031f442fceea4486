import NonZeroCore

extension Device {
  @discardableResult
  package func take(_ history: ImportedHistory) throws -> ImportPlan {
    let plan = try tracker.plan(importing: history)
    try tracker.merge(plan.records)
    return plan
  }

  package func retract(_ plan: ImportPlan) throws {
    try tracker.merge(try tracker.records(retracting: plan.batch!))
  }

  /// Each habit as `NAME: DAY=AMOUNT …`, with its skips and notes.
  package var logs: [String] {
    tracker.habits.map { habit in
      let entries = tracker.library.entries(of: habit.id).map { entry in
        let amount = entry.amount(measure: habit.measure, items: habit.rules.value(on: entry.day).items)
        let note = entry.note.isEmpty ? "" : "(\(entry.note))"
        return " \(entry.day)=\(entry.skip == true ? "skip" : amount.description)\(note)"
      }
      return habit.name + ":" + entries.joined()
    }
  }
}
