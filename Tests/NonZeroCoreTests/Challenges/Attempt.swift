import EngineTestSupport
import NonZeroCore

/// A challenge that starts on a Monday. Its days are written as in a `Diary`, and logged for all its tasks.
final class Attempt {
  let device: Device
  private(set) var id: ChallengeID

  init(_ plan: ChallengePlan, on device: Device = Device(), _ days: String = ".") throws {
    self.device = device
    id = try device.start(plan)
    try write(days, from: device.today)
  }

  var report: ChallengeReport { device.report(id) }
  var habit: HabitID { device.habits(of: id)[0] }
  var badge: Int { device.tracker.badge }

  /// `C` is complete, `x` missed, `o` open and `-` rest.
  var results: String {
    let letters: [ChallengeResult: String] = [.complete: "C", .missed: "x", .open: "o", .rest: "-"]
    return report.days.map { letters[$0.result, default: "?"] }.joined()
  }

  /// Those of its first habit.
  var statuses: [Status] { device.report(habit).score.days.map(\.status) }

  /// Goes on from the next day.
  func write(_ days: String) throws { try write(days, from: device.today + 1) }

  @discardableResult
  func perform(_ command: (ChallengeID) -> ChallengeCommand) throws -> Change {
    try device.perform(.challenge(command(id)))
  }

  /// Goes on with the new attempt, and returns the old one's id.
  @discardableResult
  func restart(on day: Day? = nil) throws -> ChallengeID {
    let old = id
    let change = try perform { .restart($0, on: day) }
    id = device.tracker.catalog.challenge(startedBy: change)!.id
    return old
  }

  private func write(_ days: String, from first: Day) throws {
    let values: [Character: LogValue] = ["y": .yes, "k": .kinda, "s": .skip]
    for (offset, mark) in days.enumerated() {
      device.go(to: first + offset)
      guard let value = mark.wholeNumberValue.map({ LogValue.set(Amount($0)) }) ?? values[mark] else {
        continue
      }
      for task in report.tasks where !task.habit.isDeleted { try device.log(task.habit.id, value) }
    }
  }
}
