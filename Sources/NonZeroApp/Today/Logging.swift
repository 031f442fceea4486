import NonZeroCore

extension App {
  /// In a day's sheet, a button works on top of what was typed there.
  mutating func log(_ value: LogValue, for id: HabitID, on day: Day) {
    saveTyped(for: id, on: day, then: value)
  }

  /// Returns whether the commands were accepted. A refusal is shown.
  @discardableResult
  mutating func log(_ commands: [Command], for id: HabitID, on day: Day) -> Bool {
    do {
      try tryLogging(commands, for: id, on: day)
      return true
    } catch {
      report(problem: error.message)
      return false
    }
  }

  /// Runs commands on one habit's day, says how it now stands, and celebrates a goal.
  mutating func tryLogging(_ commands: [Command], for id: HabitID, on day: Day) throws(Refusal) {
    let statusBefore = item(id, on: day)?.status
    let change = try attempt(commands)
    guard !change.records.isEmpty, let after = item(id, on: day) else { return }
    offerUndo(of: change, summary: summary(of: after))
    effects.append(.vibrate)
    if statusBefore != .goal, after.status == .goal, after.limit == nil { toast?.celebrates = id }
  }

  func item(_ id: HabitID, on day: Day) -> HabitDay? {
    habit(id).map { tracker.report(of: $0, on: day) }
  }

  private func summary(of item: HabitDay) -> String {
    let date = item.day == today ? nil : format.date(item.day, near: today)
    let facts = [standing(of: item) ?? Words.notDone] + (item.isFromHealth ? [Words.fromHealth] : [])
    return Words.logged(item.habit.name, on: date, Words.list(facts))
  }
}
