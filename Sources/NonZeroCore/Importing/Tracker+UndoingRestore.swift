/// What takes back a restore.
///
/// A backup's records may also be on other devices, or on a server that is paired later, and any record that
/// cancelled them would do so there too. So nothing is written: they are dropped from this device alone.
package struct RestoreUndo {
  /// What the restore added. They may also hold what was there before.
  package let brought: [Page]
  /// The pages of those keys, as they were before.
  package let earlier: [Page]

  package init(brought: [Page], earlier: [Page]) {
    self.brought = brought
    self.earlier = earlier
  }

  package init(bringing pages: [Page], to library: Library) {
    self.init(brought: pages, earlier: pages.compactMap { library.storedPage($0.key) })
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
  /// that the restore added stays whole once it is logged, edited, joined or put in a challenge.
  private func usedSince(_ undo: RestoreUndo) throws(PageError) -> (entities: Set<String>, habits: [HabitID])
  {
    var catalogBefore = undo.pageBefore(.catalog)
    let before = try catalogBefore.recordSet()
    let bringsHabits = undo.brought.contains { $0.key == .catalog }
    let isAdded = { (id: HabitID) in bringsHabits && id != .health && before[Entity.habit(id).name].isEmpty }

    var entities: Set<String> = []
    var used: [HabitID] = []
    for page in library.pages {
      let habit = page.key.habit
      guard undo.brought.contains(where: { $0.key == page.key }) || habit.map(isAdded) == true else {
        continue
      }
      let changed = try undo.changes(in: page)
      for name in changed { entities.insert(name) }
      if let habit, isAdded(habit), !changed.isEmpty { used.append(habit) }
    }
    for challenge in catalog.challenges where entities.contains(Entity.challenge(challenge.id).name) {
      used += challenge.tasks.map { $0.habit }
    }

    var whole: [HabitID] = []
    for habit in catalog.habits {
      let ids = [habit.id] + catalog.joins.aliases(of: habit.id)
      guard ids.contains(where: { used.contains($0) || entities.contains(Entity.habit($0).name) }) else {
        continue
      }
      whole += ids.filter(isAdded)
      if let category = habit.details.category, before[Entity.category(category).name].isEmpty {
        entities.insert(Entity.category(category).name)
      }
    }
    for id in whole { entities.insert(Entity.habit(id).name) }
    return (entities, whole)
  }
}
