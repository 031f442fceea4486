import NonZeroCore
import Testing

@testable import NonZeroApp

@Suite struct UndoingAnAdditionTests {
  let phone = Phone()

  private var deleted: [String] { phone.app.habits(on: .deleted).map(\.name) }

  private func undoFromTheMenu() throws { try phone.tap("More for this day", "Undo: Added Journal") }

  @Test func aHabitLeavesNothingBehindThoughItsLogWasUndoneToo() throws {
    try phone.tap("Journal", "Journal: No. Change", "Undo")
    try undoFromTheMenu()
    phone.relaunch()
    #expect(phone.app.tracker.catalog.habits.isEmpty)
  }

  @Test func aPackAndAChallengeLeaveNothingBehind() throws {
    phone.open("#/habits/templates")
    try phone.tap(try #require(phone.screen.descendants.first { $0.classes == ["row-main"] }))
    try phone.tap("Add 4 habits", "Undo")
    phone.open("#/challenges/new/75-hard")
    try phone.tap("Start", "Undo")
    #expect(phone.app.tracker.catalog.habits.isEmpty && phone.app.tracker.catalog.categories.isEmpty)
  }

  @Test func whatAnotherTabLoggedWaitsInRecentlyDeleted() throws {
    try phone.tap("Journal")
    try phone.given(.log(phone.app.tracker.habits[0].id, on: phone.app.today, .yes))
    try phone.tap("Undo")
    #expect(deleted == ["Journal"])
  }

  @Test func aPairedDeviceErasesOnlyAtOnce() throws {
    let server = try HomeServer()
    try server.pair(phone)
    try phone.tap("Journal", "Undo")
    #expect(deleted.isEmpty)
    try phone.tap("Journal")
    phone.wait(minutes: 1)
    try undoFromTheMenu()
    #expect(deleted == ["Journal"])
  }
}
