import CSQLite
import EngineTestSupport
import NonZeroArchives
import NonZeroCore
import NonZeroFormats
import Testing

@Suite struct LoopDatabaseTests {
  private let device = Device(on: "2026-03-04")
  private var habits: [Habit] { device.tracker.habits }

  /// 1767225600000 is 1 January 2026.
  private static let latest = """
    PRAGMA user_version = 25;
    CREATE TABLE Habits (id INTEGER PRIMARY KEY, name, question, description, position, archived, color, type,
      freq_num, freq_den, target_type, target_value REAL, unit, reminder_hour, reminder_min, reminder_days, uuid);
    CREATE TABLE Repetitions (id INTEGER PRIMARY KEY, habit, timestamp, value, notes);
    INSERT INTO Habits VALUES (0, 'Чай 🍵', 'How much?', '', 1, 1, 19, 1, 1, 1, 0, 2.5, 'l', NULL, 0, 127, 'a'),
      (7, 'Swim', '', 'Lake', 0, 0, 99, 0, 2, 7, 0, 100, '', 6, 30, 124, 'b');
    INSERT INTO Repetitions (habit, timestamp, value, notes) VALUES
      (0, 1767225600000, 80000, NULL), (0, 1767312000000, 3, 'ill'), (0, 1767398400000, -1, 'forgot'),
      (7, 1767225600000, 2, NULL), (7, 1767225600000, 0, NULL), (7, 1767312000000, 1, NULL),
      (9, 1767225600000, 2, NULL), (7, NULL, 2, NULL);
    """

  private func database(_ sql: String) throws -> [UInt8] {
    var handle: OpaquePointer?
    sqlite3_open(":memory:", &handle)
    defer { sqlite3_close(handle) }
    try #require(sqlite3_exec(handle, sql, nil, nil, nil) == SQLITE_OK)
    var size: sqlite3_int64 = 0
    let bytes = sqlite3_serialize(handle, "main", &size, 0)
    defer { sqlite3_free(bytes) }
    return Array(UnsafeBufferPointer(start: bytes, count: Int(size)))
  }

  @discardableResult
  private func take(_ bytes: [UInt8]) throws -> ImportPlan {
    let plan = try InputFile(bytes: bytes).read(options: ImportOptions()).plan(for: device.tracker)
    try device.tracker.merge(plan.records)
    return plan
  }

  @Test func theLatestSchemaBringsEverything() throws {
    let plan = try take(try database(Self.latest))
    #expect(
      device.logs == ["Swim: 2026-01-01=1", "Чай 🍵: 2026-01-01=80 2026-01-02=skip(ill) 2026-01-03=0(forgot)"])
    let (swim, tea) = (habits[0], habits[1])
    #expect(swim.details.reminders.map(\.description) == ["06:30 weekdays"] && tea.details.reminders.isEmpty)
    #expect(swim.rules.last.schedule == .rolling(times: 2, days: 7) && swim.rules.last.target.goal == nil)
    #expect(tea.rules.last.target.goal == 2.5 && tea.details.unit == "l" && tea.isArchived)
    #expect(habits.map { $0.details.notes + $0.details.color.hex } == ["Lake#d32f2f", "How much?#aaaaaa"])
    #expect(plan.remarks.all.map(\.count) == [2, 1, 1, 1])
    #expect(plan.remarks.all.contains { $0.text.hasPrefix("Reminders in quiet hours") })
  }

  @Test(arguments: [(9, -16_742_021, "#00897b"), (14, 5, "#00897b"), (20, 12, "#aaaaaa"), (21, 5, "#afb42b")])
  func coloursFollowTheSchemaAndARowWithoutAValueIsDone(schema: Int, color: Int, hex: String) throws {
    try take(
      try database(
        """
        PRAGMA user_version = \(schema);
        CREATE TABLE habits (Id INTEGER PRIMARY KEY, color, freq_den, freq_num, name, position, reminder_hour, reminder_min);
        CREATE TABLE repetitions (Id INTEGER PRIMARY KEY, timestamp, habit);
        INSERT INTO habits VALUES (1, \(color), 1, 1, 'Walk', 0, 7, 0);
        INSERT INTO repetitions VALUES (1, 1767225600000, 1);
        """))
    #expect(device.logs == ["Walk: 2026-01-01=1"] && habits[0].details.color.hex == hex)
    #expect(habits[0].details.reminders.map(\.description) == ["07:00"])
  }

  @Test(arguments: [
    "CREATE TABLE Habits (id, position); CREATE TABLE Checkins (id)",
    """
    CREATE TABLE Habits (id, position);
    CREATE VIEW Repetitions AS WITH RECURSIVE n(x) AS (SELECT 1 UNION ALL SELECT x FROM n) SELECT x FROM n
    """,
  ])
  func anotherDatabaseIsRefused(sql: String) throws {
    let bytes = try database(sql)
    #expect(throws: ArchiveError.unknownDatabase) { try take(bytes) }
  }

  @Test func aDamagedDatabaseIsRefusedOrReadButNeverTraps() throws {
    let whole = try database(Self.latest)
    #expect(throws: ArchiveError.self) { try take(Array(whole.dropLast(4096))) }
    let random = SeededRandom(seed: 1)
    let accepted = (0..<60).count { _ in
      var bytes = whole
      for _ in 0..<40 { bytes[random.index(in: bytes)] = UInt8(random.number(in: 0...255)) }
      return (try? InputFile(bytes: bytes).read(options: ImportOptions())) != nil
    }
    #expect((1..<60).contains(accepted))
  }

  // MARK: Samples

  @Test(.enabled(if: Samples.areHere)) func theSampleOfSchema12() throws {
    #expect(try take(try Samples.bytes("loop/loop.db")).preview.entries == 164)
    #expect(
      habits.map { "\($0.name) \(device.report($0.id).score.completed) \($0.rules.last.schedule)" } == [
        "Wake up early 33 3/7days", "brush teeth 21 3/7days", "Sleep early 2 1/5days", "Vegan 15 daily",
        "Sport 12 daily", "I love you 13 daily", "Vegan 43 daily", "Sport 12 daily", "I love you 13 daily",
      ])
    #expect(habits.map(\.details.color.hex) == (0..<9).map { $0 < 6 ? "#00897b" : "#e64a19" })
    #expect(habits.allSatisfy { $0.details.reminders.isEmpty })
    #expect(
      ["2016-03-14", "2016-03-16", "2016-03-17"].map { device.day(habits[0].id, $0 as Day).amount } == [
        1, 1, 0,
      ])
  }

  @Test(.enabled(if: Samples.areHere)) func theSampleOfSchema22() throws {
    try take(try Samples.bytes("loop/022.db"))
    #expect(
      device.logs == ["Work out: 2020-01-01=1", "Test:"] && habits[0].details.notes == "Did you work out?")
    #expect(habits[0].details.reminders.map(\.description) == ["18:00 wed,thu,fri,sat"])
  }

  @Test(.enabled(if: Samples.areHere)) func theSampleOfSchema19HasNoCheckInsDespiteItsCaches() throws {
    try take(try Samples.bytes("loop/test-2017.db"))
    let names = [
      "Wake up early", "Journal", "Track time", "Meditate", "Exercise", "Read books", "Learn French",
      "Play chess",
    ]
    #expect(device.logs == names.map { $0 + ":" } && habits[0].details.color.hex == "#00897b")
    #expect(habits.flatMap(\.details.reminders).map(\.description) == ["08:00"])
  }
}
