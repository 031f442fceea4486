import Testing

@testable import NonZeroStore

struct ConnectionTests {
  private let scratch = Scratch()

  @Test func aStatementThatIsUsedAgainKeepsNeitherItsValuesNorItsPlace() throws {
    try scratch.commit(history)
    let connection = try scratch.connect()
    let sql = "SELECT seq FROM records WHERE seq > coalesce(?, 0) ORDER BY seq"
    try connection.prepare(sql).visit([.integer(2)]) { _ in false }

    #expect(try connection.prepare(sql).rows { $0.integer(0) } == [1, 2, 3, 4])
  }

  @Test func aStatementCanRunWithinItself() throws {
    let connection = try scratch.open().database.connection
    let sql = "VALUES (1), (2)"

    #expect(try connection.prepare(sql).rows { _ in try connection.integer(sql) } == [1, 1])
  }

  @Test func onlyATokensLastUseIsWrittenWithoutWaitingForTheDisk() throws {
    let store = try AccessStore(folder: scratch.folder, access: .write)
    let token = Token(id: "a", profile: .standard, name: "Phone", isReadOnly: false, createdAt: 1)
    try store.add(token, hash: [1])
    try store.noteUse(of: token, at: 7)
    #expect(try store.token(withHash: [1])?.lastUsedAt == 7)
    #expect(try store.database.connection.integer("PRAGMA synchronous") == 2)

    try store.database.connection.execute("PRAGMA query_only = ON")
    #expect(cause { try store.noteUse(of: token, at: 8) } == .readOnly)
    #expect(try store.database.connection.integer("PRAGMA synchronous") == 2)
  }

  @Test(arguments: [("", 1, ["catalog"]), ("catalog", 1_000_000, ["entry/read/2025", "entry/read/2026"])])
  func keysAreListedOnlyUntilTheirPagesFillABatch(after key: String, bytes: Int, keys: [String]) throws {
    try scratch.commit(history)

    #expect(try PageTable(database: scratch.connect()).keys(after: key, filling: bytes).map(\.text) == keys)
  }
}
