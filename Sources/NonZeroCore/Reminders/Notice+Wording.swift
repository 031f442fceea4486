/// What a notice says about one kind of cue. The first part gives the title, and each other adds a line.
struct NoticePart {
  let title: String
  let body: String
  var habits: [HabitID] = []
  var canBeMarkedDone = false

  var line: String { "\(title): \(body)" }
}

extension Tracker {
  /// What the person asked to hear of comes first.
  func parts(for cues: [Cue]) -> [NoticePart] {
    guard let day = cues.first?.day else { return [] }
    let report = report(on: day)
    let subjects = cues.map { $0.subject }
    var parts = report.all.filter { subjects.contains(.timer($0.habit.id)) }.map(timerPart)
    let reminded = report.all.filter { subjects.contains(.habit($0.habit.id)) }
    if !reminded.isEmpty { parts.append(reminderPart(reminded)) }
    for case .news(let title, let body) in subjects { parts.append(NoticePart(title: title, body: body)) }
    if subjects.contains(.evening) {
      parts.append(eveningPart(of: report))
    } else if subjects.contains(.morning) {
      parts.append(morningPart(report.agenda))
    }
    return parts
  }

  private func timerPart(_ item: HabitDay) -> NoticePart {
    let body = "You reached \(item.quantity(item.goal)). The timer runs on until you pause it."
    return NoticePart(title: "⏱️ \(item.habit.name)", body: body, habits: [item.habit.id])
  }

  private func reminderPart(_ items: [HabitDay]) -> NoticePart {
    let title = items.count == 1 ? items[0].title : "Time for \(items.count) habits"
    return NoticePart(
      title: items[0].day == today ? title : "\(title) (yesterday)",
      body: items.count == 1 ? items[0].prompt : items.names,
      habits: items.map { $0.habit.id },
      canBeMarkedDone: items.allSatisfy { $0.canBeMarkedDone })
  }

  private func morningPart(_ items: [HabitDay]) -> NoticePart {
    NoticePart(title: "\(items.number) today", body: items.names, habits: items.map { $0.habit.id })
  }

  /// One tap should not tick off a whole day, so only a last habit can be marked done.
  private func eveningPart(of report: DayReport) -> NoticePart {
    let items = leftToDo(in: report)
    let streak = report.tally.isNonZero ? 0 : nonZeroStreak
    return NoticePart(
      title: "\(items.number) left today",
      body: items.names + (streak > 1 ? ". Anything above zero keeps your \(streak)-day streak." : ""),
      habits: items.map { $0.habit.id },
      canBeMarkedDone: items.count == 1 && items[0].canBeMarkedDone)
  }
}

extension News {
  static func start(of challenge: Challenge) -> News {
    let title = "\(challenge.details.icon) \(challenge.name) starts today"
    return News(name: "start/" + challenge.id.text, title: title, body: "Day 1 of \(challenge.length).")
  }

  static func completion(of report: ChallengeReport) -> News {
    let challenge = report.challenge
    return News(
      name: "end/" + challenge.id.text, title: "🏆 \(challenge.name) is complete",
      body: "Complete days: \(report.completeDays) of \(report.day).")
  }

  static func nonZeroStreak(_ days: Int) -> News {
    News(name: "streak", title: "🔥 \(days) non-zero days", body: "You did something on every one of them.")
  }

  static func streak(of item: HabitDay) -> News {
    let title = "🔥 \(item.streak) \(item.streakUnit.rawValue) in a row"
    return News(name: "streak/" + item.habit.id.text, title: title, body: item.habit.name)
  }
}

extension HabitDay {
  fileprivate var title: String { "\(habit.details.emoji) \(habit.name)".trimmed }

  /// How it stands, and the least that would count.
  fileprivate var prompt: String {
    let span = rules.totalPeriod(for: habit.measure).map { "this \($0.rawValue)" } ?? "so far"
    let done = rules.totalPeriod(for: habit.measure) == nil ? amount : period?.done ?? amount
    if let limit {
      return limit == .zero ? "Keep it at zero." : "\(number(done)) of at most \(quantity(limit)) \(span)."
    }
    guard habit.measure.isQuantity || habit.measure == .checklist else {
      return streak > 1 ? "\(streak) \(streakUnit.rawValue) in a row so far." : "Still to do."
    }
    guard hasTarget(beside: done) else {
      return done > .zero ? "\(quantity(done)) \(span)." : "Still to do."
    }
    let standing = "\(number(done)) of \(quantity(goal)) \(span)."
    guard let minimum = rules.target.minimum, done < minimum, minimum < goal else { return standing }
    return "\(standing) Even \(number(minimum)) is enough."
  }

  fileprivate func quantity(_ amount: Amount) -> String {
    number(amount).with(unit: habit.measure == .duration ? "min" : habit.details.unit)
  }

  /// Timed minutes have more decimals than anyone wants to read.
  private func number(_ amount: Amount) -> String {
    guard habit.measure == .duration, amount > .one else { return amount.description }
    return Amount(thousandths: amount.thousandths / 100 * 100).description
  }
}

extension [HabitDay] {
  private static var mostNamed: Int { 5 }

  fileprivate var number: String { count == 1 ? "1 habit" : "\(count) habits" }

  /// "Read, Run and Floss", or the first few "and 3 more".
  fileprivate var names: String {
    var names = map { $0.habit.name }
    if count > Self.mostNamed {
      names = names.prefix(Self.mostNamed - 1) + ["\(count - Self.mostNamed + 1) more"]
    }
    let last = names.popLast() ?? ""
    return names.isEmpty ? last : names.joined(separator: ", ") + " and " + last
  }
}
