import EngineTestSupport
import NonZeroCore
import Testing

@Suite struct ChallengeDayTests {
  @Test(arguments: [
    (-2, 0, "notStarted"), (0, 1, "inProgress"), (30, 31, "inProgress"), (40, 31, "completed"),
  ])
  func daysCountFromOneAndStopAtTheLength(offset: Int, day: Int, status: String) throws {
    let device = Device(on: .monday - 2)
    let id = try device.start(ChallengeTemplate.thirtyOneModified.plan, on: .monday)
    device.go(to: .monday + offset)
    let json = device.report(id).listJSON
    #expect([json["day"], json["daysRemaining"], json["length"]] == [JSON(day), JSON(31 - day), JSON(31)])
    #expect(json["status"].string == status)
    #expect(device.report(id).progress == Double(day) / 31)
  }

  @Test func seventyFiveHardCompletesWithItsLastTask() throws {
    let attempt = try Attempt(ChallengeTemplate.seventyFiveHard.plan, String(repeating: "y", count: 74) + ".")
    let habits = attempt.device.habits(of: attempt.id)
    #expect(habits.count == 6 && attempt.badge == 6)
    for habit in habits {
      #expect(attempt.report.status == .inProgress)
      try attempt.device.log(habit)
    }
    let report = attempt.report
    #expect(report.status == .completed && report.endDay == .monday + 74)
    #expect([report.streak.current, report.completeDays, report.consistency] == [75, 75, 100])
    #expect(report.breakdown.map(\.completed) == [150, 75, 75, 75, 75])
  }

  @Test(arguments: [(true, "Cxxxo"), (false, "CC-xo")])
  func strictAsksForGoalsAndCountsASkipAsAMiss(strict: Bool, results: String) throws {
    let attempt = try Attempt(ChallengePlan(days: 9, strict: strict, tasks: [.effort]), "yks..")
    #expect(attempt.results == results)
    #expect(attempt.report.needsAnswer == strict)
  }

  @Test func figuresCountCompleteDays() throws {
    let attempt = try Attempt(ChallengePlan(days: 9, tasks: [[], []]), "yyy.yy.")
    try attempt.device.log(attempt.habit, on: .monday + 3)
    let report = attempt.report
    #expect([report.streak.current, report.streak.longest, report.completeDays] == [2, 3, 5])
    #expect(report.consistency == 11 + 12 + 13 - 5 + 11 + 12)
    #expect(report.completionRate == Rate(hits: 11, judged: 12))
    #expect(report.trend(weekStart: .monday).points.map(\.value) == [1, 1, 1, 0.5, 1, 1, nil])
  }

  @Test func aStrictChallengeNeverFailsByItselfAndCompletesOnceFilledIn() throws {
    let attempt = try Attempt(ChallengePlan(days: 3, strict: true, tasks: [.count(goal: 10)]), "y4s......")
    #expect(attempt.report.status == .inProgress && attempt.report.day == 3)
    let change = try attempt.perform(ChallengeCommand.fillIn)
    #expect(attempt.results == "CCC" && attempt.report.status == .completed)
    try attempt.device.perform(.undo(change.undo))
    #expect(attempt.results == "Cxx" && attempt.device.day(attempt.habit, .monday + 1).amount == 4)
  }

  @Test func fillingInInventsNoReadingAndMendsNoLimit() throws {
    let attempt = try Attempt(
      ChallengePlan(days: 3, strict: true, tasks: [.count(atMost: 1), .reading]), "..")
    try attempt.device.log(attempt.habit, .set(2), on: .monday)
    #expect(try attempt.perform(ChallengeCommand.fillIn).records.isEmpty)
  }

  @Test func someoneUnderWayCanHaveTheirEarlierDaysFilledIn() throws {
    let device = Device(on: .monday + 44)
    let id = try device.start(ChallengeTemplate.seventyFiveHard.plan, on: .monday, fillingIn: true)
    let report = device.report(id)
    #expect([report.day, report.streak.current, report.days[44].done] == [45, 44, 0])
  }

  @Test(arguments: [
    ("weekdays", "yyyyy..y.", "CCCCC--Co"), ("weekends", "s....ys.", "-----Cx-"),
    ("2/week", "y.......", "C-----x-"), ("once", ".y.", "-C-"),
  ])
  func aDayAsksOnlyForWhatIsDue(schedule: String, days: String, results: String) throws {
    let plan = ChallengePlan(days: 20, strict: true, tasks: [[.schedule(try Schedule(typed: schedule))]])
    #expect(try Attempt(plan, days).results == results)
  }

  @Test func aLimitIsKeptOnlyOnceTheDayIsOver() throws {
    let attempt = try Attempt(ChallengePlan(days: 3, tasks: [.count(atMost: 2)]), ".31")
    #expect(attempt.results == "Cxo" && attempt.report.status == .inProgress)
    try attempt.write(".")
    #expect(attempt.results == "CxC" && attempt.report.status == .completed)
  }

  @Test func whatCannotBeAChallengeIsRefused() throws {
    var fast = ChallengeTemplate.waterFasting.plan
    fast.details.length = 31
    let refusals: [(ChallengePlan, Refusal)] = [
      (fast, .challenge(.lengthOutOfRange(1...30))),
      (ChallengePlan(days: 0), .challenge(.lengthOutOfRange(1...365))),
      (ChallengePlan(days: 366), .challenge(.lengthOutOfRange(1...365))),
      (ChallengePlan(days: 5, tasks: []), .challenge(.noTasks)),
      (ChallengePlan(days: 5, tasks: [[.name("Run")], [.name("run")]]), .challenge(.repeatedTask("run"))),
      (ChallengePlan(days: 5, tasks: [[], [.measure(.checklist)]]), .noItems),
    ]
    let device = Device()
    for (plan, refusal) in refusals { #expect(throws: refusal) { try device.start(plan) } }
    #expect(try device.records().isEmpty)
  }

  @Test func aChallengeDoesNotRunBesideItself() throws {
    var plan = ChallengeTemplate.waterFasting.plan
    let attempt = try Attempt(plan)
    let device = attempt.device
    plan.details.name = "WATER  fasting"
    for day in [Day.monday - 2, .monday, .monday + 2] {
      #expect(throws: Refusal.challenge(.alreadyRunning("Water Fasting"))) { try device.start(plan, on: day) }
    }
    try device.start(plan, on: .monday + 3)
    try attempt.perform(ChallengeCommand.fail)
    try device.start(plan)
    plan.details.name = "With Sam"
    try device.start(plan)
    #expect(device.tracker.catalog.challenges.count == 4)
  }
}
