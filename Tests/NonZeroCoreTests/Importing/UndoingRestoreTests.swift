import EngineTestSupport
import NonZeroCore
import Testing

@Suite struct UndoingRestoreTests {
  private let home = Device(on: .monday + 2)
  private let phone = Device(2, on: .monday + 2)
  private let read: HabitID

  init() throws {
    read = try home.add("Read", [.measure(.count), .start(.monday), .category("Mind")])
    for day in 0...1 { try home.log(read, .set(5), on: .monday + day) }
    try home.start(ChallengePlan(days: 5))
    try home.receive(30, of: .exercise)
  }

  private func restore(from other: Device, on device: Device) throws -> RestoreUndo {
    let pages = Page.pages(of: try device.tracker.plan(restoring: other.records()).records)
    let undo = RestoreUndo(bringing: pages, to: device.tracker.library)
    try device.tracker.merge(pages: pages)
    return undo
  }

  @Test func aDeviceThatHasTheSameDataLosesNone() throws {
    let before = try home.records()
    let pages = try phone.tracker.takeBack(try restore(from: home, on: phone))
    #expect(pages.map(\.isEmpty) == [true, true, true])
    #expect(try phone.records().isEmpty && phone.tracker.habits.isEmpty)
    try phone.sync(with: home)
    #expect(try home.records() == before && phone.records() == before)
  }

  @Test(arguments: SeededRandom.seeds(12))
  func theRecordsAreAsBeforeAndItCanBeRepeated(seed: Int) throws {
    let random = SeededRandom(seed: seed)
    let here = Device.afterRandomUse(random, steps: 25)
    let elsewhere = try here.twin(9)
    for _ in 0..<30 { random.pick([here, elsewhere, elsewhere]).act(random) }
    let (records, before) = (try here.records(), here.tracker.everythingShown)

    let undo = try restore(from: elsewhere, on: here)
    let after = here.tracker.everythingShown
    _ = try here.tracker.takeBack(undo)
    #expect(try here.records() == records)
    #expect(here.tracker.everythingShown == before)
    _ = try restore(from: elsewhere, on: here)
    #expect(here.tracker.everythingShown == after)
  }

  @Test(arguments: SeededRandom.seeds(12))
  func nothingDoneSinceIsLost(seed: Int) throws {
    let random = SeededRandom(seed: seed)
    let here = Device.afterRandomUse(random, steps: 15)
    let elsewhere = try here.twin(9)
    try elsewhere.start(ChallengePlan(days: 30, tasks: [[], []]))
    for _ in 0..<25 { elsewhere.act(random) }
    let undo = try restore(from: elsewhere, on: here)
    let restored = try here.records()
    for _ in 0..<10 { here.act(random) }
    let since = try here.records().filter { !restored.contains($0) }
    let logged = since.compactMap { PageKey(entity: $0.entity).habit }
    let shown = logged.map(here.standing)

    _ = try here.tracker.takeBack(undo)
    let kept = try here.records()
    #expect(since.filter { !kept.contains($0) } == [])
    #expect(logged.map(here.standing) == shown)
  }

  @Test func aChallengeThatWasLoggedStaysWithAllThatItsTasksNeed() throws {
    let plans = [["Swim", "Row"], ["Row", "Ski"]].map { names in
      var plan = ChallengePlan(days: 9, tasks: names.map { [.name($0)] })
      plan.details.name = names[0]
      return plan
    }
    let first = try home.start(plans[0], on: .monday)
    let tasks = home.habits(of: first)
    try home.log(tasks[1], on: .monday)
    try home.start(plans[1])
    let undo = try restore(from: home, on: phone)
    try phone.log(tasks[0])
    let shown = phone.report(first).json

    _ = try phone.tracker.takeBack(undo)
    #expect(phone.tracker.habits.map(\.name) == ["Swim", "Row", "Ski"])
    try #require(phone.tracker.catalog.challenges.count == 2)
    #expect(phone.report(first).json == shown)
  }

  @Test(arguments: [false, true])
  func aHabitThatWasBroughtBackStaysOnlyIfItWasLogged(isLogged: Bool) throws {
    try phone.pull(from: home)
    try phone.perform(.deleteCategory(phone.tracker.catalog.categories[0].id, withHabits: true))
    let undo = try restore(from: home, on: phone)
    if isLogged { try phone.log(read, .add(1)) }
    _ = try phone.tracker.takeBack(undo)
    #expect(phone.habit(read).isDeleted == !isLogged)
    #expect(phone.tracker.catalog.categories.map(\.name) == (isLogged ? ["Mind"] : []))
  }

  @Test(arguments: [false, true])
  func aLinkedHabitThatWasLoggedOrFilledInKeepsWhatHealthGaveIt(isFilledIn: Bool) throws {
    let sport = try home.link("exercise")
    let undo = try restore(from: home, on: phone)
    phone.go(to: .monday + 3)
    if isFilledIn {
      try phone.receive(9, of: .exercise, on: phone.today)
    } else {
      try phone.log(sport, .set(9))
    }
    let shown = phone.report(sport).json
    _ = try phone.tracker.takeBack(undo)
    try #require(phone.tracker.habits.map(\.id) == [sport])
    #expect(phone.report(sport).json == shown)
  }

  @Test func aDayThatWasLoggedSinceStaysAndTheOthersGo() throws {
    try phone.pull(from: home)
    for day in 0...1 { try home.log(read, .set(9), on: .monday + day) }
    let undo = try restore(from: home, on: phone)
    try phone.log(read, .add(1), on: .monday)
    _ = try phone.tracker.takeBack(undo)
    #expect(phone.amounts() == [10, 5, 0])
  }

  @Test(arguments: ["log", "edit", "challenge"])
  func anAddedHabitThatWasUsedStaysWhole(use: String) throws {
    let undo = try restore(from: home, on: phone)
    switch use {
    case "log": try phone.log(read, .skip, on: .monday - 400)
    case "edit": try phone.perform(.editHabit(read, [.emoji("📖")]))
    default: try phone.start(ChallengePlan(days: 1, tasks: [[.name("Read"), .measure(.count)]]), on: .monday)
    }
    _ = try phone.tracker.takeBack(undo)
    #expect(phone.tracker.habits.map(\.name) == ["Read"] && phone.amounts() == [5, 5, 0])
    #expect(phone.tracker.catalog.categories.map(\.name) == ["Mind"])
    #expect(phone.tracker.fitness.minutesToday == 0)
  }

  @Test func aBackupBringsBackAnAmountThatAnEarlierVersionsUndoCancelled() throws {
    try phone.pull(from: home)
    let set = try #require(try home.records().first { $0.field.hasPrefix("op/") })
    let stamp = Stamp(time: set.stamp.time, writer: set.stamp.writer + "~")
    let flag = "undone/" + set.field.dropFirst("op/".count)
    try phone.tracker.merge([Record(entity: set.entity, field: flag, value: .bool(true), stamp: stamp)])
    #expect(phone.amounts() == [0, 5, 0])
    _ = try restore(from: home, on: phone)
    #expect(phone.amounts() == [5, 5, 0])
  }
}

extension Device {
  /// How a habit shows, apart from what earlier days and the settings decide.
  fileprivate func standing(of id: HabitID) -> String {
    guard let habit = tracker.catalog.habit(id) else { return "gone" }
    let challenges = tracker.catalog.challenges.filter { $0.includes(id) }
    return "\(habit.name) \(habit.measure), deleted: \(habit.isDeleted), archived: \(habit.isArchived), "
      + "dormant: \(habit.isDormant(on: today)), in \(challenges.map(\.id))"
  }
}
