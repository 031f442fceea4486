import EngineTestSupport
import NonZeroCore
import Testing

/// What only means to raise a day, after another device has set that day offline.
@Suite struct RaisingTests {
  private let phone = Device()
  private let laptop: Device
  private let steps: HabitID

  init() throws {
    steps = try phone.link("steps", .count(goal: 6000))
    laptop = try phone.twin()
  }

  private func setEarlierOnTheLaptop(_ amount: Amount) throws {
    try laptop.log(steps, .set(amount))
    phone.go(to: phone.tracker.now.moved(to: phone.tracker.now.milliseconds + 60_000))
  }

  private func amountsAfterSyncing() throws -> [Amount] {
    try phone.sync(with: laptop)
    return [phone, laptop].map { $0.day(steps).amount }
  }

  @Test(arguments: [(8000, 8500), (3000, 5500)] as [(Amount, Amount)])
  func plusStartsFromTheLargerOfTheMeasuredAndTheSetAmount(set: Amount, sum: Amount) throws {
    try setEarlierOnTheLaptop(set)
    try phone.receive(5000, of: .steps)
    try phone.log(steps, .add(500))
    #expect(try amountsAfterSyncing() == [sum, sum])
  }

  @Test(arguments: [(8000, 8000), (3000, 6000)] as [(Amount, Amount)])
  func yesLowersNoAmount(set: Amount, result: Amount) throws {
    try setEarlierOnTheLaptop(set)
    try phone.log(steps, .yes)
    #expect(try amountsAfterSyncing() == [result, result])
  }

  @Test func aLaterAmountStillWins() throws {
    try phone.log(steps, .yes)
    laptop.go(to: laptop.tracker.now.moved(to: laptop.tracker.now.milliseconds + 60_000))
    try laptop.log(steps, .set(100))
    #expect(try amountsAfterSyncing() == [100, 100])
  }
}
