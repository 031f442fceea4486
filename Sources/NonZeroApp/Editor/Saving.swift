import NonZeroCore

extension App {
  mutating func saveEditor() {
    guard let editor else { return }
    do {
      let changes = try editor.changes(format: format)
      guard let id = editor.habit else { return finishEditing(.addHabit(changes)) }
      guard mustAskFromWhen(id, changes) else { return finishEditing(.editHabit(id, changes)) }
      askFromWhen(id, changes)
    } catch {
      show(error)
    }
  }

  /// Only if there are earlier days to judge, and the change would be accepted at all.
  private func mustAskFromWhen(_ id: HabitID, _ changes: [HabitChange]) -> Bool {
    guard let habit = habit(id), tracker.score(of: habit).firstDay < today else { return false }
    guard editor?.form.measure.sharesEntries(with: habit.measure) == true else { return false }
    var trial = tracker
    return changes.contains { $0.isDated } && (try? trial.perform(.editHabit(id, changes))) != nil
  }

  private mutating func askFromWhen(_ id: HabitID, _ changes: [HabitChange]) {
    let suggested = today.wholeWeek(startingOn: weekStart).lowerBound.description
    present(Words.askFromWhen) { app in
      paragraph(text: Words.fromWhenHelp)
      button("pill primary", Words.fromToday) { $0.finishEditing(.editHabit(id, changes, from: $0.today)) }
      button("pill", Words.fromTheStart) { $0.finishEditing(.editHabit(id, changes, from: .earliest)) }
      form(
        "row amount-row",
        onSubmit: { $0.finishEditing(id, changes, from: $0.sheet?.typed[.firstDay] ?? suggested) }
      ) {
        app.sheetField(.firstDay, Words.fromAnotherDay, .date, initial: suggested).node()
          .adding(class: "grow")
        submitButton("pill", Words.apply)
      }
    }
  }

  private mutating func finishEditing(_ id: HabitID, _ changes: [HabitChange], from typed: String) {
    guard let day = Day(typed) else { return report(problem: Words.chooseADay) }
    finishEditing(.editHabit(id, changes, from: day))
  }

  private mutating func finishEditing(_ command: Command) {
    guard let editor else { return }
    sheet = nil
    do {
      let change = try attempt([command])
      let name = editor.form[.name].singleLine
      offerUndo(of: change, summary: editor.habit == nil ? Words.didAdd(name) : Words.didSave(name))
      // Going back takes the browser a moment, in which a second tap must not save again.
      self.editor = EditorState(habit: editor.habit ?? change.addedHabits.first, form: editor.form)
      goBack()
    } catch {
      show(FormProblem(error))
    }
  }

  /// Brings the field into sight, even if it is among the folded options.
  mutating func show(_ problem: FormProblem) {
    editor?.problem = problem
    guard let input = problem.input else { return effects.append(.focus(id: "editor-problem")) }
    if input.isAmongMoreOptions { editor?.showsMore = true }
    effects.append(.focus(id: input.fieldID))
  }
}

extension HabitForm.Input {
  fileprivate var isAmongMoreOptions: Bool {
    [.start, .category, .notes, .points, .maximum, .reward, .multiplier].contains(self)
  }
}
