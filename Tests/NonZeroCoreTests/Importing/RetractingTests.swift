import EngineTestSupport
import NonZeroCore
import Testing

@Suite struct RetractingTests {
  private let device = Device(on: .monday + 6)
  private var id: HabitID { device.tracker.habits[0].id }

  @Test func anImportIsTakenBackAndCanComeAgainWithoutItsMistakes() throws {
    try device.retract(try device.take(history([1, 2, 3])))
    let catalog = device.tracker.catalog
    #expect(device.tracker.habits.isEmpty && catalog.categories.isEmpty && catalog.imports.isEmpty)

    #expect(try device.take(history([0, 5], goal: 3)).preview.added == ["Read"])
    #expect(device.amounts() == [0, 5, 0] && device.day(id).goal == 3)
    #expect(device.habit(id).details.start == .monday + 1)
    #expect(device.tracker.catalog.categories.map(\.name) == ["Mind"])
  }

  @Test func whatWasEnteredByHandStaysWithItsHabit() throws {
    let plan = try device.take(history([1, 2, 3]))
    try device.log(id, .add(4), on: .monday)
    #expect(device.amounts() == [5, 2, 3])
    try device.retract(plan)
    #expect(device.logs == ["Read: 2026-01-05=4"])
  }

  @Test func aHabitThatStaysHasNotMissedTheDaysThatWereTakenBack() throws {
    let plan = try device.take(history([1, 2, 3]))
    try device.log(id, .set(10))
    let backup = try device.records()
    try device.retract(plan)
    #expect(device.report(id).score.days.map(\.status) == [.goal])

    let other = try device.twin()
    let later = try other.take(history([0, 4]))
    #expect(other.habit(id).details.start == .monday + 1)
    try other.retract(later)
    #expect(other.report(id).score.days.map(\.status) == [.goal])

    try restore(backup, on: device)
    #expect(device.habit(id).details.start == .monday)
  }

  @Test func aHabitOfOnesOwnThatWasJoinedIntoAnImportedOneStays() throws {
    let plan = try device.take(history([1, 2, 3]))
    let own = try device.add("Read", [.measure(.count), .start(.monday + 4)])
    try device.perform(.join(own, into: id))
    try device.retract(plan)
    #expect(device.tracker.habits.map(\.details.start) == [.monday + 4])
  }

  @Test func aHabitThatHealthHasFilledInStays() throws {
    let plan = try device.take(history([1, 2, 3]))
    try device.perform(.editHabit(id, [.health(.metric(.steps))]))
    try device.receive(5000, of: .steps)
    try device.retract(plan)
    #expect(device.tracker.habits.map { device.day($0.id).amount } == [5000])
  }

  @Test func aHabitThatAChallengeAsksForStays() throws {
    let plan = try device.take(history([1, 2, 3]))
    var challenge = ChallengePlan()
    challenge.details.name = "March"
    challenge.tasks = [TaskPlan(device.habit(id), asking: device.habit(id).rules.last)]
    challenge.tasks[0].habit = id
    try device.perform(.challenge(.start(challenge, on: device.today)))
    try device.retract(plan)
    #expect(device.tracker.habits.map(\.details.start) == [device.today])
  }

  @Test(arguments: [
    ([2, 1, 0], [[2, 2, 0], [1, 0, 0]]), ([1, 2, 0], [[3, 3, 3], [1, 0, 0]]),
    ([0, 2, 1], [[3, 3, 3], [2, 2, 0]]),
  ])
  func overlappingImportsAreTakenBackInAnyOrder(order: [Int], expected: [[Int]]) throws {
    let plans = try [[1], [2, 2], [3, 3, 3]].map { try device.take(history($0)) }
    for (index, amounts) in zip(order, expected) {
      try device.retract(plans[index])
      #expect(device.amounts() == amounts)
    }
    try device.retract(plans[order[2]])
    #expect(device.tracker.habits.isEmpty)
  }

  @Test func twoDevicesThatImportOneFileShareOneBatch() throws {
    let phone = Device(2, on: .monday + 8)
    let plan = try device.take(history([1, 2]))
    try phone.take(history([1, 2]))
    try device.sync(with: phone)
    #expect(device.logs == ["Read: 2026-01-05=1 2026-01-06=2"] && phone.tracker.catalog.imports.count == 1)
    try phone.retract(plan)
    try device.sync(with: phone)
    #expect(device.tracker.habits.isEmpty)
  }

  @Test(arguments: SeededRandom.seeds(20))
  func importsRetractionsAndEditsConvergeAndNoEditIsLost(seed: Int) throws {
    let random = SeededRandom(seed: seed)
    try device.take(history([1]))
    let (id, devices) = (id, [device, try device.twin()])
    var byHand: [Int: Amount] = [:]
    for step in 0..<25 {
      let actor = random.pick(devices)
      let day = random.number(in: 0...4)
      switch random.number(in: 0...3) {
      case 0: try actor.take(history((0...day).map { _ in random.number(in: -1...3) }))
      case 1:
        guard let batch = random.shuffled(actor.tracker.catalog.imports).first else { continue }
        try actor.tracker.merge(try actor.tracker.records(retracting: batch.id))
      case 2 where byHand[day] == nil && !actor.tracker.habits.isEmpty:
        byHand[day] = Amount(100 + step)
        try actor.log(id, .set(Amount(100 + step)), on: .monday + day)
      default: try devices[0].sync(with: devices[1])
      }
    }
    try devices[0].sync(with: devices[1])
    #expect(try devices[0].records() == devices[1].records())
    for (day, amount) in byHand {
      let entry = device.tracker.library.entry(of: id, on: .monday + day)
      #expect(entry.amount(measure: .count, items: []) == amount && entry.skip != true)
    }
  }

  // MARK: Backups

  @discardableResult
  private func restore(_ backup: [Record], on device: Device) throws -> ImportPlan {
    let plan = try device.tracker.plan(restoring: backup)
    try device.tracker.merge(plan.records)
    return plan
  }

  @Test func aBackupBringsBackAnImportThatWasTakenBackSince() throws {
    let plan = try device.take(history([1, 2]))
    let backup = try device.records()
    try device.retract(plan)
    #expect(try restore(backup, on: device).preview.broughtBack == ["Read"])
    #expect(device.amounts() == [1, 2, 0] && device.tracker.catalog.imports.count == 1)
  }
}
