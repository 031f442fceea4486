import NonZeroCore

extension Words {
  static let appName = "NonZero"
  static let welcome = "Welcome"
  static let skip = "Skip"
  static let next = "Next"
  static let neverZero = "Never zero"
  static let neverZeroHelp =
    "One page. One push-up. One slow breath. On a hard day a small effort still counts, and your streak lives on."
  static let threeAnswers = "Yes, kinda or no"
  static let startSmall = "Start small"
  static let startSmallHelp = "Tap one to begin. You can change it, and add more, whenever you like."
  static let makeMyOwn = "Make my own"
  static let otherWaysIn = "Other ways to start"

  static func page(_ number: Int, of count: Int) -> String { "Page \(number) of \(count)" }

  static func meaning(of status: Status) -> String {
    switch status {
    case .goal: "You did all that you set out to do."
    case .minimum: "You did a little. It counts, and keeps the streak."
    default: "Not today. Tomorrow is a new day."
    }
  }

  // MARK: The sample

  static let mind = "Mind"
  static let home = "Home"
  static let sampleRoutine = HabitTemplate(emoji: "🌅", name: "Morning routine", measure: .checklist)
  static let sampleRun = HabitTemplate(emoji: "🏃", name: "Run", timesAWeek: 3, kind: .workout)
  static let sampleCoffee = HabitTemplate(
    emoji: "☕️", name: "Coffee", measure: .count, unit: "cups", kind: .nutrition)
  static let sampleRoutineItems = ["Make the bed", "Stretch", "Plan"]

  static let trySample = "Try with sample data"
  static let sampleData = "Sample data"
  static let sampleNotice = "Sample data. Nothing is saved."
  static let leaveSample = "Leave"
  static let noBackupsInSample = "Leave the sample data to save or restore a backup of your own."
}
