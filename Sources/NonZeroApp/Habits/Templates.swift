import NonZeroCore

extension App {
  var templatesScreen: Node {
    habitsSubscreen(.templates) {
      rowList {
        for pack in Words.templatePacks { packRow(pack) }
      }
    }
  }

  private func packRow(_ pack: TemplatePack) -> Node {
    let owned = pack.habits.count { tracker.hasHabit(named: $0.name) }
    return listRow(key: pack.name) {
      button("row-main", action: { $0.open(pack) }) {
        tile(pack.emoji)
        rowText(pack.name) {
          caption(Words.list(pack.habits.map { $0.name }))
          if owned > 0 { caption(Words.owned(owned, of: pack.habits.count)).adding(class: "owned") }
        }
        Icon.next.node
      }
      .with("aria-haspopup", "dialog")
    }
  }

  private mutating func open(_ pack: TemplatePack) {
    habitsState.declinedTemplates = []
    present(pack.name) { app in
      let count = app.additions(from: pack).count
      caption(Words.packHelp)
      div("menu") {
        for template in pack.habits { app.templateItem(template) }
      }
      button("pill primary", Words.addHabits(count)) { $0.add(pack) }.flag("disabled", count == 0)
    }
  }

  private func templateItem(_ template: HabitTemplate) -> Node {
    let name = template.name
    let title = template.emoji + " " + name
    guard !tracker.hasHabit(named: name) else {
      return div("item") {
        span("grow") {
          title
          caption(Words.alreadyOwned).adding(class: "owned")
        }
        Icon.check.node
      }
    }
    let isChosen = !habitsState.declinedTemplates.contains(name)
    let rules = imagine(template.adding()).map { targetSummary($0, $0.rules.last) }
    return toggle(title, help: rules, isOn: isChosen) { app in
      let others = app.habitsState.declinedTemplates.filter { $0 != name }
      app.habitsState.declinedTemplates = isChosen ? others + [name] : others
    }
  }

  private func additions(from pack: TemplatePack) -> [Command] {
    var commands: [Command] = []
    for template in pack.habits where !habitsState.declinedTemplates.contains(template.name) {
      if !tracker.hasHabit(named: template.name) { commands.append(template.adding([.category(pack.name)])) }
    }
    return commands
  }

  private mutating func add(_ pack: TemplatePack) {
    let commands = additions(from: pack)
    guard perform(commands, saying: Words.didAdd(Words.habitCount(commands.count))) != nil else {
      return
    }
    sheet = nil
    goBack()
  }
}
