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
    for _ in 0..<25 { elsewhere.act(random) }
    let undo = try restore(from: elsewhere, on: here)
    let restored = try here.records()
    for _ in 0..<10 { here.act(random) }
    let since = try here.records().filter { !restored.contains($0) }
    let named = since.compactMap { PageKey(entity: $0.entity).habit }.filter {
      here.tracker.catalog.habit($0) != nil
    }

    _ = try here.tracker.takeBack(undo)
    let kept = try here.records()
    #expect(since.filter { !kept.contains($0) } == [])
    #expect(named.filter { here.tracker.catalog.habit($0) == nil } == [])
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
