import NonZeroCore

// How a challenge stands, for Today, the tab and its own page.

extension App {
  /// Under its name: its card, its question if it has one, and any cards of its tasks.
  func challengeSection(_ report: ChallengeReport, on day: Day, tasks: [HabitDay] = []) -> Node {
    let challenge = report.challenge
    return section(challenge.name) {
      link("card challenge-card", to: .challenges(.challenge(challenge.id))) {
        span("unseen", text: challenge.name)
        challengeSummary(report, on: day)
        Icon.next.node
      }
      if day == today { missedDayQuestion(report) }
      for item in tasks { habitCard(item) }
    }
    .keyed(challenge.id.text)
  }

  @Markup func challengeSummary(_ report: ChallengeReport, on day: Day) -> Node {
    let progress = Double(number(of: day, in: report)) / Double(report.challenge.length)
    let isWon = day == today && report.status == .completed
    ring(progress, isWon ? "🏆" : format.percent(progress)).adding(class: "won", if: isWon)
    span("grow") {
      element("b", text: standing(of: report, on: day))
      factsLine(facts(about: report, on: day))
    }
  }

  /// Such as "Day 45 of 75".
  func standing(of report: ChallengeReport, on day: Day) -> String {
    let (number, length) = (number(of: day, in: report), report.challenge.length)
    return switch day == today ? report.status : .inProgress {
    case .notStarted: Words.Challenges.starts(inDays: report.challenge.start - today)
    case .inProgress: Words.Challenges.day(number, of: length)
    case .completed: Words.Challenges.completed(onDay: number, of: length)
    case .failed: Words.Challenges.failed(onDay: number, of: length)
    }
  }

  func dates(of report: ChallengeReport) -> String {
    let last = report.endDay ?? report.challenge.lastDay
    return Words.range(format.date(report.challenge.start, near: last), format.date(last, near: today))
  }

  private func number(of day: Day, in report: ChallengeReport) -> Int {
    day == today ? report.day : day - report.challenge.start + 1
  }

  private func facts(about report: ChallengeReport, on day: Day) -> [String] {
    if day == today, report.status == .notStarted { return [dates(of: report)] }
    if day == today, report.endDay != nil { return [Words.Challenges.completeDays(report.completeDays)] }
    var facts: [String] = []
    if let shown = report[day] { facts.append(Words.Challenges.done(shown.done, of: shown.asked)) }
    facts.append(Words.Challenges.toGo(report.challenge.length - number(of: day, in: report)))
    return day == today ? facts + record(streak: report.streak.current, .days, completed: 0) : facts
  }
}
