package enum ChallengeRefusal: Equatable, Sendable {
  case lengthOutOfRange(ClosedRange<Int>)
  case noTasks
  case tooManyTasks
  case repeatedTask(String)
  case habitIsArchived(String)
  case noSuchChallenge(String, didYouMean: String?)
  case ambiguous(String, ids: [ChallengeID])
  case notInProgress(String, ChallengeStatus)
  case hasStarted(String)
  case alreadyRunning(String)
  case restarted(String, ChallengeID)
  case beforeEarlierAttempt(Day)
  case habitsAreGone(String)

  var message: String {
    switch self {
    case .lengthOutOfRange(let days) where days.lowerBound == days.upperBound:
      "This challenge always lasts \(days.lowerBound) days."
    case .lengthOutOfRange(let days):
      "This challenge can last from \(days.lowerBound) to \(days.upperBound) days."
    case .noTasks:
      "A challenge needs at least one task."
    case .tooManyTasks:
      "A challenge holds up to \(ChallengePlan.mostTasks) tasks."
    case .repeatedTask(let name):
      "\(name.quoted) is in the challenge twice. Remove one, or give it another name."
    case .habitIsArchived(let name):
      "\(name.quoted) is archived. Restore it, or leave it out of the challenge."
    case .noSuchChallenge(let text, let guess):
      "There is no challenge \(text.quoted).\(Refusal.hint(guess))"
    case .ambiguous(let text, let ids):
      "\(ids.count) challenges are named \(text.quoted). Use an id: "
        + "\(ids.map { $0.text }.joined(separator: ", "))."
    case .notInProgress(let name, .notStarted):
      "\(name.quoted) has not started yet. Wait for its first day, or delete it."
    case .notInProgress(let name, let status):
      "\(name.quoted) is already marked as \(status.rawValue). Restart it for a new attempt."
    case .hasStarted(let name):
      "\(name.quoted) has already started. Restart it to begin on another day."
    case .alreadyRunning(let name):
      "You already have \(name.quoted) on those days. Go on with it, or restart or delete it."
    case .restarted(let name, let later):
      "This attempt at \(name.quoted) was already restarted. Use the later one: \(later.text)."
    case .beforeEarlierAttempt(let day):
      "A new attempt cannot start before the one that it follows, on \(day.description)."
    case .habitsAreGone(let name):
      "All the habits of \(name.quoted) are deleted or archived. Restore one, or start a new challenge."
    }
  }
}
