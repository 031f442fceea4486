import NonZeroCore

/// The screens under `#/challenges`.
enum ChallengesPage: Equatable {
  case list
  /// Nil for a challenge of one's own.
  case builder(ChallengeTemplate?)
  /// A task of the draft, by its place. One past the last is a new task.
  case task(Int)
  case challenge(ChallengeID)

  init(_ first: String, _ second: String) {
    switch first {
    case "": self = .list
    case "new": self = .builder(ChallengeTemplate(rawValue: second))
    case "task": self = .task(Int(digits: second) ?? 0)
    default: self = .challenge(ChallengeID(first))
    }
  }

  var hash: String {
    switch self {
    case .list: "#/challenges"
    case .builder(let template): "#/challenges/new" + (template.map { "/" + $0.rawValue } ?? "")
    case .task(let index): "#/challenges/task/\(index)"
    case .challenge(let id): "#/challenges/\(id.text)"
    }
  }

  /// A challenge's page is also reached from Today.
  var tab: Tab? {
    if case .challenge = self { nil } else { .challenges }
  }
}

struct ChallengesState {
  /// It outlasts the builder's screen, so leaving that by Back or by a tab loses nothing.
  var draft: ChallengeDraft?
  /// The habits that the person has switched off among those to keep.
  var declinedHabits: [HabitID] = []

  var isIdle: Bool { draft?.hasChanges != true }
}

extension Icon {
  static let challenges = Icon(path: "M6 21V4h12.5l-3 4.5 3 4.5H6")
}

extension App {
  func challengesScreen(_ page: ChallengesPage) -> Node {
    switch page {
    case .list: galleryScreen
    case .builder: challenges.draft.map(builderScreen) ?? galleryScreen
    case .task(let index): editor.map { taskScreen($0, at: index) } ?? galleryScreen
    case .challenge(let id):
      challengeReport(id).map(challengeScreen)
        ?? missingScreen(Words.Challenges.notFound, help: Words.Challenges.notFoundHelp)
    }
  }

  /// Called as the address changes, while `route` is still the screen that is being left.
  mutating func prepare(forChallenges page: ChallengesPage) {
    switch page {
    case .builder(let template):
      if challenges.draft?.origin == template, !challenges.isIdle || isEditingTask { return }
      beginDraft(template?.plan ?? ChallengePlan(), at: template)
    case .task(let index): editor = taskEditor(at: index)
    case .list, .challenge: break
    }
  }

  /// A draft that came from a file has no changes yet, and must outlast a look at one of its tasks.
  private var isEditingTask: Bool {
    if case .challenges(.task) = route { challenges.draft != nil } else { false }
  }

  /// Nil once it is deleted, as by another tab.
  func challengeReport(_ id: ChallengeID) -> ChallengeReport? {
    tracker.catalog.challenge(nearest: id).map { tracker.report(of: $0) }
  }
}
