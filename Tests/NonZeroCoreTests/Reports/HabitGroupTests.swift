import EngineTestSupport
import NonZeroCore
import Testing

@Suite struct HabitGroupTests {
  @Test func pinnedHabitsLeadAndThoseWithoutACategoryComeLast() throws {
    let device = Device()
    try device.add("Floss")
    try device.add("Read", [.category("Mind")])
    try device.add("Run", [.category("Body"), .pinned(true)])
    try device.add("Write", [.category("Mind")])
    let catalog = device.tracker.catalog
    let groups = catalog.groups(of: device.tracker.report(on: .monday).all)
    #expect(groups.map(\.heading) == [.pinned, .category(catalog.categories[0]), .other])
    #expect(groups.map { $0.items.map(\.habit.name) } == [["Run"], ["Read", "Write"], ["Floss"]])
  }
}
