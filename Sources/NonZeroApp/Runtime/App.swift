import NonZeroCore

/// The whole state of the app. Actions change it and leave effects behind, and `view` draws it.
/// Each feature adds its actions and screens in its own folder.
struct App {
  var tracker: Tracker
  /// Set while `tracker` holds the sample.
  var ownTrackerAside: Tracker?
  var device: Device
  var preferences: Preferences
  var storage = Storage()
  var sync = SyncState()

  var route = Route.today
  /// The tab that the current screen was reached from.
  var tab = Tab.today
  var sheet: Sheet?
  var toast: Toast?
  var undoStack: [UndoStep] = []
  var dayWhenHidden: Day?

  var welcome = WelcomeState()
  var todayState = TodayState()
  var editor: EditorState?
  var habitsState = HabitsState()
  var progressState = ProgressState()
  var habitPage = HabitPageState()
  var reminders = RemindersState()
  var challenges = ChallengesState()
  var photos = PhotosState()
  var imports = ImportState()

  /// What the shell has yet to do.
  var effects: [Effect] = []
  var questions = Questions()

  init(seed: UInt64, now: Moment, device: Device, preferences: Preferences) {
    tracker = Tracker(seed: seed, now: now)
    self.device = device
    self.preferences = preferences
  }

  var today: Day { tracker.today }
  var format: Format { device.format }
  var weekStart: Weekday { tracker.catalog.settings.weekStart(on: today) }

  /// Nil once it is deleted, as by another tab.
  func habit(_ id: HabitID) -> Habit? {
    tracker.catalog.habit(id).flatMap { $0.isDeleted ? nil : $0 }
  }

  mutating func advance(to now: Moment) {
    tracker.advance(to: now)
    ownTrackerAside?.advance(to: now)
    if let toast, toast.expiresAt <= now.milliseconds { self.toast = nil }
  }

  /// How long the screen stays right without anything happening. Whole minutes include the day's end.
  var millisecondsUntilStale: Int64 {
    let now = tracker.now
    var wait = 60_000 - now.milliseconds % 60_000
    if let toast { wait = min(wait, toast.expiresAt - now.milliseconds) }
    if let pause = sync.activity.pauseLeft(at: now) { wait = min(wait, pause) }
    for habit in tracker.habits {
      if let run = habit.timer { wait = min(wait, 1000 - run.millisecondsRun(at: now) % 1000) }
    }
    return wait
  }

  /// Whether reloading for a new version would interrupt nothing.
  var isIdle: Bool {
    editor == nil && sheet == nil && toast == nil && storage.saveFailure == nil && !isShowingSample
      && photos.isIdle && challenges.isIdle && !isPairing
  }

  var badgeCount: Int { preferences.showsBadge ? ownTracker.badge : 0 }
}
