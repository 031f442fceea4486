import NonZeroCore

extension HabitDay {
  /// How the day stands, in words that Siri and VoiceOver can say.
  var spokenSummary: String {
    if status == .skipped { return "skipped" }
    let unit = habit.measure == .duration ? "minutes" : habit.details.unit
    let rounded = Amount(thousandths: amount.thousandths / 100 * 100)
    let done = habit.measure == .duration ? rounded : amount
    switch habit.measure {
    case .check, .effort:
      return status == .goal ? "done" : status == .minimum ? "kinda" : "not done"
    case .reading:
      return status.isNonZero ? "\(done) \(unit)".trimmed : "not logged"
    case .count, .duration, .checklist:
      let hasDailyGoal =
        limit == nil && rules.totalPeriod(for: habit.measure) == nil && hasTarget(beside: amount)
      return (hasDailyGoal ? "\(done) of \(goal) \(unit)" : "\(done) \(unit)").trimmed
    }
  }
}
