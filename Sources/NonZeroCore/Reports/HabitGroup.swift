/// Habits that are listed under one heading.
package struct HabitGroup: Sendable {
  package enum Heading: Equatable, Sendable {
    case pinned
    case category(HabitCategory)
    case other
  }

  package let heading: Heading
  package let items: [HabitDay]
}

extension Catalog {
  /// Pinned habits first, then each category in the person's order, then the rest. None is empty.
  package func groups(of items: [HabitDay]) -> [HabitGroup] {
    let headings: [HabitGroup.Heading] = [.pinned] + categories.map { .category($0) } + [.other]
    return headings.compactMap { heading in
      let members = items.filter { self.heading(of: $0.habit) == heading }
      return members.isEmpty ? nil : HabitGroup(heading: heading, items: members)
    }
  }

  private func heading(of habit: Habit) -> HabitGroup.Heading {
    if habit.details.isPinned { return .pinned }
    return category(of: habit).map { .category($0) } ?? .other
  }
}
