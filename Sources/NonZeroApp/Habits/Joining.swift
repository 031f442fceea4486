import NonZeroCore

// Pairing, restoring a backup and typing a name again can each leave two habits of one name.

extension App {
  /// Its line on the Habits tab, for as long as there is something to join.
  var joinItem: Node? {
    tracker.namesakes.isEmpty ? nil : menuItem(.copy, Words.joinNamesakes) { $0.offerToJoin() }
  }

  mutating func offerToJoin() {
    present(
      Sheet { app in
        let pairs = app.tracker.namesakes
        return pairs.isEmpty ? nil : (Words.askJoin, app.namesakeList(pairs))
      })
  }

  @Markup private func namesakeList(_ pairs: [Namesakes]) -> Node {
    caption(Words.joinHelp)
    div("menu") {
      for pair in pairs {
        div("item") {
          userText(pair.kept.name, "grow")
          if pairs.count > 1 {
            button("plain", Words.join) { $0.join([pair]) }.labelled(Words.join(pair.kept.name))
          }
        }
        .keyed(pair.other.id.text)
      }
    }
    button("pill primary", pairs.count > 1 ? Words.joinAll : Words.join) { $0.join(pairs) }
    button("pill", Words.keepApart) { $0.sheet = nil }
  }

  private mutating func join(_ pairs: [Namesakes]) {
    perform(pairs.map { $0.joining }, saying: Words.didJoin(pairs.map { $0.kept.name }))
    closeSheetWithoutSubject()
  }
}
