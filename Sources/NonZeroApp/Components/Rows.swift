/// A list of cards, each with its buttons at the end.
func rowList(@Markup content: () -> Node) -> Node {
  // Safari no longer calls it a list once its bullets are gone.
  element("ul", "rows", content: content).with("role", "list")
}

func listRow(key: String, @Markup content: () -> Node) -> Node {
  element("li", "card list-row", content: content).keyed(key)
}

/// A name over a line or two about it.
func rowText(_ name: String, @Markup captions: () -> Node) -> Node {
  span("grow") {
    element("b") { userText(name) }
    captions()
  }
}

func menuButton(for name: String, open: @escaping Action) -> Node {
  iconButton(.more, Words.menu(of: name), action: open).with("aria-haspopup", "dialog")
}
