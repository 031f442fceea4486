/// A whole screen. When its name changes, the shell moves the scroll position and the focus.
func screen(_ name: String, title: String, @Markup content: () -> Node) -> Node {
  element("main", "screen", content: content).keyed(name).with("data-title", title)
}

/// A screen's title. It can take the focus, so that a screen reader announces the new screen.
func heading(_ title: String) -> Node {
  element("h1") { userText(title) }.with("tabindex", "-1")
}

/// The top of a tab.
func tabHeader(_ title: String, addButton: Node? = nil) -> Node {
  element("header", "tab-header") {
    heading(title)
    addButton
  }
}

func addLink(_ label: String, to route: Route) -> Node {
  link("round", to: route) { Icon.plus.node }.labelled(label).shortcut("n")
}

/// The top of a screen that is one form.
func formBar(_ title: String, submit: String, cancel: @escaping Action) -> Node {
  div("bar-top sticky") {
    button("plain", Words.cancel, action: cancel)
    heading(title)
    submitButton("plain strong", submit)
  }
}

/// Content under a quiet title.
func section(_ title: String?, @Markup content: () -> Node) -> Node {
  element("section") {
    if let title { element("h2", "section-title") { userText(title) } }
    content()
  }
}

/// Short facts with dots between them. Where the line wraps, no dot is left dangling.
func factsLine(_ facts: [String]) -> Node {
  element("small", "facts") {
    for (index, fact) in facts.enumerated() {
      span {
        if index > 0 { span("dot", text: " · ") }
        fact
      }
    }
  }
}

func card(_ classes: String = "", @Markup content: () -> Node) -> Node {
  div("card", content: content).adding(class: classes, if: !classes.isEmpty)
}

func bullets(_ lines: [String], tag: StaticString = "ul") -> Node {
  element(tag, "bullets") {
    for line in lines { element("li") { userText(line) } }
  }
}

/// Folds what follows it away, and out again.
func disclosure(_ title: String, isOpen: Bool, flip: @escaping Action) -> Node {
  button("disclosure", action: flip) {
    title
    Icon.expand.node
  }
  .with("aria-expanded", isOpen ? "true" : "false")
}

/// What stands where there is nothing to show yet, with what to do about it.
func emptyState(_ emoji: String, _ text: String, @Markup buttons: () -> Node = { Node(.group) }) -> Node {
  div("empty") {
    span("empty-emoji", text: emoji).decorative()
    paragraph(text: text)
    div("row wrap centered", content: buttons)
  }
}

extension App {
  /// The top of a screen that was reached from a tab.
  func backBar(@Markup trailing: () -> Node = { Node(.group) }) -> Node {
    div("bar-top") {
      button("plain back") {
        $0.goBack()
      } content: {
        Icon.previous.node
        Words.back
      }
      .shortcut("Escape")
      trailing()
    }
  }

  /// For an address whose subject is gone.
  func missingScreen(_ title: String, help: String) -> Node {
    screen("missing", title: title) {
      backBar()
      heading(title)
      emptyState("🧭", help)
    }
  }
}
