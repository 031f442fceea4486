import NonZeroCore

extension App {
  func editorScreen(_ editor: EditorState) -> Node {
    let title = editor.habit == nil ? Words.newHabit : Words.editHabit
    return screen("editor", title: title) {
      form("editor", onSubmit: { $0.saveEditor() }) {
        formBar(title, submit: Words.save) { $0.cancelEditing() }
        preview(of: editor.form)
        div { editorProblem(editor) }
        card("stack") {
          nameField(editor)
          if hasTakenName(editor) { caption(Words.nameIsTaken) }
        }
        section(Words.howToLog) { card("stack") { measureFields(editor) } }
        section(Words.when) { card("stack") { scheduleFields(editor) } }
        section(Words.reminders) { card("stack") { reminderFields(editor.form) } }
        section(Words.look) { card("stack") { lookFields(editor) } }
        moreOptions(editor)
      }
      .tinted(editor.form.color)
    }
  }

  func field(_ input: HabitForm.Input, _ label: String, _ kind: Field.Kind, placeholder: String? = nil)
    -> Field
  {
    Field(
      id: input.fieldID,
      label: label,
      kind: kind,
      value: editor?.form[input] ?? "",
      placeholder: placeholder,
      problem: editor?.problem.flatMap { $0.input == input ? $0.message : nil }
    ) { app, text in app.editForm { $0[input] = text } }
  }

  /// A choice that changes the form.
  func formChoice(_ title: String, isChosen: Bool, change: @escaping (inout HabitForm) -> Void) -> Choice {
    Choice(title, isChosen: isChosen) { $0.editForm(change) }
  }

  func editorProblem(_ editor: EditorState) -> Node? {
    guard let problem = editor.problem, problem.input == nil else { return nil }
    return problemText(problem.message).with("id", "editor-problem").with("tabindex", "-1")
  }

  /// Two habits may share a name, but seldom on purpose.
  private func hasTakenName(_ editor: EditorState) -> Bool {
    let typed = editor.form[.name]
    return typed.caseless != editor.original[.name].caseless && tracker.hasHabit(named: typed)
  }

  private func nameField(_ editor: EditorState) -> Node {
    var name = field(.name, Words.name, .line, placeholder: Words.namePlaceholder)
    let typed = editor.form[.name]
    if !typed.trimmed.isEmpty, typed != editor.original[.name] {
      do {
        _ = try TextField.name.checked(typed)
      } catch {
        name.problem = error.message
      }
    }
    return name.node {
      if !typed.isEmpty {
        iconButton(.close, Words.clearName) { app in
          app.editForm { $0[.name] = "" }
          app.effects.append(.focus(id: HabitForm.Input.name.fieldID))
        }
      }
    }
  }

  /// The card that Today would show, drawn by a copy of the app that has this habit alone.
  private func preview(of form: HabitForm) -> Node {
    var scratch = self
    scratch.tracker = previewTracker(for: form)
    return div("preview") {
      for habit in scratch.tracker.habits { scratch.habitCard(scratch.tracker.report(of: habit, on: today)) }
    }
    .flag("inert")
    .decorative()
  }

  /// While the form has a mistake, the habit gets its looks alone.
  private func previewTracker(for typed: HabitForm) -> Tracker {
    var form = typed
    form[.name] = String((typed[.name].singleLine.nonEmpty ?? Words.newHabit).prefix(TextField.name.longest))
    form[.emoji] = String(typed[.emoji].prefix(1))
    form[.start] = today.description
    let looks: [HabitChange] = [.name(form[.name]), .emoji(form[.emoji]), .color(form.color)]

    var scratch = Tracker(seed: 0, now: tracker.now, today: today)
    for changes in [(try? form.changes(format: format)) ?? looks, looks] where scratch.habits.isEmpty {
      _ = try? scratch.perform(.addHabit(changes))
    }
    return scratch
  }
}
