import NonZeroCore

// One task of the builder, in the habit editor's own fields.

extension App {
  /// Nil without a draft, as after a reload.
  func taskEditor(at index: Int) -> EditorState? {
    guard let tasks = challenges.draft?.plan.tasks, index <= tasks.count else { return nil }
    var blank = HabitDetails(start: today)
    blank.color = color(ofTaskAt: index)
    let task = tasks.dropFirst(index).first
    let (details, rules) = (try? task?.resolved()) ?? (blank, Rules())
    return EditorState(habit: task?.habit, form: HabitForm(details, rules, category: "", format: format))
  }

  func taskScreen(_ editor: EditorState, at index: Int) -> Node {
    let title = editor.original[.name].nonEmpty ?? Words.Challenges.newTask
    return screen("task", title: title) {
      form("editor", onSubmit: { $0.saveTask(at: index) }) {
        formBar(title, submit: Words.done) { $0.cancelEditing() }
        div { editorProblem(editor) }
        if editor.habit == nil { newTaskFields(editor) } else { ownTargetFields(editor.form) }
        section(Words.when) { card("stack") { scheduleFields(editor) } }
        if editor.habit == nil { section(Words.look) { card("stack") { lookFields(editor) } } }
      }
      .tinted(editor.form.color)
    }
  }

  @Markup private func newTaskFields(_ editor: EditorState) -> Node {
    card("stack") {
      field(.name, Words.name, .line, placeholder: Words.namePlaceholder).node()
      kindPicker(editor.form)
    }
    section(Words.howToLog) { card("stack") { measureFields(editor) } }
  }

  /// The habit itself stays as it is.
  private func ownTargetFields(_ form: HabitForm) -> Node {
    card("stack") {
      caption(Words.Challenges.ownTargetHelp)
      if form.hasLimit { field(.limit, Words.limit(in: form.measure), .number).node() }
      if form.hasGoal, form.measure.isQuantity { targetFields(form) }
    }
  }

  private mutating func saveTask(at index: Int) {
    guard let editor else { return }
    do throws(FormProblem) {
      let task = TaskPlan(try editor.form.changes(format: format), habit: editor.habit)
      do {
        _ = try task.resolved()
      } catch {
        throw FormProblem(error)
      }
      editDraft {
        if index < $0.plan.tasks.count { $0.plan.tasks[index] = task } else { $0.plan.tasks.append(task) }
      }
      self.editor = EditorState(habit: editor.habit, form: editor.form)
      goBack()
    } catch {
      show(error)
    }
  }
}
