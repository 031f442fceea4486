import NonZeroCore

// The builder's list of tasks, and the ways to add to it.

extension App {
  @Markup func draftTasks(_ plan: ChallengePlan) -> Node {
    let names = plan.tasks.compactMap { try? $0.resolved().details.name }
    rowList {
      for index in plan.tasks.indices { draftRow(plan.tasks[index], at: index) }
    }
    suggestedTasks(plan.details.template?.suggestions ?? [], besides: names)
    card("menu task-sources") {
      menuLink(.plus, Words.Challenges.newTask, to: .challenges(.task(plan.tasks.count)))
      if !habitsToOffer.isEmpty { menuItem(.habits, Words.Challenges.useHabit) { $0.offerOwnHabits() } }
    }
    .keyed("add")
  }

  private func draftRow(_ task: TaskPlan, at index: Int) -> Node? {
    guard let planned = imagine(.addHabit(task.changes)) else { return nil }
    let existing = tracker.existingHabit(for: task)
    let habit = existing ?? planned
    return listRow(key: String(index)) {
      link("row-main", to: .challenges(.task(index))) {
        emojiTile(habit.details)
        rowText(habit.name) {
          caption(targetSummary(habit, planned.rules.last))
          if existing != nil { caption(Words.Challenges.ownHabit).adding(class: "owned") }
        }
      }
      .labelled(Words.Challenges.edit(habit.name))
      iconButton(.close, Words.Challenges.remove(habit.name)) { app in
        app.editDraft { if index < $0.plan.tasks.count { $0.plan.tasks.remove(at: index) } }
      }
    }
    .tinted(habit.details.color)
  }

  private func suggestedTasks(_ suggestions: [TaskPlan], besides names: [String]) -> Node? {
    let choices: [Choice] = suggestions.compactMap { task in
      guard let name = try? task.resolved().details.name, !names.contains(name) else { return nil }
      return Choice(Words.Challenges.suggest(name), isChosen: false) { $0.addToDraft(task) }
    }
    guard !choices.isEmpty else { return nil }
    return chips(Words.Challenges.suggestions, choices).adding(class: "suggested-tasks")
  }

  private var habitsToOffer: [Habit] {
    let taken = (challenges.draft?.plan.tasks ?? []).compactMap { tracker.existingHabit(for: $0)?.id }
    return habits(on: .list).filter { !taken.contains($0.id) }
  }

  private mutating func offerOwnHabits() {
    present(Words.Challenges.useHabit) { app in
      caption(Words.Challenges.useHabitHelp)
      div("menu") {
        for habit in app.habitsToOffer {
          button("item", action: { $0.addToDraft(TaskPlan(habit, asking: habit.rules.value(on: $0.today))) })
          {
            emojiTile(habit.details)
            userText(habit.name, "grow")
          }
          .tinted(habit.details.color)
        }
      }
    }
  }

  private mutating func addToDraft(_ task: TaskPlan) {
    let task = tinted(task, at: challenges.draft?.plan.tasks.count ?? 0)
    editDraft { $0.plan.tasks.append(task) }
    sheet = nil
  }
}
