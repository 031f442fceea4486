import NonZeroCore
import Testing

@testable import NonZeroCommandLine

struct HabitTests {
  private let shell = Shell()

  @Test func everyOptionReachesTheHabit() throws {
    try shell.run(
      "add Piano --measure duration --min 10m --goal 1h30 --max 2:00 --step 0.25h --per week --schedule weekdays"
        + " --category Music --points 7 --multiplier 1,5 --reward 2 --optional --pin --emoji 🎹"
        + " --color 2B8A3E --notes Scales --from yesterday")
    let (details, rules) = try stored("Piano")

    #expect(
      [rules.target.minimum, rules.target.goal, rules.points.maximum] == [10, 90, 120].map(Amount.init))
    #expect([rules.points.value, rules.points.multiplier, rules.points.reward].map(\.double) == [7, 1.5, 2])
    #expect(rules.target.period == .week && rules.schedule == .days(.workweek) && rules.isOptional)
    #expect([details.emoji, details.color.hex, details.notes] == ["🎹", "#2b8a3e", "Scales"])
    #expect(details.step == Amount(15) && details.isPinned && details.start == Day("2026-03-03"))
    #expect(try shell.json("list").each("category") == ["Music"])
  }

  @Test func noneAndTheOppositeFlagsClear() throws {
    try shell.run(
      "add Run --measure count --min 1 --goal 2 --max 3 --step 2 --unit km --category Body --emoji 🏃"
        + " --per week --optional --pin",
      "edit Run --min none --goal None --max none --step none --unit none --category none --emoji none"
        + " --per day --required --unpin")
    let (details, rules) = try stored("Run")

    #expect(rules == Rules())
    #expect(details.unit + details.emoji == "" && details.category == nil)
    #expect(details.customStep == nil && !details.isPinned)
  }

  @Test func theHabitsNewMeasureDecidesHowTargetsAreRead() throws {
    try shell.run("add Piano")

    #expect(shell.attempt("edit Piano --measure count --goal 1h").status == 1)
    #expect(try shell.run("edit Piano --measure duration --goal 1h").contains("goal 1h ·"))
    #expect(try shell.run("edit Piano --goal 1:15").contains("goal 1h 15m ·"))
    #expect(try shell.run("add Sketch --measure duration").contains(": no goal ·"))
  }

  @Test func anEditHoldsFromItsDay() throws {
    try shell.run("add Sit --measure count --goal 3 --from 2026-03-02")
    for day in 2...4 { try shell.run("log Sit 3 --on 2026-03-0\(day)") }

    try shell.run("edit Sit --goal 10")
    #expect(try shell.json("show Sit")["days"].each("status") == ["goal", "goal", "minimum"])
    try shell.run("edit Sit --goal 10 --from yesterday --start 2026-03-01")
    #expect(try shell.json("show Sit")["days"].each("status") == ["zero", "goal", "minimum", "minimum"])
  }

  @Test(arguments: [
    ("", "90"), ("kinda", "60"), ("no", "0"), ("2,5", "2.5"), ("+5", "65"), ("-5", "55"), ("-.5", "59.5"),
    ("1h30", "90"), ("+1:30", "150"), ("-0h30", "30"), ("-1h30", "0"),
  ])
  func amountsAreReadAsTyped(value: String, amount: String) throws {
    try shell.run("add Piano --measure duration --min 10 --goal 90", "log Piano 60")

    #expect(try shell.json("log piano \(value)")["amount"].text == amount)
    #expect(try shell.json("show piano")["days"].each("amount") == [amount])
  }

  @Test func aSkipKeepsTheAmountAndCanBeLifted() throws {
    try shell.run("add Read --measure count", "log Read 4")

    #expect(try shell.json("log Read skip")["status"].string == "skipped")
    #expect(try shell.run("log Read unskip") == "● Read, today: 4 · streak 1 day")
  }

  @Test func checklistItemsAreTickedByName() throws {
    try shell.run("add Night --measure checklist --item Floss --item Stretch --item Read")
    try shell.run("log Night --item floss --item read")

    #expect(try shell.run("log Night no --item Floss").hasSuffix("[ ] Floss\n  [ ] Stretch\n  [x] Read"))
  }

  @Test func namesakesAreToldApartByID() throws {
    let first = try #require(try shell.json("add Run")["id"].string)
    #expect(try shell.run("add run").contains("Another habit has this name"))

    let refusal = shell.attempt("log Run").errors
    #expect(try shell.json("list").each("id").allSatisfy(refusal.contains))
    #expect(try shell.json("log \(first)")["id"].string == first)
    #expect(try shell.run("archive \(first)").contains("`nonzero restore \(first)`"))
  }

  @Test func anArchivedHabitIsListedButNotPlanned() throws {
    #expect(try shell.run("add 'Long run'", "archive 'long run'").contains("`nonzero restore 'Long run'`"))
    #expect(try shell.json("list").each("archived") == ["true"])
    #expect(try shell.json("today")["habits"] == .array([]))

    #expect(try shell.json("restore 'Long run'")["archived"].bool == false)
  }

  @Test func aDeletedHabitComesBackWithItsEntriesEvenBesideANamesake() throws {
    try shell.run("add Run", "log Run", "delete Run")
    #expect(try shell.json("list") == .array([]))
    #expect(try shell.json("list --deleted").each("name") == ["Run"])
    #expect(shell.attempt("show Run").errors.contains("Recently deleted"))

    try shell.run("add Run", "restore Run")
    #expect(try shell.json("list").each("completed") == ["1", "0"])
  }

  @Test func deletingForeverErasesOnlyTheDeletedNamesake() throws {
    try shell.run("add Run", "log Run --note Secret", "delete Run", "add Run")

    #expect(try shell.json("delete Run --forever")["completed"].integer == 1)
    #expect(try shell.json("list --deleted") == .array([]))
    #expect(try shell.json("list").each("completed") == ["0"])
    #expect(try !shell.run("export").contains("Secret"))
  }

  private func stored(_ name: String) throws -> (HabitDetails, Rules) {
    let habit = try shell.tracker().habit(matching: name)
    return (habit.details, habit.rules.last)
  }
}
