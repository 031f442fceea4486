import NonZeroCore

extension App {
  /// Everything that is on the screen.
  @Markup var view: Node {
    if let obstacle = storage.obstacle {
      obstacleScreen(obstacle)
    } else {
      let sheetView = sheetView
      notices
      currentScreen
      if editor == nil, !showsWelcome { tabBar }
      // A modal sheet makes all else inert, so it then shows the toast itself.
      sheetView ?? toastView
    }
  }

  @Markup private var currentScreen: Node {
    switch route {
    case .today, .day, .sample: showsWelcome ? welcomeScreen : todayScreen
    case .newHabit, .editHabit: editor.map { editorScreen($0) } ?? missingHabitScreen
    case .habit(let id): habit(id).map { habitScreen(tracker.report(of: $0)) } ?? missingHabitScreen
    case .habits(let page): habitsScreen(page)
    case .progress: progressScreen
    case .fitness: fitnessScreen
    case .challenges(let page): challengesScreen(page)
    case .photos(let page): photosScreen(page)
    case .settings: settingsScreen
    case .sync, .pair: syncScreen
    case .reminders: remindersScreen
    case .help: helpScreen
    }
  }

  private var missingHabitScreen: Node {
    missingScreen(Words.noSuchHabit, help: Words.noSuchHabitHelp)
  }

  private var tabBar: Node {
    element("nav", "tabs") {
      for (index, item) in Tab.allCases.enumerated() {
        link("tab", to: item.route) {
          item.icon.node
          Words.name(of: item)
        }
        .with("aria-current", item == tab ? "page" : nil)
        .shortcut(String(index + 1))
      }
    }
    .labelled(Words.mainNavigation)
    .keyed("tabs")
  }
}

extension Tab {
  fileprivate var icon: Icon {
    switch self {
    case .today: .today
    case .habits: .habits
    case .progress: .progress
    case .challenges: .challenges
    case .settings: .settings
    }
  }
}
