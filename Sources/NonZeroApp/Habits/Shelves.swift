import NonZeroCore

// Where habits are kept out of the way: finished to-dos, the archive and Recently deleted.

extension App {
  func shelfScreen(_ page: HabitsPage) -> Node {
    let habits = habits(on: page)
    return habitsSubscreen(page) {
      rowList {
        for habit in habits { habit.isDeleted ? deletedRow(habit) : habitRow(habit) }
      }
      if habits.isEmpty { emptyState("🍃", Words.nothingOn(page)) }
      if page == .deleted, habits.count > 1 { eraseAllButton(habits.map { $0.id }) }
    }
  }

  func restoreButton(_ habit: Habit) -> Node {
    let (id, name) = (habit.id, habit.name)
    return button("plain row-action", Words.restore) {
      $0.perform(.restore(id), saying: Words.didRestore(name))
    }
    .labelled(Words.restore(name))
  }

  private func deletedRow(_ habit: Habit) -> Node {
    let (id, name) = (habit.id, habit.name)
    return listRow(key: id.text) {
      div("row-main") { habitSummary(habit) }
      restoreButton(habit)
      iconButton(.trash, Words.erase(name)) { $0.askToErase([id], called: name) }
    }
    .tinted(habit.details.color)
  }

  private func eraseAllButton(_ ids: [HabitID]) -> Node {
    let name = Words.habitCount(ids.count)
    return card("menu") { menuItem(.trash, Words.eraseAll, "danger") { $0.askToErase(ids, called: name) } }
  }

  /// A habit whose adding is undone leaves nothing behind, unless something was logged on it. Once the toast has
  /// gone, a paired device cannot know that: another may have logged it offline.
  mutating func eraseUnused(_ ids: [HabitID]) throws(Refusal) {
    guard !isPaired || toast?.offersUndo == true else { return }
    let unused = ids.filter { id in
      let isJoined =
        tracker.catalog.joins.keeper(of: id) != id || !tracker.catalog.joins.aliases(of: id).isEmpty
      return tracker.catalog.habit(id)?.isDeleted == true && !isJoined
        && tracker.library.entries(of: id).isEmpty
    }
    _ = try attempt(unused.map { .erase($0) })
  }

  /// Erases only the habits that were shown when it asked, whatever has been deleted since.
  private mutating func askToErase(_ ids: [HabitID], called name: String) {
    confirm(Words.askErase(name), Words.eraseHelp, button: Words.eraseForGood) { app in
      let change = app.perform(ids.map { .erase($0) }, saying: Words.didErase(name))
      // Undoing an earlier step, such as the deletion, would claim to bring back what is gone.
      if change != nil { app.undoStack = [] }
    }
  }
}
