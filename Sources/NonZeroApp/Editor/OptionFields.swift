import NonZeroCore

extension App {
  private static let emojis = ["💪", "🏃", "🧘", "📖", "💧", "🥗", "😴", "✍️", "🎯", "🎸", "🧹", "🌅"]

  @Markup func lookFields(_ editor: EditorState) -> Node {
    let form = editor.form
    emojiSwatches(Self.emojis, chosen: form[.emoji]) { app, emoji in
      app.editForm { $0[.emoji] = $0[.emoji] == emoji ? "" : emoji }
    }
    field(.emoji, Words.anyEmoji, .line).node().adding(class: "inline")
    div("swatches") {
      for (color, name) in zip(HabitColor.palette, Words.colorNames) {
        button("color", action: { $0.editForm { $0.color = color } }) {
          if form.color == color { Icon.check.node }
        }
        .tinted(color)
        .labelled(name)
        .pressed(form.color == color)
      }
    }
    .grouped(as: Words.color)
  }

  /// What most habits never need stays folded away.
  @Markup func moreOptions(_ editor: EditorState) -> Node {
    disclosure(Words.moreOptions, isOpen: editor.showsMore) { $0.editor?.showsMore.toggle() }
    if editor.showsMore {
      card("stack") {
        categoryFields(editor)
        kindPicker(editor.form)
        field(.start, editor.form.repeats == .once ? Words.toDoDay : Words.startDay, .date).node()
        field(.notes, Words.notes, .lines, placeholder: Words.notesPlaceholder).node()
        if !editor.form.hasLimit { optionalToggle(editor.form) }
      }
      healthFields(editor)
      if preferences.showsPoints, !editor.form.hasLimit {
        section(Words.points) { card("stack") { pointFields(editor.form) } }
      }
    }
  }

  @Markup private func categoryFields(_ editor: EditorState) -> Node {
    let typed = editor.form[.category]
    let names = [""] + tracker.catalog.categories.map { $0.name }
    let isNew = editor.isNamingCategory || !names.contains(typed)
    let existing = names.map { name in
      Choice(name.nonEmpty ?? Words.none, isChosen: !isNew && typed == name) { app in
        app.editor?.isNamingCategory = false
        app.editForm { $0[.category] = name }
      }
    }
    let new = Choice(Words.newCategory, isChosen: isNew) { app in
      app.editor?.isNamingCategory = true
      if !isNew { app.editForm { $0[.category] = "" } }
      app.effects.append(.focus(id: HabitForm.Input.category.fieldID))
    }
    labelledChips(Words.category, existing + [new])
    if isNew { field(.category, Words.categoryName, .line).node() }
  }

  func kindPicker(_ form: HabitForm) -> Node {
    let choices = HabitKind.allCases.map { kind in
      formChoice(Words.name(of: kind), isChosen: form.kind == kind) { $0.kind = kind }
    }
    return picker(Words.kind, choices).keyed("kind")
  }

  private func optionalToggle(_ form: HabitForm) -> Node {
    toggle(Words.optional, help: Words.optionalHelp, isOn: form.isOptional) {
      $0.editForm { $0.isOptional.toggle() }
    }
  }

  private func pointFields(_ form: HabitForm) -> Node {
    div("pair") {
      field(.points, Words.pointValue, .number).node()
      field(.multiplier, Words.multiplier, .number).node()
      field(.reward, Words.reward, .number).node()
      if form.hasMaximum { field(.maximum, Words.maximum, .number, placeholder: Words.theGoal).node() }
    }
  }
}
