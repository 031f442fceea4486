import NonZeroCore

extension App {
  func challengeScreen(_ report: ChallengeReport) -> Node {
    let challenge = report.challenge
    let earlier = tracker.catalog.attempts(before: challenge).map { tracker.report(of: $0) }
    return screen("challenge " + challenge.id.text, title: challenge.name) {
      backBar { menuButton(for: challenge.name) { $0.openMenu(ofChallenge: challenge.id) } }
      heading(challenge.name)
      caption(subtitle(of: report)).adding(class: "subtitle")
      card("stack") {
        div("challenge-card") { challengeSummary(report, on: today) }
        if let text = challenge.details.description.nonEmpty { element("p", "about") { userText(text) } }
        nextSteps(report)
      }
      missedDayQuestion(report)
      if report.endDay == nil { advice(challenge.details) }
      if !report.days.isEmpty { challengeFigures(report) }
      photosLink(of: challenge)
      section(Words.Challenges.tasks) { taskLinks(report) }
      if !report.days.isEmpty { challengeCharts(report) }
      if !earlier.isEmpty { section(Words.Challenges.earlierAttempts) { attemptList(earlier) } }
    }
  }

  func advice(_ details: ChallengeDetails) -> Node? {
    details.template?.advice.map { text in
      card("challenge-advice") { paragraph(text: text) }.with("role", "note")
    }
  }

  private func subtitle(of report: ChallengeReport) -> String {
    let challenge = report.challenge
    let mode = challenge.details.icon + " " + Words.Challenges.mode(isStrict: challenge.details.isStrict)
    let attempt = challenge.attempt > 1 ? [Words.Challenges.attempt(challenge.attempt)] : []
    return Words.list([mode, dates(of: report)] + attempt)
  }

  /// What a person most likely wants before the start and after the end. The rest is in the menu.
  private func nextSteps(_ report: ChallengeReport) -> Node {
    let challenge = report.challenge
    let isLatest = tracker.catalog.attempt(after: challenge) == nil
    return div("buttons") {
      if report.status == .notStarted {
        button("pill primary", Words.Challenges.startToday) { $0.move(challenge, to: $0.today) }
      }
      if report.status == .failed, isLatest {
        button("pill primary", Words.Challenges.restart) { $0.askToRestart(challenge) }
      }
      if report.status == .completed {
        button("pill primary", Words.Challenges.sharePicture) { $0.sharePicture(of: report) }
      }
      if report.endDay != nil, isLatest, !report.habitsToKeep.isEmpty {
        button("pill", Words.Challenges.keepHabits) { $0.offerToKeep(report.habitsToKeep) }
      }
    }
  }

  private func taskLinks(_ report: ChallengeReport) -> Node {
    let day = report.days.last?.day ?? report.challenge.start
    return card("menu habit-links") {
      for task in report.tasks { taskLink(task, on: day) }
    }
  }

  private func taskLink(_ task: TaskReport, on day: Day) -> Node {
    let habit = task.habit
    let state = habit.isDeleted ? [Words.title(of: .deleted)] : habit.isArchived ? [Words.archived] : []
    let rate = task.completionRate
    return habitLink(
      habit, detail: caption(Words.list(state + [targetSummary(habit, task.rules(on: day))])),
      figure: rate.judged > 0 ? format.percent(of: rate) : nil)
  }
}
