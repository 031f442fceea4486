import NonZeroCore

struct EditorState {
  /// Nil for a new habit.
  let habit: HabitID?
  let original: HabitForm
  var form: HabitForm
  var problem: FormProblem?
  var showsMore = false
  var isNamingUnit = false
  var isNamingCategory = false

  init(habit: HabitID?, form: HabitForm) {
    self.habit = habit
    original = form
    self.form = form
  }

  var hasChanges: Bool { form != original }

  /// For an existing habit, only what was touched, so that a change made elsewhere meanwhile is not undone.
  func changes(format: Format) throws(FormProblem) -> [HabitChange] {
    let changes = try form.changes(format: format)
    guard habit != nil, let untouched = try? original.changes(format: format) else { return changes }
    return changes.filter { !untouched.contains($0) }
  }
}

extension App {
  /// Nil where the route is no editor, or its habit is gone.
  func editorState(for route: Route) -> EditorState? {
    switch route {
    case .newHabit:
      // What is added while looking ahead starts on that day.
      var details = HabitDetails(start: max(shownDay, today))
      details.color = tracker.nextColor
      return EditorState(habit: nil, form: HabitForm(details, Rules(), category: "", format: format))
    case .editHabit(let id):
      return habit(id).map { EditorState(habit: id, form: habitForm(of: $0)) }
    default:
      return nil
    }
  }

  func habitForm(of habit: Habit) -> HabitForm {
    let category = tracker.catalog.category(of: habit)?.name ?? ""
    return HabitForm(habit.details, habit.rules.value(on: today), category: category, format: format)
  }

  mutating func editForm(_ change: (inout HabitForm) -> Void) {
    guard var form = editor?.form else { return }
    change(&form)
    editor?.form = form
    editor?.problem = nil
  }

  mutating func cancelEditing() {
    guard let editor, editor.hasChanges else { return goBack() }
    confirm(Words.askDiscard, Words.discardHelp, button: Words.discard) { app in
      app.editor?.form = editor.original
      app.goBack()
    }
  }
}
