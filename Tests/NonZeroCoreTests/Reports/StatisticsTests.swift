import EngineTestSupport
import NonZeroCore
import Testing

@Suite struct StatisticsTests {
  private func tracker(_ required: String..., optional: String? = nil, schedule: String = "daily") throws
    -> Tracker
  {
    let device = Device()
    for days in required { _ = try Diary(schedule, on: device, days) }
    if let optional { _ = try Diary(schedule, [.optional(true)], on: device, optional) }
    return device.tracker
  }

  @Test func anyHabitMakesADayNonZeroButAllMakeItPerfect() throws {
    let figures = try tracker("yyy.y.yy", "yyyy.yy.").statistics
    #expect(figures.nonZeroStreak == 8)
    #expect(figures.perfectDays == 4)
    #expect(figures.perfectStreak == 1)
    #expect(figures.bestStreak == 3)
    #expect(figures.completed == 12)
    #expect(figures.average == 1.5)
  }

  @Test func daysWithNothingDueOrDoneArePassedOver() throws {
    let figures = try tracker("y.s.y.. .", schedule: "mon,wed,fri").statistics
    #expect(figures.nonZeroStreak == 2)
    #expect(figures.perfectStreak == 2)
    #expect(figures.consistency == 23)
  }

  @Test func optionalAndSkippedHabitsAreNotRequired() throws {
    let tracker = try tracker("yys.", "sys.", optional: "..y.")
    #expect(tracker.statistics.perfectDays == 2)
    #expect(tracker.statistics.perfectStreak == 2)
    #expect(tracker.statistics.nonZeroStreak == 3)
    #expect(tracker.report(on: tracker.today).remaining == 2)
  }

  @Test func theAverageStartsWithTheFirstEntry() throws {
    #expect(try tracker("..yy..").statistics.average == 0.5)
  }

  @Test(arguments: [
    ("y", 11), ("yyy.", 36), ("yyy..", 31), ("....y", 11), ("yy.y", 29), ("yyyyyyy yy", 100),
    ("yyyyyyy yyyyyyy ..", 95),
  ])
  func consistencyIsClampedAfterEachDay(days: String, consistency: Int) throws {
    #expect(try tracker(days).statistics.consistency == consistency)
  }

  @Test func consistencyLooksBackThirtyDays() throws {
    #expect(try tracker("yy" + String(repeating: "s", count: 29)).statistics.consistency == 11)
  }

  @Test func aDeletedHabitCountsNowhere() throws {
    let diary = try Diary("daily", "yy.y")
    try diary.device.perform(.delete(diary.id))
    #expect(diary.device.tracker.statistics == Device().tracker.statistics)
  }
}
