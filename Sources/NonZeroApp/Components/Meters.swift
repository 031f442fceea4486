import NonZeroCore

extension Node {
  /// Gives it and all inside it the habit's colour.
  func tinted(_ color: HabitColor) -> Node { adding(class: "tinted").styled("--tint", color.hex) }

  fileprivate func filled(to fraction: Double) -> Node {
    styled("--filled", (min(max(fraction, 0), 1) * 100).decimalText(places: 1) + "%")
  }
}

/// Decoration for a figure that is also written out.
func progressBar(_ fraction: Double) -> Node { element("span", "meter").filled(to: fraction).decorative() }

func ring(_ fraction: Double, _ text: String) -> Node {
  span("ring") { element("b", text: text) }.filled(to: fraction)
}

/// A day in a grid. Each status has its own shape, so none depends on colour. Nil is a day outside the history.
func cell(_ status: Status?) -> Node { element("i", "cell " + (status?.rawValue ?? "outside")) }

/// What the shapes of cells mean.
func cellLegend(isLimit: Bool = false) -> Node {
  let statuses = [Status.goal, .minimum, .zero, .open, .skipped, .rest].filter { !isLimit || $0 != .minimum }
  return legend(statuses, names: statuses.map { Words.legend(for: $0, isLimit: isLimit) })
}

func legend(_ statuses: [Status], names: [String]) -> Node {
  div("legend") {
    for (status, name) in zip(statuses, names) {
      span {
        cell(status)
        name
      }
    }
  }
}

/// The habit's emoji, or the first letter of its name.
func emojiTile(_ details: HabitDetails) -> Node {
  let symbol = details.emoji.nonEmpty ?? details.name.first.map { String($0).uppercased() } ?? ""
  return tile(symbol)
}

func tile(_ symbol: String) -> Node { span("tile", text: symbol).decorative() }
