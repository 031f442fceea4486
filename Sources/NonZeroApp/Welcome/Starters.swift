import NonZeroCore

extension App {
  /// Habits that one tap adds.
  var starters: Node {
    div("starters") {
      for (starter, color) in zip(Words.starters, HabitColor.palette) {
        let command = starter.adding([.color(color)])
        let summary = Words.didAdd(starter.name)
        button("card row") {
          $0.perform(command, saying: summary)
        } content: {
          tile(starter.emoji)
          element("b", text: starter.name)
        }
        .tinted(color)
      }
    }
  }
}
