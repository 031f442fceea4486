import NonZeroCore

// The lines of a menu or of a list of settings.

func menuItem(_ icon: Icon, _ title: String, _ classes: String = "", action: @escaping Action) -> Node {
  button("item", action: action) {
    icon.node
    itemText(title)
  }
  .adding(class: classes, if: !classes.isEmpty)
}

/// Leads to another screen.
func menuLink(_ icon: Icon, _ title: String, help: String? = nil, value: String? = nil, to route: Route)
  -> Node
{
  link("item", to: route) {
    icon.node
    itemText(title, help: help)
    if let value { span("value", text: value) }
    Icon.next.node
  }
}

/// Leads to a habit's page.
func habitLink(_ habit: Habit, detail: Node, figure: String? = nil) -> Node {
  link("item", to: habit.isDeleted ? .habits(.deleted) : .habit(habit.id)) {
    emojiTile(habit.details)
    span("grow") {
      userText(habit.name)
      detail
    }
    if let figure { element("b", text: figure) }
    Icon.next.node
  }
  .tinted(habit.details.color)
  .keyed(habit.id.text)
}

/// Opens the file picker. The action finds the file in `device.chosenFile`, or with `headOnly` its start.
func fileItem(_ title: String, help: String? = nil, headOnly: Bool = false, onChoice: @escaping Action)
  -> Node
{
  element("label", "item") {
    Icon.upload.node
    itemText(title, help: help)
    element("input", "unseen").with("type", "file").flag("data-head-only", headOnly).on(.file, do: onChoice)
  }
}

func toggle(_ label: String, help: String? = nil, isOn: Bool, flip: @escaping Action) -> Node {
  button("item", action: flip) {
    itemText(label, help: help)
    span("switch", text: "")
  }
  .with("role", "switch")
  .with("aria-checked", isOn ? "true" : "false")
}

func itemText(_ title: String, help: String? = nil) -> Node {
  span("grow") {
    title
    help.map(caption)
  }
}
