import NonZeroCore

extension App {
  private static let challengeIcons = ["🏁", "🔥", "💪", "🏃", "🧘", "📚", "💧", "🥗", "🌱", "🎯", "⛰️", "☀️"]

  /// A template or a shared file brings its own name and rules, and so only introduces itself.
  func builderScreen(_ draft: ChallengeDraft) -> Node {
    let details = draft.plan.details
    let title = details.template == nil ? Words.Challenges.new : details.name
    return screen("builder " + (draft.origin?.rawValue ?? ""), title: title) {
      form("editor", onSubmit: { $0.startDraft() }) {
        formBar(title, submit: Words.Challenges.start) { $0.cancelDraft() }
        div { draft.problem.map { problemText($0).with("id", "builder-problem").with("tabindex", "-1") } }
        advice(details)
        card("stack") {
          if details.template == nil { detailFields(details) } else { introduction(details) }
        }
        section(Words.Challenges.tasks) { draftTasks(draft.plan) }
        section(Words.when) { card("stack") { dayFields(draft) } }
      }
    }
    .flag("data-keeps-scroll")
  }

  @Markup private func introduction(_ details: ChallengeDetails) -> Node {
    div("row") {
      tile(details.icon)
      element("p", "grow about") { userText(details.description) }
    }
    caption(Words.Challenges.modeHelp(isStrict: details.isStrict))
  }

  @Markup private func detailFields(_ details: ChallengeDetails) -> Node {
    draftField("name", Words.name, .line, details.name) { $0.plan.details.name = $1 }.node()
    draftField("about", Words.Challenges.description, .lines, details.description) {
      $0.plan.details.description = $1
    }
    .node()
    emojiSwatches(Self.challengeIcons, chosen: details.icon) { app, icon in
      app.editDraft { $0.plan.details.icon = icon }
    }
    draftField("icon", Words.anyEmoji, .line, details.icon) { $0.plan.details.icon = $1 }.node()
      .adding(class: "inline")
    let modes = [false, true].map { isStrict in
      Choice(Words.Challenges.mode(isStrict: isStrict), isChosen: details.isStrict == isStrict) {
        $0.editDraft { $0.plan.details.isStrict = isStrict }
      }
    }
    segmented(Words.Challenges.rules, modes).adding(class: "wide")
    caption(Words.Challenges.modeHelp(isStrict: details.isStrict))
  }

  @Markup private func dayFields(_ draft: ChallengeDraft) -> Node {
    let lengths = draft.plan.details.template?.lengths ?? ChallengeDetails.lengths
    if lengths.lowerBound < lengths.upperBound {
      draftField("length", Words.Challenges.length(lengths), .wholeNumber, draft.length) { $0.length = $1 }
        .node()
    }
    let starts = [false, true].map { choosesDay in
      Choice(Words.Challenges.start(onAnotherDay: choosesDay), isChosen: draft.choosesDay == choosesDay) {
        $0.editDraft { $0.choosesDay = choosesDay }
      }
    }
    segmented(Words.firstDay, starts).adding(class: "wide").keyed("start")
    if draft.choosesDay {
      draftField("day", Words.firstDay, .date, draft.firstDay) { $0.firstDay = $1 }.node()
      if let day = Day(draft.firstDay), day < today {
        toggle(Words.Challenges.underWay, help: Words.Challenges.underWayHelp, isOn: draft.fillsIn) {
          $0.editDraft { $0.fillsIn.toggle() }
        }
      }
    }
  }

  private func draftField(
    _ id: String, _ label: String, _ kind: Field.Kind, _ value: String,
    onInput: @escaping (inout ChallengeDraft, String) -> Void
  ) -> Field {
    Field(id: "challenge-" + id, label: label, kind: kind, value: value) { app, text in
      app.editDraft { onInput(&$0, text) }
    }
  }
}
