import NonZeroCore

extension Store {
  /// The pages of those keys that exist. Unlike `load`, it takes no longer as the history grows.
  package func load(keys: [PageKey]) throws -> [Page] {
    let table = PageTable(database: database.connection)
    let cached = try database.guarded { try table.pages(try keys.filter(table.holds)) }
    // Only the catalog shows that the cache was not emptied.
    guard let cached, try table.holds(.catalog) else { return try load(where: keys.contains) }
    return cached
  }

  /// Gives a tracker that has the catalog what it needs to score one habit.
  package func loadEntries(of habit: Habit, into tracker: inout Tracker) throws {
    let sources = tracker.sourcesOfEntries(of: habit)
    try tracker.merge(pages: try load { $0.habit.map(sources.contains) ?? false })
  }

  /// The same for logging one day, for which the weeks around it mostly suffice. The tracker is then right
  /// about that day's amount and status, but not about streaks or points.
  package func loadEntries(of habit: Habit, into tracker: inout Tracker, around day: Day) throws {
    guard let keys = tracker.narrow(to: day, of: habit) else {
      return try loadEntries(of: habit, into: &tracker)
    }
    try tracker.merge(pages: try load(keys: keys))
  }
}
