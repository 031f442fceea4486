import NonZeroCore

// How a habit stands on a day, in a few words, for cards, sheets and toasts.

extension App {
  /// The streak and the days completed, each once there is one.
  func record(streak: Int, _ unit: Streak.Unit, completed: Int, briefly: Bool = false) -> [String] {
    var facts: [String] = []
    if streak > 0 { facts.append(Words.flame(Words.compactStreak(format.number(streak), unit))) }
    let days = format.number(completed)
    if completed > 0 { facts.append(briefly ? Words.ticks(days) : Words.daysCompleted(completed, days)) }
    return facts
  }

  /// The day's total so far, on a stopwatch.
  func runningTime(_ item: HabitDay) -> String? {
    guard item.day == today, let run = item.habit.timer else { return nil }
    let seconds = (item.logged.thousandths * 60 + tracker.millisecondsToday(of: run)) / 1000
    return Words.running(format.stopwatch(seconds: seconds))
  }

  /// What was logged, against what is asked. Nil where there is nothing to say yet.
  func standing(of item: HabitDay) -> String? {
    guard item.status != .skipped else { return Words.skipped }
    let amount = format.number(item.amount, of: item.habit.measure)
    switch item.habit.measure {
    case .check: return item.status.isNonZero ? Words.done : nil
    case .effort: return item.status == .goal ? Words.yes : item.status == .minimum ? Words.kinda : nil
    case .checklist: return Words.part(amount, of: format.number(item.goal))
    case .reading: return item.amount > .zero ? format.quantity(item.amount, of: item.habit) : nil
    case .count, .duration:
      guard isPlainAmount(item) else {
        return quantityStanding(item.amount, target: item.limit ?? item.goal, of: item)
      }
      return item.amount > .zero ? format.quantity(item.amount, of: item.habit) : nil
    }
  }

  /// Whether the day's amount has no target of its own to be told against.
  func isPlainAmount(_ item: HabitDay) -> Bool {
    item.habit.measure.isQuantity && (item.rules.target.period != nil || !item.hasTarget(beside: item.amount))
  }

  private func quantityStanding(_ amount: Amount, target: Amount, of item: HabitDay) -> String {
    guard item.hasTarget(beside: amount) else { return format.quantity(amount, of: item.habit) }
    let done = format.number(amount, of: item.habit.measure)
    let asked = format.quantity(target, of: item.habit)
    guard item.limit != nil else { return Words.part(done, of: asked) }
    if amount > target { return Words.overLimit(format.quantity(amount, of: item.habit)) }
    return target == .zero ? Words.none : Words.part(done, withinLimit: asked)
  }

  /// The small effort that would already keep the streak, until it is made.
  func minimumHint(for item: HabitDay) -> String? {
    guard item.status == .open || item.status == .rest, item.rules.target.period == nil else { return nil }
    let (measure, target) = (item.habit.measure, item.rules.target)
    guard let minimum = target.minimum, target.goal != nil || measure == .effort else { return nil }
    return Words.isEnough(format.number(minimum, of: measure))
  }

  func periodStanding(of item: HabitDay) -> String? {
    guard let period = item.period, item.status != .skipped else { return nil }
    let text =
      item.rules.totalPeriod(for: item.habit.measure) == nil
      ? Words.part(format.number(period.done), of: format.number(period.target))
      : quantityStanding(period.done, target: period.target, of: item)
    return Words.inPeriod(
      text, item.streakUnit == .weeks ? .week : .month, isCurrent: period.days.contains(today))
  }
}
