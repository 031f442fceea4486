import NonZeroCore

extension Words {
  static let today = "Today"
  static let yesterday = "Yesterday"
  static let tomorrow = "Tomorrow"
  static let week = "Week"
  static let addHabit = "Add a habit"
  static let addFirstHabit = "Add your first habit"
  static let noHabitsYet = "Start with one small habit. Any effort counts; the only aim is never zero."
  static let orStartWith = "Or start with one of these"
  static let previousDay = "Previous day"
  static let nextDay = "Next day"
  static let previousWeek = "Previous week"
  static let nextWeek = "Next week"
  static let goToDay = "Go to a day"
  static let backToToday = "Back to today"
  static let showingPlan = "This is what is planned."
  static let showingPastDay = "You can still fill this day in."
  static let onVacation = "You are on vacation, so every habit is skipped."
  static let changeVacation = "Change"
  static let layout = "Layout"
  static let gridLabel = "Habits by day"
  static let pinned = "Pinned"
  static let otherHabits = "Other"

  static func chooseDay(showing date: String) -> String { "\(date): choose another day" }
  static func day(_ date: String, done percent: String) -> String { "\(date), \(percent) done" }
  static func name(of layout: Preferences.Layout) -> String { layout == .cards ? "Cards" : "Grid" }
  static func notDue(_ count: Int) -> String { "Not due (\(count))" }

  // MARK: The day's summary

  static let perfectDay = "Perfect day"
  static let allNonZero = "All non-zero"
  static let nothingDue = "Nothing due"
  static let pointsUnit = " pts"

  static func nonZeroDays(_ count: Int) -> String { plural(count, "non-zero day", "non-zero days") }
  static func habitsLeft(_ count: Int) -> String { "\(habitCount(count)) left" }
  static func habitsDone(_ count: Int) -> String { "\(habitCount(count)) done" }
  static func habitsPlanned(_ count: Int) -> String { "\(count) planned" }
  static func ofPoints(_ target: String) -> String { " / \(target) pts" }

  // MARK: Search

  static let search = "Search habits"
  static let searchAndFilter = "Search and filter"
  static let closeSearch = "Close search"
  static let filter = "Filter"
  static let allArchived = "Every habit is archived. Restore one, or add a new one."
  static let nothingPlanned = "Nothing is planned for this day. Enjoy the rest."
  static let nothingCompleted = "Nothing is done on this day yet. The smallest step counts."
  static let nothingUncompleted = "Nothing is left on this day."

  static func noMatch(_ query: String) -> String {
    "No habit matches “\(query)”. Try fewer letters or another filter."
  }

  static func name(of filter: TodayState.Filter) -> String {
    switch filter {
    case .all: "All"
    case .todays: "Today’s"
    case .completed: "Completed"
    case .uncompleted: "Uncompleted"
    }
  }

  // MARK: Cards

  static let hasNote = "note"

  static func history(of name: String) -> String { "History of \(name)" }
  static func part(_ done: String, of target: String) -> String { "\(done) of \(target)" }
  static func part(_ done: String, withinLimit limit: String) -> String { "\(done) of at most \(limit)" }
  static func overLimit(_ amount: String) -> String { "\(amount), over the limit" }
  static func onTheDay(_ amount: String, isToday: Bool) -> String {
    amount + (isToday ? " today" : " that day")
  }
  /// Without its unit, with which the verb would have to agree.
  static func isEnough(_ minimum: String) -> String { "\(minimum) is enough" }
  /// The days completed, where there is little room.
  static func ticks(_ days: String) -> String { "✓\u{A0}\(days)" }
  static func running(_ time: String) -> String { "\(time) running" }
  static func daysCompleted(_ count: Int, _ number: String) -> String {
    number + plural(count, " day done", " days done")
  }
  static func suggest(_ amount: String, after yesterday: String) -> String {
    "yesterday \(yesterday), try \(amount)"
  }

  static func inPeriod(_ standing: String, _ period: Period, isCurrent: Bool) -> String {
    "\(standing) \(isCurrent ? "this" : "that") \(period == .week ? "week" : "month")"
  }

  static func markDone(_ name: String) -> String { "\(name) done" }
  static func cycle(_ name: String, now state: String) -> String { "\(name): \(state). Change" }
  static func tickNext(_ name: String) -> String { "Tick the next item of \(name)" }
  static func untickAll(_ name: String) -> String { "Untick all of \(name)" }
  static func items(of name: String) -> String { "Items of \(name)" }
  static func enterReading(_ name: String) -> String { "Enter \(name)" }
  static func add(_ amount: String, to name: String) -> String { "Add \(amount) to \(name)" }
  static func subtract(_ amount: String, from name: String) -> String { "Take \(amount) from \(name)" }

  static func logged(_ name: String, on date: String?, _ standing: String) -> String {
    date.map { "\(name), \($0): \(standing)" } ?? "\(name): \(standing)"
  }

  // MARK: Timers

  static let timerForgotten = "Was the timer left running?"
  static let minutesToLog = "Minutes to log instead"
  static let logTheseMinutes = "Log these minutes"
  static let logWholeTime = "Log it all"
  static let discardTimer = "Log nothing"

  static func startTimer(_ name: String) -> String { "Start the timer of \(name)" }
  static func pauseTimer(_ name: String) -> String { "Pause the timer of \(name)" }
  static func timerStarted(_ name: String) -> String { "\(name): timer running" }
  static func timerRan(_ name: String, for time: String) -> String {
    "The timer of \(name) has run for \(time)."
  }

  // MARK: A day's sheet and the habit's menu

  static let note = "Note"
  static let minutes = "Minutes"
  static let skipDay = "Skip this day"
  static let unskip = "Don’t skip"
  static let pin = "Pin"
  static let unpin = "Unpin"
  static let deleteHelp = "It waits in Recently deleted with its whole history, until you erase it there."

  static func amount(in unit: String?) -> String { unit.map { "Amount (\($0))" } ?? "Amount" }

  static func askDelete(_ name: String) -> String { "Delete \(name)?" }
  static func didDelete(_ name: String) -> String { "Deleted \(name)" }
  static func didPin(_ name: String) -> String { "Pinned \(name)" }
  static func didUnpin(_ name: String) -> String { "Unpinned \(name)" }
  static func didArchive(_ name: String) -> String { "Archived \(name)" }
  static func didRestore(_ name: String) -> String { "Restored \(name)" }

  // MARK: The day's menu

  static let dayMenu = "More for this day"
  static let gridAboveCards = "Show the grid above the cards"
  static let ownDayTarget = "This day’s target"
  static let ownDayTargetHelp = "For this day alone. Leave it empty to use the usual day target."
  static let clearToDos = "Clear open to-dos"
  static let clear = "Clear"
  static let didClearToDos = "Cleared the to-dos"
  static let resetDay = "Reset the day"
  static let resetHelp =
    "Every amount and skip of this day goes back to nothing. Notes stay, and you can undo it."
  static let didReset = "Reset the day"

  static func askReset(_ day: String) -> String { "\(day): start again?" }

  static func clearToDosHelp(_ count: Int) -> String {
    plural(count, "1 open to-do moves", "\(count) open to-dos move")
      + " to Recently deleted. Finished ones stay."
  }
}
