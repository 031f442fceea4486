import NonZeroCore
import Testing

@testable import NonZeroApp

struct HealthTests {
  let phone = Phone()

  /// Stores measurements as another tab would, once the server has sent them.
  private func givenMeasurements(_ fill: (inout HealthData, Day) -> Void) throws {
    var other = Tracker(seed: 99, now: phone.app.tracker.now)
    try other.merge(pages: phone.app.tracker.library.pages)
    var data = HealthData(now: other.now)
    fill(&data, other.today)
    let pages = Page.pages(of: try other.takeIn(data, from: .shortcut).change.records)
    phone.storedPages += pages.map { ($0.key.text, $0.bytes) }
    phone.send("pages", attachments: pages.map(\.bytes))
  }

  private func run(minutes: Int64, hoursAgo: Int64) -> Workout {
    let start = phone.milliseconds - hoursAgo * 3_600_000
    return Workout(
      type: WorkoutType(known: "running")!, source: "Watch", start: start, end: start + minutes * 60_000,
      isOutdoors: true)!
  }

  @Test func aLinkedHabitShowsWhatHealthMeasuredAndAddsToIt() throws {
    phone.open("#/new")
    try phone.type("Walk", into: "Name")
    try phone.tap("Count", "More options")
    try phone.select("Steps", in: "Fill in from Health")
    #expect(phone.text.contains("import Health’s export afterwards"))
    try phone.tap("Save")
    try givenMeasurements { $0.add(total: Amount(5000), of: .steps, on: $1) }
    phone.relaunch()
    #expect(try phone.card("Walk").text.contains("from Health"))
    #expect(!phone.has("Take 1 (steps) from Walk"))

    try phone.tap("Add 1 (steps) to Walk")
    #expect(try phone.day(of: "Walk").amount == Amount(5001))
    #expect(try !phone.card("Walk").text.contains("from Health"))
    #expect(phone.has("Take 1 (steps) from Walk"))
    try phone.openSheet(of: "Walk")
    #expect(phone.text.contains("Health measured 5,000 steps"))
  }

  @Test func theEditorLinksOneAppAndRefusesAUnitThatHealthLacks() throws {
    let id = try phone.givenHabit("Push-ups", .measure(.count), .unit("reps"))
    phone.open("#/habit/\(id)/edit")
    try phone.tap("More options")
    try phone.select("Workouts", in: "Fill in from Health")
    try phone.select("One app, such as PushFit", in: "Which workouts")
    try phone.tap("Save")
    #expect(phone.text.contains("Health cannot give workouts in “reps”"))
    try phone.tap("Time", "Save")
    #expect(try phone.day(of: "Push-ups").rules.health == .workoutsFrom("PushFit"))
  }

  @Test(arguments: [(Words.fromToday, 0), (Words.fromTheStart, 25)])
  func aHabitLinkedLaterShowsWhatWasKeptFromTheChosenDay(choice: String, yesterday: Int) throws {
    let id = try phone.givenHabit("Run", .measure(.duration), .start(Day("2026-03-01")!))
    try givenMeasurements { data, _ in data.add(run(minutes: 25, hoursAgo: 24)) }
    phone.open("#/habit/\(id)/edit")
    try phone.tap("More options")
    try phone.select("Workouts", in: "Fill in from Health")
    try phone.select("Running", in: "Which workouts")
    try phone.tap("Save", choice)
    #expect(try phone.day(of: "Run", "2026-03-03").amount == Amount(yesterday))
  }

  @Test func anUnpairedAppSaysThatTheExportNeedsTheProgram() throws {
    phone.open("#/fitness")
    try phone.choose(file: Array("<!DOCTYPE HealthData [".utf8), for: "Import Health’s export")
    #expect(phone.text.contains("Pair this device with your NonZero server"))
  }

  @Test func theFitnessPageShowsTodayTheWeekWorkoutsAndWhenDataCame() throws {
    phone.open("#/settings")
    try phone.tap("Apple Health")
    #expect(phone.text.contains("Nothing has come from Health yet"))
    try phone.givenHabit("Move", .measure(.duration), .goal(Amount(40)), .health(.metric(.exercise)))
    try givenMeasurements { data, today in
      data.add(total: Amount(12), of: .exercise, on: today)
      data.add(run(minutes: 25, hoursAgo: 24))
    }
    phone.wait(hours: 2)
    phone.open("#/progress")
    try phone.tap("Fitness")
    for expected in ["12 of 40 min", "37 min in all", "Running 2026-03-03", "2026-03-04, 12:00", "Move"] {
      #expect(phone.text.contains(expected))
    }
  }
}
