import NonZeroCore

/// A modal panel over the screen. It is drawn afresh from the app each time, so it never shows stale data.
struct Sheet {
  /// The things that sheets ask for.
  enum Input: String {
    case amount, note, name, firstDay, lastDay
  }

  /// What was typed, or filled in beforehand.
  var typed: [Input: String] = [:]
  var problem: String?
  /// Keeps what was typed when the sheet is closed. Leaving a problem keeps the sheet open.
  var onDismiss: Action?
  /// Gives nil when its subject has gone, as by a deletion in another tab.
  let content: (App) -> (title: String, body: Node)?
}

extension App {
  mutating func present(_ title: String, @Markup body: @escaping (App) -> Node) {
    present(Sheet { (title, body($0)) })
  }

  mutating func present(_ new: Sheet) {
    sheet = new
    toast = nil
  }

  /// Asks before something that is hard to take back.
  mutating func confirm(_ title: String, _ text: String, button name: String, action: @escaping Action) {
    present(title) { _ in
      paragraph(text: text)
      div("buttons") {
        button("pill", Words.cancel) { $0.sheet = nil }
        button("pill danger", name) { app in
          app.sheet = nil
          action(&app)
        }
      }
    }
  }

  /// Says why something did not happen.
  mutating func explain(_ title: String, problem: String) {
    present(title) { _ in
      problemText(problem)
      button("pill", Words.ok) { $0.sheet = nil }
    }
  }

  /// Fields above one button. `submit` closes the sheet if all is well.
  mutating func presentForm(
    _ title: String, button name: String = Words.save, initial: [Sheet.Input: String] = [:],
    @Markup fields: @escaping (App) -> Node, submit: @escaping Action
  ) {
    present(title) { app in
      form("stack", onSubmit: submit) {
        fields(app)
        submitButton("pill primary", name)
      }
    }
    sheet?.typed = initial
  }

  func typed(_ input: Sheet.Input) -> String { sheet?.typed[input] ?? "" }

  /// A refusal keeps the sheet open, and is shown in it.
  mutating func performAndClose(_ command: Command, saying summary: String) {
    if perform(command, saying: summary) != nil { sheet = nil }
  }

  /// Closes the sheet, unless it newly finds something wrong with what was typed. A second try then gives up.
  mutating func dismissSheet() {
    let knownProblem = sheet?.problem
    sheet?.problem = nil
    sheet?.onDismiss?(&self)
    if sheet?.problem == nil || sheet?.problem == knownProblem { sheet = nil }
  }

  func sheetField(_ input: Sheet.Input, _ label: String, _ kind: Field.Kind, initial: String = "") -> Field {
    Field(id: input.fieldID, label: label, kind: kind, value: sheet?.typed[input] ?? initial) { app, text in
      app.sheet?.typed[input] = text
      app.sheet?.problem = nil
    }
  }

  var sheetView: Node? {
    guard let sheet, let (title, body) = sheet.content(self) else { return nil }
    return element("dialog", "sheet") {
      div("sheet-body") {
        div("row") {
          element("h2", "grow") { userText(title) }.with("id", "sheet-title").with("tabindex", "-1")
            .flag("autofocus")
          iconButton(.close, Words.close, "ghost filled") { $0.dismissSheet() }
        }
        div { sheet.problem.map(problemText) }
        body
      }
      toastView
    }
    .keyed("sheet " + title)
    .with("aria-labelledby", "sheet-title")
    .on(.dismiss) { $0.dismissSheet() }
  }
}

extension Sheet.Input {
  var fieldID: String { "sheet-" + rawValue }
}
