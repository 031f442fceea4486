import EngineTestSupport
import NonZeroCore
import Testing

@Suite struct LimitTests {
  @Test(arguments: [
    (10, 10, Status.goal), (10, 11, .zero), (10, 10.001, .zero), (0, 0, .goal), (0, 0.001, .zero),
  ])
  func aLimitPassesAtItsNumberAndFailsAbove(limit: Amount, amount: Amount, status: Status) throws {
    let diary = try Diary("daily", .count(atMost: limit), "..")
    try diary.device.log(diary.id, .set(amount), on: .monday)
    #expect(diary.device.day(diary.id, .monday).status == status)
  }

  @Test(arguments: [
    ("daily", "2.1.", "GGGo", 3),
    ("daily", "..2", "GGo", 2),
    ("daily", "..3", "GGZ", 0),
    ("daily", ".3.s.", "GZGso", 1),
    ("weekdays", ".....9. .", "GGGGG-- o", 5),
  ])
  func aLimitIsKeptOnceTheDayIsOverAndBrokenAtOnce(
    schedule: String, days: String, statuses: String, streak: Int
  ) throws {
    let diary = try Diary(schedule, .count(atMost: 2), days)
    #expect(diary.statuses == statuses)
    #expect(diary.streak == streak)
  }

  @Test(arguments: [
    ("daily", "1111111 .", "GGGGZZZ o", 0),
    ("daily", "1111... .", "GGGGGGG o", 1),
    ("daily", "5.1.... .", "ZGZGGGG o", 0),
    ("daily", "....... 4", "GGGGGGG o", 1),
    ("daily", "....... 5", "GGGGGGG Z", 0),
    ("daily", ".......", "GGGGGGo", 0),
    ("daily", "4ssssss sssssss .", "Gssssss sssssss o", 1),
    ("weekdays", "11111.. .", "GGGGZ-- o", 0),
    ("weekdays", "3....2. .", "GGGGGZ- o", 0),
  ])
  func aWeeklyLimitJudgesTheTotal(schedule: String, days: String, statuses: String, weeks: Int) throws {
    let diary = try Diary(schedule, .count(atMost: 4, per: .week), days)
    #expect(diary.statuses == statuses)
    #expect(diary.streak == weeks)
  }

  @Test func aMonthlyLimitJudgesTheCalendarMonth() throws {
    let diary = try Diary("daily", .count(atMost: 4, per: .month), from: "2026-01-30", "22 221")
    #expect(diary.statuses == "GGG GZ")
    #expect(diary.report.score.periods.map(\.outcome) == [.met, .missed])
  }

  @Test func limitsStayOutOfTheBadgeThePointsAndTheFigures() throws {
    let diary = try Diary("daily", .count(atMost: 2), "1.1.")
    let tracker = diary.device.tracker
    #expect(diary.points == [0, 0, 0, 0])
    #expect(tracker.report(on: tracker.today).remaining == 0)
    #expect(tracker.statistics == Device().tracker.statistics)
  }
}
