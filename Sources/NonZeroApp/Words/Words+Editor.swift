import NonZeroCore

extension Words {
  static let newHabit = "New habit"
  static let editHabit = "Edit habit"
  static let name = "Name"
  static let namePlaceholder = "Read, stretch, call Mum…"
  static let nameIsTaken = "You already have a habit of this name."
  static let clearName = "Clear the name"
  static let askDiscard = "Discard your changes?"
  static let discardHelp = "What you entered here has not been saved."
  static let discard = "Discard"

  static func didAdd(_ name: String) -> String { "Added \(name)" }
  static func didSave(_ name: String) -> String { "Saved \(name)" }

  // MARK: Measures

  static let howToLog = "How you log it"
  static let direction = "Direction"
  static let buildUp = "Do more"
  static let cutDown = "Do less"
  static let optional = "Optional"
  static let limitHelp = "Your streak lives as long as you stay within the limit."
  static let limitPlaceholder = "0 to quit"
  static let enterLimit = "Enter the limit. 0 means quitting."
  static let countedPer = "Counted"
  static let unit = "Unit"
  static let custom = "Custom"
  static let customUnit = "Your unit"
  static let countUnits = ["pages", "cups", "steps"]
  static let readingUnits = ["kg", "lb"]
  static let preferTimer = "Make the timer the main button"
  static let itemsOnePerLine = "Items, one on each line"
  static let itemsPlaceholder = "Make the bed\nStretch\nPlan the day"

  static func name(of measure: Measure) -> String {
    switch measure {
    case .check: "Done or not"
    case .effort: "Yes, kinda, no"
    case .count: "Count"
    case .duration: "Time"
    case .checklist: "Checklist"
    case .reading: "Measurement"
    }
  }

  static func help(for measure: Measure) -> String {
    switch measure {
    case .check: "One tap marks it done."
    case .effort:
      "Tap for kinda, and again for yes. Both keep the streak. Numbers are only a reminder of what you mean."
    case .count: "The minimum keeps your streak alive; the goal is what you aim for."
    case .duration: "Add minutes or run a timer. The minimum keeps your streak alive."
    case .checklist: "One item keeps your streak alive; all of them are the goal."
    case .reading: "Note a number, such as your weight. These are never added up."
    }
  }

  static func minimum(in measure: Measure) -> String {
    measure == .effort ? "Kinda means" : inMinutes("Minimum", measure)
  }
  static func goal(in measure: Measure) -> String {
    measure == .effort ? "Yes means" : inMinutes("Goal", measure)
  }
  static func limit(in measure: Measure) -> String { inMinutes("At most", measure) }
  static func step(in measure: Measure) -> String { inMinutes("One tap adds", measure) }
  static func per(_ period: Period?) -> String {
    period.map { $0 == .week ? "Per week" : "Per month" } ?? "Per day"
  }

  private static func inMinutes(_ label: String, _ measure: Measure) -> String {
    measure == .duration ? "\(label) (minutes)" : label
  }

  // MARK: Schedules

  static let when = "When"
  static let event = "Event"
  static let repeats = "Repeats"
  static let howManyTimes = "How many times"
  static let inHowManyDays = "In how many days"
  static let toDoHelp = "Stays on Today until it is done."
  static let eventHelp = "Irregular: there whenever you need it, and never due."

  static func name(of option: HabitForm.Repeat) -> String {
    switch option {
    case .daily: "Daily"
    case .weekdays: "On certain days"
    case .perWeek: "Times a week"
    case .perMonth: "Times a month"
    case .rolling: "Every few days"
    case .once: toDo
    case .anytime: event
    }
  }

  static let askFromWhen = "From today, or from when?"
  static let fromWhenHelp = "Days before the change keep their result."
  static let fromToday = "From today"
  static let fromTheStart = "From the very start"
  static let fromAnotherDay = "From another day"
  static let apply = "Apply"
  static let chooseADay = "Choose a day in the calendar, from 1900 to 2199."

  // MARK: Looks and more options

  static let look = "Look"
  static let emoji = "Emoji"
  static let anyEmoji = "Or type any emoji"
  static let color = "Colour"
  /// In the order of `HabitColor.palette`.
  static let colorNames = [
    "Orange", "Violet", "Blue", "Teal", "Green", "Pink", "Indigo", "Amber", "Purple", "Red", "Lime", "Slate",
  ]
  static let moreOptions = "More options"
  static let category = "Category"
  static let newCategory = "New category"
  static let categoryName = "Category name"
  static let kind = "Type"
  static let startDay = "Starts on"
  static let toDoDay = "Show from"
  static let chooseStartDay = "Choose the day that it starts on, from 1900 to 2199."
  static let notes = "Notes"
  static let notesPlaceholder = "Why it matters, or what counts"
  static let optionalHelp = "Missing it never spoils a perfect day."
  static let pointValue = "Value"
  static let multiplier = "Multiplier"
  static let reward = "Reward at the goal"
  static let maximum = "Most that earns points"
  static let theGoal = "The goal"

  static func name(of kind: HabitKind) -> String {
    switch kind {
    case .workout: "Workout"
    case .nutrition: "Nutrition"
    case .water: "Water"
    case .reading: "Reading"
    case .meditation: "Meditation"
    case .photo: "Photo"
    case .weight: "Weight"
    case .custom: custom
    }
  }
}
