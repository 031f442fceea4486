import NonZeroCore

extension App {
  mutating func openMenu(ofChallenge id: ChallengeID) {
    present(Sheet { app in app.challengeReport(id).map { ($0.challenge.name, app.challengeMenu($0)) } })
  }

  private func challengeMenu(_ report: ChallengeReport) -> Node {
    let challenge = report.challenge
    return div("menu") {
      menuItem(.edit, Words.edit) { $0.askForDetails(of: challenge) }
      menuItem(.upload, Words.Challenges.shareFile, action: afterClosingSheet { $0.shareFile(of: challenge) })
      if report.status == .notStarted {
        menuItem(.challenges, Words.Challenges.moveStart) { $0.askForStart(of: challenge) }
      } else if tracker.catalog.attempt(after: challenge) == nil {
        menuItem(.undo, Words.Challenges.restart) { $0.askToRestart(challenge) }
      }
      if report.status == .inProgress {
        menuItem(.check, Words.Challenges.complete) { $0.askToComplete(challenge) }
        menuItem(.reset, Words.Challenges.fail) { $0.askToFail(challenge) }
      }
      menuItem(.trash, Words.delete, "danger") { $0.askToDelete(challenge) }
    }
  }

  mutating func askToRestart(_ challenge: Challenge) {
    let name = challenge.name
    confirm(Words.Challenges.askRestart(name), Words.Challenges.restartHelp, button: Words.Challenges.restart)
    { app in
      let change = app.perform(.challenge(.restart(challenge.id)), saying: Words.Challenges.didRestart(name))
      guard case .challenges(.challenge) = app.route,
        let next = change.flatMap({ app.tracker.catalog.challenge(startedBy: $0) })
      else { return }
      app.go(to: .challenges(.challenge(next.id)), replacing: true)
    }
  }

  mutating func askToFail(_ challenge: Challenge) {
    let name = challenge.name
    confirm(Words.Challenges.askFail(name), Words.Challenges.endHelp, button: Words.Challenges.fail) {
      $0.perform(.challenge(.fail(challenge.id)), saying: Words.Challenges.didFail(name))
    }
  }

  private mutating func askToComplete(_ challenge: Challenge) {
    let name = challenge.name
    confirm(Words.Challenges.askComplete(name), Words.Challenges.endHelp, button: Words.Challenges.complete) {
      $0.perform(.challenge(.complete(challenge.id)), saying: Words.Challenges.didComplete(name))
    }
  }

  private mutating func askToDelete(_ challenge: Challenge) {
    confirm(Words.askDelete(challenge.name), Words.Challenges.deleteHelp, button: Words.delete) { app in
      app.perform(.challenge(.delete(challenge.id)), saying: Words.didDelete(challenge.name))
      app.go(to: app.tab.route, replacing: true)
    }
  }

  mutating func move(_ challenge: Challenge, to day: Day) {
    let summary = Words.Challenges.didMove(challenge.name, to: format.date(day, near: today))
    performAndClose(.challenge(.move(challenge.id, to: day)), saying: summary)
  }

  private mutating func askForStart(of challenge: Challenge) {
    presentForm(Words.Challenges.moveStart, initial: [.firstDay: challenge.start.description]) { app in
      app.sheetField(.firstDay, Words.firstDay, .date).node()
    } submit: { app in
      guard let day = Day(app.typed(.firstDay)) else { return app.report(problem: Words.chooseStartDay) }
      app.move(challenge, to: day)
    }
  }

  private mutating func askForDetails(of challenge: Challenge) {
    let details = challenge.details
    presentForm(Words.edit, initial: [.name: details.name, .note: details.description]) { app in
      app.sheetField(.name, Words.name, .line).node()
      app.sheetField(.note, Words.Challenges.description, .lines).node()
    } submit: { app in
      let (name, text) = (app.typed(.name), app.typed(.note))
      let command = ChallengeCommand.describe(challenge.id, name: name, description: text, icon: details.icon)
      app.performAndClose(.challenge(command), saying: Words.didSave(name.singleLine))
    }
  }
}
