import EngineTestSupport
import NonZeroCore
import Testing

@Suite struct ChallengeHabitTests {
  @Test func aNewHabitIsDueOnlyInsideItsChallenge() throws {
    let device = Device(on: .monday - 1)
    let id = try device.start(ChallengePlan(days: 2), on: .monday)
    let asked = (-1...2).map { device.tracker.report(on: .monday + $0) }
    #expect(asked.map(\.remaining) == [0, 1, 1, 0])
    #expect(asked.map(\.all.count) == [0, 1, 1, 0])
    #expect(device.report(id).status == .notStarted)
  }

  @Test(arguments: ["daily", "3/week", "2/3days"])
  func nothingIsLostAfterTheEnd(schedule: String) throws {
    let plan = ChallengePlan(days: 7, tasks: [[.schedule(try Schedule(typed: schedule))]])
    let attempt = try Attempt(plan, "yyyyyyy")
    let (streak, before) = (
      attempt.device.report(attempt.habit).score.streak, attempt.device.tracker.statistics
    )
    try attempt.write(String(repeating: ".", count: 20))
    let after = attempt.device.tracker.statistics
    #expect(attempt.device.report(attempt.habit).score.streak == streak)
    #expect([after.nonZeroStreak, after.perfectStreak, after.consistency] == [7, 7, before.consistency])
    #expect(attempt.statuses.suffix(20).allSatisfy { $0 == .rest } && attempt.badge == 0)
  }

  @Test func daysBetweenAttemptsAreRestAndAnExtraOneCounts() throws {
    let attempt = try Attempt(ChallengePlan(days: 9, strict: true), "y..")
    try attempt.perform(ChallengeCommand.fail)
    #expect(attempt.badge == 0)
    try attempt.write("y..")
    try attempt.restart()
    #expect(attempt.statuses == [.goal, .zero, .rest, .goal, .rest, .open])
  }

  @Test func aKeptHabitIsDueFromThatDay() throws {
    let attempt = try Attempt(ChallengePlan(days: 2, tasks: [[], []]), "yy..")
    try attempt.device.perform(.challenge(.keep([attempt.habit])))
    #expect(attempt.statuses == [.goal, .goal, .rest, .open] && attempt.badge == 1)
    #expect(attempt.report.habitsToKeep.map(\.name) == ["Task 2"])
    #expect(attempt.device.tracker.habits.map { $0.isRetired(on: .monday + 3) } == [false, true])
  }

  @Test func anExistingHabitHasTheChallengesTargetAndEarnsPointsOnce() throws {
    let device = Device()
    let read = try device.add("Read", .count(goal: 5))
    var plan = ChallengePlan(days: 3, strict: true)
    plan.tasks = [TaskPlan([.name("Read")] + .count(goal: 8), habit: read)]
    let attempt = try Attempt(plan, on: device, "85")
    #expect(attempt.results == "Co" && attempt.statuses == [.goal, .goal])
    #expect(device.tracker.habits.count == 1 && device.tracker.report(on: .monday).tally.points == 5)
    let shown = device.tracker.report(of: attempt.report.tasks[0], on: device.today)
    #expect(shown.goal == 8 && shown.status == .minimum && shown.streak == 2)

    try device.perform(.editHabit(read, [.goal(1)], from: .earliest))
    try attempt.write("...")
    #expect(attempt.results == "Cxx" && attempt.badge == 1)
  }

  @Test func entriesBeforeTheStartMeetNoQuotaOfTheChallenge() throws {
    let diary = try Diary("daily", "yyy.")
    var plan = ChallengePlan(days: 9)
    plan.tasks = [TaskPlan([.name("Habit"), .schedule(.quota(times: 2, .week))])]
    #expect(try Attempt(plan, on: diary.device, ".....").results == "---x-")
  }

  @Test func aNamesakeIsSharedIfItIsMeasuredAlikeAndNumberedIfNot() throws {
    let device = Device()
    try device.add("Weight", .effort)
    try device.start(ChallengeTemplate.thirtyOneModified.plan)
    try device.start(ChallengeTemplate.waterFasting.plan)
    let names = device.tracker.habits.map(\.name)
    #expect(names.count { $0.hasPrefix("Drink water") } == 1 && names.contains("Weight (2)"))
  }

  @Test func aDeletedHabitKeepsItsDaysAndIsAskedForNoMore() throws {
    let attempt = try Attempt(ChallengePlan(days: 9, strict: true, tasks: [[], []]), "yy.")
    try attempt.device.perform(.delete(attempt.habit))
    try attempt.device.log(attempt.device.habits(of: attempt.id)[1])
    try attempt.write("y")
    #expect(attempt.results == "CCCC" && attempt.report.days.map(\.asked) == [2, 2, 1, 1])
    try attempt.device.perform(.restore(attempt.habit))
    #expect(attempt.results == "CCxo")
  }

  @Test(arguments: [(true, "Cxo"), (false, "C--")])
  func archivedDaysAreSkipped(strict: Bool, results: String) throws {
    let attempt = try Attempt(ChallengePlan(days: 9, strict: strict), "y")
    try attempt.device.perform(.archive(attempt.habit))
    try attempt.write("..")
    #expect(attempt.results == results)
    #expect(try attempt.perform(ChallengeCommand.fillIn).records.isEmpty)
  }

  @Test func aRestartLeavesOutHabitsThatWerePutAway() throws {
    let attempt = try Attempt(ChallengePlan(days: 9, strict: true, tasks: [[], [], []]), "y.")
    let habits = attempt.device.habits(of: attempt.id)
    try attempt.device.perform(.archive(habits[0]), .delete(habits[1]))
    try attempt.restart()
    #expect(attempt.device.habits(of: attempt.id) == [habits[2]])
  }

  @Test func noMoreThanTheChallengeAsksIsSuggested() throws {
    let attempt = try Attempt(ChallengeTemplate.waterFasting.plan, "1.")
    #expect(attempt.device.day(attempt.habit).suggestion == nil)
    try attempt.device.perform(.challenge(.keep([attempt.habit])))
    #expect(attempt.device.day(attempt.habit).suggestion == 2)
  }

  @Test func movingAChallengeEarlierMakesItsHabitsDue() throws {
    let device = Device()
    let id = try device.start(ChallengePlan(days: 2), on: .monday + 5)
    try device.perform(.challenge(.move(id, to: .monday)))
    #expect([0, 1, 5].map { device.tracker.report(on: .monday + $0).remaining } == [1, 1, 0])
    #expect(throws: Refusal.challenge(.hasStarted("Sprint"))) {
      try device.perform(.challenge(.move(id, to: .monday + 1)))
    }
  }

  @Test(arguments: [(true, ".", 1), (true, "4", 1), (true, "y", 0), (true, "s", 0), (false, "4", 0)])
  func theBadgeCountsATaskUntilItsChallengeIsContent(strict: Bool, day: String, badge: Int) throws {
    let plan = ChallengePlan(days: 9, strict: strict, tasks: [.count(goal: 10), .count(atMost: 9)])
    let attempt = try Attempt(plan)
    let value: LogValue? = ["4": .set(4), "y": .yes, "s": .skip][day]
    if let value { try attempt.device.log(attempt.habit, value) }
    #expect(attempt.badge == badge)
    #expect(attempt.device.tracker.report(on: .monday).json["remaining"] == JSON(badge))
  }

  @Test func theBadgeCountsAHabitOnceThoughTwoChallengesAskMoreThanItsOwnGoal() throws {
    let device = Device()
    let read = try device.add("Read", .count(goal: 5))
    var plan = ChallengePlan(days: 3, strict: true, tasks: [[.name("Read")] + .count(goal: 8)])
    let attempt = try Attempt(plan, on: device, "5")
    plan.details.name = "Another"
    try device.start(plan)
    #expect(attempt.badge == 1)
    try device.log(read, .set(8))
    #expect(attempt.badge == 0)
  }
}
