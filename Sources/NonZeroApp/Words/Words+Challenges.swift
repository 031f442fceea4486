import NonZeroCore

extension Words {
  /// Counts of days and tasks stay below a thousand, so they need no formatting.
  enum Challenges {
    // MARK: The tab

    static let title = "Challenges"
    static let gallery = "Start a challenge"
    static let new = "New challenge"
    static let build = "Build your own"
    static let openFile = "Open a shared challenge"
    static let past = "Past challenges"
    static let totals = ["In all", "Active", "Completed", "Failed"]
    static let notFound = "Challenge not found"
    static let notFoundHelp = "This challenge was deleted, or the link is from another device."
    static let notOpened = "Nothing was opened"
    static let sampleName = "Fresh start"
    static let sampleAbout = "Thirty days of drinking enough, with a look at the scale each morning."

    static func mode(isStrict: Bool) -> String { isStrict ? "Strict" : "Gentle" }

    static func lasting(_ lengths: ClosedRange<Int>) -> String {
      let (least, most) = (lengths.lowerBound, lengths.upperBound)
      return least == most ? days(most) : "\(least) to \(most) days"
    }

    private static func days(_ count: Int) -> String { plural(count, "1 day", "\(count) days") }

    // MARK: The builder

    static let start = "Start"
    static let description = "Description"
    static let rules = "Rules"
    static let tasks = "Tasks"
    static let newTask = "New task"
    static let suggestions = "Suggested tasks"
    static let useHabit = "Use one of my habits"
    static let useHabitHelp = "You log it once, and it counts for both."
    static let ownHabit = "Logged in the habit that you have"
    static let ownTargetHelp = "What you set here holds for the challenge alone. Your habit stays as it is."
    static let underWay = "I have done every day so far"
    static let underWayHelp = "Logs the tasks of the days before today as done."

    static func modeHelp(isStrict: Bool) -> String {
      isStrict
        ? "Strict: a day needs every goal, and a skip is a miss. After a miss, you decide what happens."
        : "Gentle: the minimum of each task is enough, and a missed day only ends the streak."
    }

    static func length(_ lengths: ClosedRange<Int>) -> String { "Length (\(lasting(lengths)))" }
    static func start(onAnotherDay: Bool) -> String { onAnotherDay ? "Another day" : "Start today" }
    static func suggest(_ name: String) -> String { "+ \(name)" }
    static func edit(_ name: String) -> String { "Edit \(name)" }
    static func remove(_ name: String) -> String { "Remove \(name)" }
    static func didStart(_ name: String, isLater: Bool) -> String {
      isLater ? "Planned \(name)" : "Started \(name)"
    }

    // MARK: How it stands

    static func day(_ number: Int) -> String { "Day \(number)" }
    static func day(_ number: Int, of length: Int) -> String { "Day \(number) of \(length)" }
    static func starts(inDays count: Int) -> String {
      plural(count, "Starts tomorrow", "Starts in \(count) days")
    }
    static func failed(onDay number: Int, of length: Int) -> String { "Failed on day \(number) of \(length)" }

    static func completed(onDay number: Int, of length: Int) -> String {
      number == length ? "Completed" : "Completed on day \(number) of \(length)"
    }

    static func done(_ done: Int, of asked: Int) -> String {
      asked == 0 ? "Nothing due" : "\(done) of \(asked) done"
    }
    static func toGo(_ count: Int) -> String { count == 0 ? "last day" : "\(days(count)) to go" }
    static func completeDays(_ count: Int) -> String { "\(days(count)) complete" }
    static func attempt(_ number: Int) -> String { "Attempt \(number)" }

    // MARK: Its page

    static let earlierAttempts = "Earlier attempts"
    static let daysComplete = "Days complete"
    static let rate = "Tasks done"
    static let rateHelp =
      "The tasks that were done, out of those done or missed. Today’s open tasks stay out of it."
    static let consistencyHelp =
      "From 0 to 100, over the challenge’s last 30 days. A complete day adds 10 and a bonus for the run, and a "
      + "missed day takes 5."
    static let trendHelp = "The part of each day’s tasks that was done."
    static let dayByDay = "Day by day"
    static let dayByDayHelp = "A square for each day of the challenge. Tap one to see or change that day."
    static let legend = ["Complete", "Partly", "Missed", "Open"]

    static func streakHelp(isStrict: Bool) -> String {
      "Complete days in a row. A day is complete when every task that is due "
        + (isStrict ? "reaches its goal." : "is non-zero.") + " Today never breaks it."
    }

    static func mapLabel(_ complete: String, missed: Int) -> String { "\(complete), \(missed) missed" }
    static func change(_ amount: String, isUp: Bool) -> String {
      "\(isUp ? "+" : "")\(amount) since the start"
    }

    // MARK: A missed day

    static let missedHelp = "This challenge is strict. What now?"
    static let fillIn = "Fill in"
    static let fillInTitle = "What is missing"
    static let fillInHelp = "If you only forgot to log, open a day, or have it all logged at once."
    static let didItAll = "I did all of it"
    static let didFillIn = "Filled in the missed days"
    static let cannotFillIn =
      "What is left is a reading, a limit or an archived habit. Open its day to mend it."

    static func missed(day: Int, count: Int) -> String {
      plural(count, "Day \(day) was missed", "\(count) days were missed, from day \(day)")
    }

    static func moreMissed(_ count: Int) -> String { "And \(days(count)) more." }

    // MARK: Starting again, ending and sharing

    static let startToday = "Start today"
    static let moveStart = "Change the first day"
    static let restart = "Restart"
    static let restartHelp = "A new attempt begins today, at day 1. This one is kept, with its results."
    static let complete = "Mark as completed"
    static let fail = "Mark as failed"
    static let endHelp = "It ends today, and asks for nothing more. All that you logged stays."
    static let deleteHelp = "Its earlier attempts go with it. All that you logged stays with your habits."
    static let shareFile = "Share as a file"
    static let sharePicture = "Share a picture"
    static let keep = "Keep"
    static let keepHabits = "Keep habits"
    static let keepHelp = "They go on from today as ordinary habits, with their history and streaks."
    static let shelf = "From past challenges"
    static let shelfHelp = "They ended with their challenge. Keep one to go on with it."

    static func askRestart(_ name: String) -> String { "Restart \(name)?" }
    static func askComplete(_ name: String) -> String { "Complete \(name) now?" }
    static func askFail(_ name: String) -> String { "Give up \(name)?" }
    static func didRestart(_ name: String) -> String { "Restarted \(name)" }
    static func didComplete(_ name: String) -> String { "Completed \(name)" }
    static func didFail(_ name: String) -> String { "Marked \(name) as failed" }
    static func didMove(_ name: String, to date: String) -> String { "\(name) starts on \(date)" }
    static func keep(_ count: Int) -> String { count == 0 ? "Nothing to keep" : "Keep \(habitCount(count))" }
    static func keep(named name: String) -> String { "Keep \(name)" }
    static func didKeep(_ name: String) -> String { "Kept \(name)" }
  }
}
