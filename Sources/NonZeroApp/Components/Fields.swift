import NonZeroCore

/// A labelled place to type. The app's state holds every keystroke, so redrawing never loses one.
struct Field {
  enum Kind {
    case line, lines, number, wholeNumber, date, time
    /// A code or an address, which the keyboard must not correct.
    case verbatim
  }

  let id: String
  let label: String
  let kind: Kind
  let value: String
  var placeholder: String?
  var problem: String?
  let onInput: Node.Handler

  /// The label, the input with anything that goes beside it, and what is wrong with it.
  func node(@Markup accessory: () -> Node = { Node(.group) }) -> Node {
    div("field") {
      element("label", text: label).with("for", id)
      div("field-box") {
        input
        accessory()
      }
      problem.map { problemText($0).with("id", problemID) }
    }
    .keyed(id)
  }

  private var problemID: String { id + "-problem" }

  private var input: Node {
    let input =
      switch kind {
      case .line: element("input").with("type", "text").with("dir", "auto")
      case .verbatim:
        element("input").with("type", "text").with("autocapitalize", "none").with("spellcheck", "false")
      case .lines: element("textarea").with("rows", "3").with("dir", "auto")
      case .number: element("input").with("type", "text").with("inputmode", "decimal")
      case .wholeNumber: element("input").with("type", "text").with("inputmode", "numeric")
      case .date: element("input").with("type", "date")
      case .time: element("input").with("type", "time")
      }
    return input.with("id", id)
      .with("data-value", value)
      .with("placeholder", placeholder)
      .with("autocomplete", "off")
      .with("aria-invalid", problem == nil ? nil : "true")
      .with("aria-describedby", problem == nil ? nil : problemID)
      .on(.input, onInput)
  }
}

func problemText(_ message: String) -> Node { paragraph("problem", text: message).with("role", "alert") }
