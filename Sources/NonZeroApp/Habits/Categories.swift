import NonZeroCore

extension App {
  var categoriesScreen: Node {
    let categories = tracker.catalog.categories
    let add: Action = { $0.askForCategoryName(renaming: nil) }
    let addButton = iconButton(.plus, Words.newCategory, "round", action: add).shortcut("n")
    return habitsSubscreen(.categories, addButton: addButton) {
      rowList {
        for category in categories { categoryRow(category) }
      }
      if categories.isEmpty {
        emptyState("🗂️", Words.noCategories) { button("pill primary", Words.addFirstCategory, action: add) }
      }
    }
  }

  private func categoryRow(_ category: HabitCategory) -> Node {
    let id = category.id
    let openMenu: Action = { $0.openMenu(of: id) }
    return listRow(key: id.text) {
      button("row-main", action: openMenu) {
        rowText(category.name) { caption(Words.habitCount(memberCount(of: id))) }
      }
      place(of: category)?.grip(onClick: openMenu)
      menuButton(for: category.name, open: openMenu)
    }
    .on(.longpress, do: openMenu)
  }

  /// Archived habits and finished to-dos count, since they would be deleted with it.
  private func memberCount(of id: CategoryID) -> Int { tracker.habits.count { $0.details.category == id } }

  private func place(of category: HabitCategory) -> Place? {
    let categories = tracker.catalog.categories
    guard let index = categories.firstIndex(where: { $0.id == category.id }) else { return nil }
    return Place(of: category.name, index: index, count: categories.count) { app, destination in
      app.tracker.moving(category.id, toPlaceOf: categories[destination].id)
    }
  }

  // MARK: A category's menu

  private mutating func openMenu(of id: CategoryID) {
    present(
      Sheet { app in
        app.tracker.catalog.categories.first { $0.id == id }.map { ($0.name, app.categoryMenu($0)) }
      })
  }

  @Markup private func categoryMenu(_ category: HabitCategory) -> Node {
    let choices = habits(on: .list).map { membership(of: $0, in: category) }
    if !choices.isEmpty {
      caption(Words.chooseMembers)
      chips(Words.habits, choices).adding(class: "checklist")
    }
    div("menu") {
      menuItem(.edit, Words.rename) { $0.askForCategoryName(renaming: category) }
      place(of: category)?.menuItems
      menuItem(.trash, Words.delete, "danger") { $0.askToDelete(category) }
    }
  }

  private func membership(of habit: Habit, in category: HabitCategory) -> Choice {
    let id = habit.id
    let isMember = habit.details.category == category.id
    let newCategory = isMember ? "" : category.name
    let summary =
      isMember ? Words.didTake(habit.name, outOf: category.name) : Words.didPut(habit.name, in: category.name)
    return Choice(habit.name, isChosen: isMember) {
      $0.perform(.editHabit(id, [.category(newCategory)]), saying: summary)
    }
  }

  // MARK: Naming

  private mutating func askForCategoryName(renaming category: HabitCategory?) {
    let id = category?.id
    presentForm(id == nil ? Words.newCategory : Words.renameCategory, initial: [.name: category?.name ?? ""])
    {
      $0.sheetField(.name, Words.categoryName, .line).node()
    } submit: {
      $0.saveCategory(id, named: $0.typed(.name))
    }
    effects.append(.focus(id: Sheet.Input.name.fieldID))
  }

  private mutating func saveCategory(_ id: CategoryID?, named typed: String) {
    // Adding a category that is there already would do nothing, and say nothing.
    if id == nil, let existing = tracker.catalog.category(named: typed) {
      return report(problem: Refusal.categoryExists(existing.name).message)
    }
    let command = id.map { Command.renameCategory($0, typed) } ?? .addCategory(typed)
    let summary = id == nil ? Words.didAdd(typed.singleLine) : Words.didRename(to: typed.singleLine)
    performAndClose(command, saying: summary)
  }

  // MARK: Deleting

  private mutating func askToDelete(_ category: HabitCategory) {
    guard memberCount(of: category.id) > 0 else { return delete(category, withHabits: false) }
    present(Words.askDelete(category.name)) { app in
      let count = app.memberCount(of: category.id)
      paragraph(text: Words.deleteCategoryHelp(count))
      button("pill primary", Words.keepMembers(count)) { $0.delete(category, withHabits: false) }
      button("pill danger", Words.deleteMembers(count)) { $0.delete(category, withHabits: true) }
      button("pill", Words.cancel) { $0.sheet = nil }
    }
  }

  private mutating func delete(_ category: HabitCategory, withHabits: Bool) {
    sheet = nil
    let summary = withHabits ? Words.didDeleteWithMembers(category.name) : Words.didDelete(category.name)
    perform(.deleteCategory(category.id, withHabits: withHabits), saying: summary)
  }
}
