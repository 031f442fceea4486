import EngineTestSupport
import NonZeroCore
import Testing

@Suite struct NameTests {
  @Test(arguments: [("Straße", "STRASSE"), ("Straße", "STRAẞE"), ("οδός", "ΟΔΌΣ"), ("Tai chi", " tai  CHI")])
  func everyPlaceKnowsANameInAnotherLetterCase(name: String, typed: String) throws {
    let device = Device()
    let id = try device.add(name, [.category(name)])
    var plan = ChallengePlan(days: 3, tasks: [[.name(typed)]])
    plan.details.name = name
    let challenge = try device.start(plan)

    #expect(device.habits(of: challenge) == [id])
    #expect(device.tracker.hasHabit(named: typed))
    #expect(device.tracker.catalog.category(named: typed)?.name == name)
    #expect(try device.tracker.catalog.challenge(matching: typed).id == challenge)
    #expect(try device.tracker.habit(matching: typed).id == id)
    try device.add(typed)
    #expect(device.tracker.namesakes.count == 1)
  }
}
