import NonZeroCore

extension App {
  /// The tab: what is under way, what can be started, and what is over.
  var galleryScreen: Node {
    let reports = tracker.challengeReports
    let current = reports.filter { $0.endDay == nil }
    // Earlier attempts are listed on the page of the latest.
    let past = reports.filter { $0.endDay != nil && tracker.catalog.attempt(after: $0.challenge) == nil }
    return screen("challenges", title: Words.Challenges.title) {
      tabHeader(
        Words.Challenges.title, addButton: addLink(Words.Challenges.new, to: .challenges(.builder(nil))))
      for report in current { challengeSection(report, on: today) }
      section(Words.Challenges.gallery) {
        rowList {
          for template in ChallengeTemplate.allCases { templateRow(template) }
        }
        card("menu") {
          menuLink(.edit, Words.Challenges.build, to: .challenges(.builder(nil)))
          fileItem(Words.Challenges.openFile) { $0.openChosenChallenge() }
        }
      }
      section(Words.Photos.title) { photosLink }
      if !past.isEmpty { section(Words.Challenges.past) { attemptList(Array(past.reversed())) } }
      if !reports.isEmpty { section(Words.allTime) { totalsCard(ChallengeTotals(reports)) } }
    }
    .flag("data-keeps-scroll")
  }

  func attemptList(_ reports: [ChallengeReport]) -> Node {
    rowList {
      for report in reports {
        let challenge = report.challenge
        linkRow(challenge.details.icon, challenge.name, to: .challenge(challenge.id)) {
          factsLine([standing(of: report, on: today), dates(of: report)])
        }
      }
    }
  }

  private func templateRow(_ template: ChallengeTemplate) -> Node {
    let details = template.plan.details
    let facts = [
      Words.Challenges.lasting(template.lengths), Words.Challenges.mode(isStrict: details.isStrict),
    ]
    return linkRow(details.icon, details.name, to: .builder(template)) {
      factsLine(facts).adding(class: "owned")
      caption(details.description)
    }
  }

  private func linkRow(_ icon: String, _ name: String, to page: ChallengesPage, @Markup captions: () -> Node)
    -> Node
  {
    listRow(key: page.hash) {
      link("row-main", to: .challenges(page)) {
        tile(icon)
        rowText(name, captions: captions)
        Icon.next.node
      }
    }
  }

  private func totalsCard(_ totals: ChallengeTotals) -> Node {
    card("challenge-totals") {
      for (count, name) in zip(
        [totals.all, totals.active, totals.completed, totals.failed], Words.Challenges.totals)
      {
        div {
          span("big", text: format.number(count))
          caption(name)
        }
      }
    }
  }
}
