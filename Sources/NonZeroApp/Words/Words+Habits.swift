extension Words {
  static let habits = "Habits"
  static let noHabitsToList = "Your habits will be listed here. Make a small one, or pick from a template."
  static let allPutAway = "Nothing is in progress. Start a new habit, or bring one back from below."
  static let duplicate = "Duplicate"

  static func title(of page: HabitsPage) -> String {
    switch page {
    case .list: habits
    case .templates: "Templates"
    case .categories: "Categories"
    case .vacations: "Vacations"
    case .finished: "Finished to-dos"
    case .retired: Challenges.shelf
    case .archived: archived
    case .deleted: "Recently deleted"
    }
  }

  static func help(for page: HabitsPage) -> String {
    switch page {
    case .list: ""
    case .templates: "Habits small enough for a bad day."
    case .categories: "They group your habits, in this order."
    case .vacations: "Days off for every habit. No streak breaks."
    case .finished: "They keep the points that they earned."
    case .retired: Challenges.shelfHelp
    case .archived: "Paused, with their history and streaks kept."
    case .deleted: "Kept with their history until you erase them."
    }
  }

  static func menu(of name: String) -> String { "More for \(name)" }
  static func habitCount(_ count: Int) -> String {
    count == 0 ? "No habits" : plural(count, "1 habit", "\(count) habits")
  }

  // MARK: Reordering

  static let reorderHelp = "Drag, or press the up and down arrow keys"
  static let moveUp = "Move up"
  static let moveDown = "Move down"

  static func reorder(_ name: String) -> String { "Reorder \(name)" }
  static func didMove(_ name: String, to place: String, of count: String) -> String {
    "Moved \(name) to place \(place) of \(count)"
  }

  // MARK: Finished, archived and deleted habits

  static let eraseAll = "Erase all"
  static let eraseForGood = "Erase for good"
  static let eraseHelp = "Every entry and note goes too. This cannot be undone."

  static func restore(_ name: String) -> String { "Restore \(name)" }
  static func erase(_ name: String) -> String { "Erase \(name)" }
  static func askErase(_ name: String) -> String { "Erase \(name)?" }
  static func didErase(_ name: String) -> String { "Erased \(name)" }

  static func nothingOn(_ page: HabitsPage) -> String {
    switch page {
    case .finished: "A to-do moves here once it is done."
    case .archived: "Nothing is archived. To pause a habit, choose Archive in its menu."
    default: "Nothing is waiting here."
    }
  }

  // MARK: Joining

  static let joinNamesakes = "Join habits of one name"
  static let askJoin = "Join habits of one name?"
  static let joinHelp =
    "Joining makes one habit of the two, with both histories and the older one’s goals."
  static let join = "Join"
  static let joinAll = "Join all"
  static let keepApart = "Keep them apart"

  static func join(_ name: String) -> String { "Join \(name)" }

  static func didJoin(_ names: [String]) -> String {
    names.count == 1 ? "Joined \(names[0])" : "Joined \(names.count) pairs of habits"
  }

  // MARK: Categories

  static let noCategories = "Once the list grows, group it: Morning, Health, Home…"
  static let addFirstCategory = "Add a category"
  static let chooseMembers = "Tap the habits that belong here."
  static let rename = "Rename"
  static let renameCategory = "Rename the category"

  static func didRename(to name: String) -> String { "Renamed to \(name)" }
  static func didPut(_ habit: String, in category: String) -> String { "Put \(habit) in \(category)" }
  static func didTake(_ habit: String, outOf category: String) -> String {
    "Took \(habit) out of \(category)"
  }
  static func keepMembers(_ count: Int) -> String { plural(count, "Keep the habit", "Keep the habits") }
  static func deleteMembers(_ count: Int) -> String {
    plural(count, "Delete the habit too", "Delete the habits too")
  }
  static func didDeleteWithMembers(_ name: String) -> String { "Deleted \(name) and its habits" }
  static func deleteCategoryHelp(_ count: Int) -> String {
    plural(count, "Its habit", "Its \(count) habits")
      + " can stay without a category, or move to Recently deleted."
  }

  // MARK: Vacations

  static let noVacations = "Travelling, or ill? Take days off, ahead of time or afterwards."
  static let planVacation = "Add a vacation"
  static let newVacation = "New vacation"
  static let vacationHelp =
    "Every habit is skipped on these days. Anything already logged on them is kept, but stops counting."
  static let vacationIsOver = "Over"
  static let vacationIsNow = "Now"
  static let vacationIsAhead = "Planned"

  static func vacationLength(_ days: Int, _ number: String) -> String {
    number + plural(days, " day", " days")
  }
  static func didAddVacation(_ dates: String) -> String { "Added the vacation \(dates)" }
  static func removeVacation(_ dates: String) -> String { "Remove the vacation \(dates)" }
  static func didRemoveVacation(_ dates: String) -> String { "Removed the vacation \(dates)" }
}
