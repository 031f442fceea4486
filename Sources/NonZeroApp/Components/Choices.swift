import NonZeroCore

/// One of the things to choose among. It is not generic, which keeps the WebAssembly small.
struct Choice {
  let title: String
  let isChosen: Bool
  let choose: Action

  init(_ title: String, isChosen: Bool, choose: @escaping Action) {
    self.title = title
    self.isChosen = isChosen
    self.choose = choose
  }
}

/// A few choices side by side.
func segmented(_ label: String, _ choices: [Choice]) -> Node {
  choiceGroup("segmented", label, choices)
}

/// Choices that wrap over several lines.
func chips(_ label: String, _ choices: [Choice]) -> Node {
  choiceGroup("chips", label, choices)
}

private func choiceGroup(_ classes: String, _ label: String, _ choices: [Choice]) -> Node {
  div(classes) {
    for choice in choices {
      button("", action: choice.choose) { userText(choice.title) }.pressed(choice.isChosen)
    }
  }
  .grouped(as: label)
}

/// A labelled line with the platform's own drop-down list.
func picker(_ label: String, _ choices: [Choice]) -> Node {
  element("label", "item") {
    span("grow", text: label)
    element("select") {
      for (index, choice) in choices.enumerated() {
        element("option", text: choice.title).with("value", String(index))
      }
    }
    .with("data-value", String(choices.firstIndex { $0.isChosen } ?? 0))
    .on(.input) { app, value in
      if let index = Int(digits: value), index < choices.count { choices[index].choose(&app) }
    }
    Icon.expand.node
  }
}

extension Node {
  /// Names it as a set of controls that belong together.
  func grouped(as label: String) -> Node { with("role", "group").labelled(label) }
}

func emojiSwatches(_ emojis: [String], chosen: String, choose: @escaping (inout App, String) -> Void) -> Node
{
  div("swatches") {
    for emoji in emojis { button("", emoji) { choose(&$0, emoji) }.pressed(emoji == chosen) }
  }
  .grouped(as: Words.emoji)
}
