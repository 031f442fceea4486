/// What takes back a restore.
///
/// A backup's records may also be on other devices, or on a server that is paired later, and any record that
/// cancelled them would do so there too. So nothing is written: they are dropped from this device alone.
package struct RestoreUndo {
  /// What the restore added. They may also hold what was there before.
  package let brought: [Page]
  /// The pages as they were before. Where one is missing, all that it now holds counts as written since.
  package let earlier: [Page]

  package init(brought: [Page], earlier: [Page]) {
    self.brought = brought
    self.earlier = earlier
  }

  package init(bringing pages: [Page], to library: Library) {
    self.init(brought: pages, earlier: library.pages)
  }

  fileprivate func pageBefore(_ key: PageKey) -> Page { earlier.first { $0.key == key } ?? Page(key: key) }

  /// The entities of a page that were written since.
  fileprivate func changes(in page: Page) throws(PageError) -> [String] {
    var restored = earlier.filter { $0.key == page.key }
    for added in brought where added.key == page.key { try restored.merge(added) }
    var then = restored.first ?? Page(key: page.key)
    // Most pages are as they were, and need not be unpacked.
    guard then.bytes != page.bytes else { return [] }
    let known = try then.recordSet()
    return try page.records().filter { known[$0.entity].record($0.field) != $0 }.map { $0.entity }
  }
}

extension Tracker {
  /// Puts back what was here before a restore, except where that would take away something done since.
  /// - Returns: The pages that the host must store in place of all that it has of their keys. Some are empty.
  package mutating func takeBack(_ undo: RestoreUndo) throws(PageError) -> [Page] {
    let (entities, wholeHabits) = try usedSince(undo)
    let holders = Set(entities.map { PageKey(entity: $0).text })
    var replacements: [Page] = []
    var pages: [Page] = []
    for var page in library.pages {
      let key = page.key
      if undo.brought.contains(where: { $0.key == key }), !wholeHabits.contains(where: { $0 == key.habit }) {
        let kept =
          holders.contains(key.text) ? try page.records().filter { entities.contains($0.entity) } : []
        page = undo.pageBefore(key)
        if !kept.isEmpty { try page.merge(kept) }
        replacements.append(page)
      }
      if !page.isEmpty { pages.append(page) }
    }
    var earlier = self
    earlier.library = Library()
    try earlier.merge(pages: pages)
    self = earlier
    return replacements
  }

  /// What stays as it is: each day, habit or other entity that was written since, and whatever that needs. A habit
  /// in use keeps its setup, and one that the restore added keeps its entries too.
  private func usedSince(_ undo: RestoreUndo) throws(PageError) -> (entities: Set<String>, habits: [HabitID])
  {
    var entities: Set<String> = []
    var logged: [HabitID] = []
    for page in library.pages {
      let changed = try undo.changes(in: page)
      for name in changed { entities.insert(name) }
      if let habit = page.key.habit, !changed.isEmpty { logged.append(habit) }
    }

    var catalogBefore = undo.pageBefore(.catalog)
    let before = try catalogBefore.recordSet()
    let bringsHabits = undo.brought.contains { $0.key == .catalog }
    let inUse = catalog.habitsInUse(logged: logged, written: entities)
    var whole: [HabitID] = []
    for habit in catalog.habits where inUse.contains(habit.id) {
      for id in [habit.id] + catalog.joins.aliases(of: habit.id) {
        entities.insert(Entity.habit(id).name)
        guard bringsHabits, before[Entity.habit(id).name].isEmpty else { continue }
        whole += habit.usesHealth ? [id, .health] : [id]
      }
      for challenge in catalog.challenges where challenge.includes(habit.id) {
        entities.insert(Entity.challenge(challenge.id).name)
      }
      guard let category = habit.details.category.map({ Entity.category($0).name }) else { continue }
      if before[category].isEmpty || before[category].isDeleted { entities.insert(category) }
    }
    return (entities, whole)
  }
}

extension Catalog {
  /// Those that were logged, filled in by Health, edited, joined or put in a challenge, and all that share a
  /// challenge with one of them.
  fileprivate func habitsInUse(logged: [HabitID], written: Set<String>) -> [HabitID] {
    var used: [HabitID] = []
    for habit in habits {
      let ids = [habit.id] + joins.aliases(of: habit.id) + (habit.usesHealth ? [.health] : [])
      if ids.contains(where: { logged.contains($0) || written.contains(Entity.habit($0).name) }) {
        used.append(habit.id)
      }
    }
    var others = challenges
    while let index = others.firstIndex(where: {
      written.contains(Entity.challenge($0.id).name) || used.contains(where: $0.includes)
    }) {
      used += others.remove(at: index).tasks.map { $0.habit }
    }
    return used
  }
}
