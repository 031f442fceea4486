import NonZeroCore

// A habit's rules, and spans of days, in a few words.

extension App {
  func summary(of schedule: Schedule) -> String {
    switch schedule {
    case .days(.all): Words.everyDay
    case .days(.workweek): Words.weekdays
    case .days(.weekend): Words.weekends
    case .days(let days):
      orderedWeekdays.filter(days.contains).map { format.name(of: $0, .shortWeekday) }.joined(separator: ", ")
    case .quota(let times, let period): Words.times(times, per: period)
    case .rolling(let times, let days): Words.times(times, inDays: days)
    case .once: Words.toDo
    case .anytime: Words.anyTime
    }
  }

  func dates(from first: Day, through last: Day) -> String {
    Words.range(format.date(first, near: today), format.date(last, near: today))
  }

  /// The habit that a command would add. It lives in a tracker of its own, so that a template is described in
  /// the words that the real habit will be.
  func imagine(_ command: Command) -> Habit? {
    var scratch = Tracker(seed: 0, now: tracker.now, today: today, keepsScores: false)
    _ = try? scratch.perform(command)
    return scratch.habits.first
  }

  /// From the person's first day of the week.
  var orderedWeekdays: [Weekday] { (0..<7).map { weekStart.advanced(by: $0) } }

  /// Such as "Every day · at least 5 · goal 20 pages".
  func targetSummary(_ habit: Habit, _ rules: Rules) -> String {
    let target = rules.target
    var parts: [String] = []
    if let minimum = target.minimum {
      let number = format.number(minimum, of: habit.measure)
      parts.append(Words.atLeast(target.goal == nil ? format.quantity(minimum, of: habit) : number))
    }
    if let goal = target.goal { parts.append(Words.goal(format.quantity(goal, of: habit))) }
    if let limit = target.limit { parts.append(Words.atMost(format.quantity(limit, of: habit))) }
    let isPlainTotal = target.period != nil && rules.schedule == .daily
    let when = target.period.map { [Words.each($0)] } ?? []
    return Words.list((isPlainTotal ? [] : [summary(of: rules.schedule)]) + when + parts)
  }
}
