import NonZeroCore

extension Words {
  static let appleHealth = "Apple Health"
  static let fromHealth = "from Health"

  static func measuredByHealth(_ amount: String?) -> String {
    guard let amount else { return "Health marks this day done." }
    return "Health measured \(amount). The larger of that and what you log counts."
  }

  // MARK: Links

  static let fillInFromHealth = "Fill in from Health"
  static let notLinked = "Off"
  static let workouts = "Workouts"
  static let whichWorkouts = "Which workouts"
  static let allWorkouts = "All workouts"
  static let fromOneApp = "One app, such as PushFit"
  static let workoutSource = "Name of the app or device"
  static let pushFit = "PushFit"
  static let sourceHelp = "Health knows sessions and minutes, but not repetitions."

  static func name(of link: HealthLink) -> String {
    switch link {
    case .metric(.steps): "Steps"
    case .metric(.exercise): "Exercise minutes"
    case .metric(.energy): "Active energy"
    case .metric(.water): "Water"
    case .metric(.mindful): "Mindful minutes"
    case .workouts: workouts
    case .workoutsOfType(let type): name(of: type)
    case .workoutsFrom(let source): "Workouts from \(source)"
    case .oneWorkout: "One of two workouts"
    case .oneOutdoorWorkout: "The outdoor one of two workouts"
    }
  }

  static func name(of type: WorkoutType) -> String {
    let words = type.name.pieces(separatedBy: "-").joined(separator: " ")
    return String(words.prefix(1)).uppercased() + String(words.dropFirst())
  }

  static func help(for scale: HealthScale?) -> String {
    switch scale {
    case .done: "A day is done as soon as Health has any."
    case .sessions: "Each workout counts one. A day shows the larger of that and what you log."
    case .units, nil: "A day shows the larger of what Health measured and what you log, never their sum."
    }
  }

  static let lateLinkHelp =
    "NonZero keeps only what linked habits need, and recent workouts and exercise. For the days before you "
    + "linked this, import Health’s export afterwards, even if you did so before."

  // MARK: The fitness page

  static let fitness = "Fitness"
  static let exerciseToday = "Exercise today"
  static let exerciseThisWeek = "This week"
  static let exerciseHelp =
    "Health’s exercise minutes, or the day’s workouts if they were longer. The target is the daily goal of a "
    + "habit that is linked to exercise minutes or to all workouts, and otherwise 30 minutes."
  static let linkedHabits = "Linked habits"
  static let linkHelp = "To link a habit, edit it and open More options."
  static let recentWorkouts = "Recent workouts"
  static let noRecentWorkouts = "None in the last \(FitnessReport.daysShown) days."
  static let noHealthYet =
    "Steps, workouts, water and more can fill in your habits. Nothing has come from Health yet."
  static let healthData = "Data from Health"
  static let importHealthExport = "Import Health’s export"
  static let setUpDailyHealth = "Set up daily updates"
  static let healthExportHelp =
    "In the Health app, tap your picture, then Export All Health Data. Link your habits before you import it."
  static let sendingHealthExport = "Sending Health’s export"
  static let healthExportNeedsServer =
    "Apple Health’s export is too large for a browser to read. Pair this device with your NonZero server in "
    + "Settings and choose the file again, or run “nonzero import” on a computer."
  static let healthNeedsOwnData = "Leave the sample data first, since the export is read for your own habits."
  static let dailyHealthHelp =
    "A web app cannot read Health itself. The app Health Auto Export, or a shortcut, can send it to your server."
  static let dailyHealthNeedsServer = "That needs a server of your own. Pair with one in Settings first."
  static let dailyHealthSteps = [
    "In Settings, open Sync and create an API token.",
    "In Health Auto Export, add a REST API automation with the address below, and the header Authorization set "
      + "to “Bearer” and the token.",
    "Choose JSON, group by day, and keep the default date range. Workouts need a second automation.",
  ]

  static func minutes(_ number: String) -> String { "\(number) min" }
  static func place(isOutdoors: Bool) -> String { isOutdoors ? "outdoors" : "indoors" }
  static func healthLastCame(_ day: String, at time: String) -> String {
    "New data last came: \(day), \(time)"
  }
}
