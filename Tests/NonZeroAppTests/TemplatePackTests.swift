import NonZeroCore
import Testing

@testable import NonZeroApp

@Suite struct TemplatePackTests {
  private func open(_ pack: String, on phone: Phone) throws {
    phone.open("#/habits/templates")
    try phone.tap(try phone.row(pack).children[0])
  }

  @Test func everyPackCanBeAddedWhole() throws {
    let phone = try Phone.listing()
    for pack in Words.templatePacks {
      try open(pack.name, on: phone)
      try phone.tap("Add \(pack.habits.count) habits")
    }
    #expect(phone.rowNames == Words.templatePacks.flatMap { $0.habits.map(\.name) })
    #expect(phone.app.tracker.catalog.categories.map(\.name) == Words.templatePacks.map(\.name))
  }

  @Test func oneTapOnAnyTemplateIsNonZeroOrHalfwayThere() {
    for template in Words.templatePacks.flatMap(\.habits) {
      let step = template.step.map { Amount($0) } ?? template.measure.usualStep
      #expect(step + step >= Amount(template.minimum ?? 0), "\(template.name)")
    }
  }

  @Test func onlyTheChosenHabitsAreAddedAndOneUndoTakesThemBack() throws {
    let phone = try Phone.listing()
    try open("Workout", on: phone)
    let squats = "🦵 Squats Every day · at least 5 · goal 30"
    let run = "🏃 Run 3 times a week · at least 5 · goal 20 min"
    try phone.tap(squats, run, run, "Add 3 habits")
    #expect(phone.rowNames == ["Push-ups", "Walk", "Run"])

    try phone.tap("Undo")
    #expect(phone.rowNames.isEmpty && phone.app.tracker.catalog.categories.isEmpty)
  }

  @Test func aHabitThatIsThereAlreadyIsNotAddedAgain() throws {
    let phone = try Phone.listing("drink WATER")
    try open("Eat well", on: phone)
    #expect(phone.text.contains("Drink water You already have this one"))
    try phone.tap("Add 2 habits", "Templates")
    #expect(try phone.row("Eat well").text.contains("You have them all"))

    try open("Eat well", on: phone)
    #expect(try phone.find("Nothing to add")["disabled"] != nil)
  }
}
