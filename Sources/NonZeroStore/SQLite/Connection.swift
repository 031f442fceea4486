import CSQLite

/// An open SQLite database, for one thread at a time. It closes when the last reference to it goes.
final class Connection {
  enum Mode: String {
    case readWrite = "mode=rw"
    case readOnly = "mode=ro"
    /// Takes no locks and makes no files, so the caller must make sure that nobody wrote meanwhile.
    case unlocked = "immutable=1"
    /// Starts empty, and never touches the path.
    case memory = "mode=memory"
  }

  let handle: OpaquePointer
  let path: String
  /// By their SQL, which is always a fixed text. Compiling a statement costs more than running it.
  private var idleStatements: [String: OpaquePointer] = [:]

  /// - Parameter path: Absolute. The file is never created here, because SQLite would let others read it.
  init(path: String, mode: Mode) throws {
    var opened: OpaquePointer?
    let address = "file://\(Self.escaped(path))?\(mode.rawValue)"
    let flags = SQLITE_OPEN_READWRITE | SQLITE_OPEN_URI | SQLITE_OPEN_NOMUTEX
    let code = sqlite3_open_v2(address, &opened, flags, nil)
    guard code == SQLITE_OK, let opened else {
      defer { sqlite3_close(opened) }
      throw StoreError(StoreError.Cause(lastFailureOf: opened), at: path)
    }
    handle = opened
    self.path = path
  }

  deinit {
    for statement in idleStatements.values { sqlite3_finalize(statement) }
    sqlite3_close_v2(handle)
  }

  var lastFailure: StoreError { StoreError(StoreError.Cause(lastFailureOf: handle), at: path) }

  var isInTransaction: Bool { sqlite3_get_autocommit(handle) == 0 }

  /// The rows that this connection has changed since it was opened.
  var changeCount: Int { Int(sqlite3_total_changes(handle)) }

  var hasMoved: Bool {
    var hasMoved: Int32 = 0
    sqlite3_file_control(handle, "main", SQLITE_FCNTL_HAS_MOVED, &hasMoved)
    return hasMoved != 0
  }

  /// Runs any number of statements that take no values.
  func execute(_ sql: String) throws {
    guard sqlite3_exec(handle, sql, nil, nil, nil) == SQLITE_OK else { throw lastFailure }
  }

  func prepare(_ sql: String) throws -> Statement { try Statement(sql, on: self) }

  func borrowStatement(_ sql: String) throws -> OpaquePointer {
    if let idle = idleStatements.removeValue(forKey: sql) { return idle }
    var prepared: OpaquePointer?
    guard sqlite3_prepare_v2(handle, sql, -1, &prepared, nil) == SQLITE_OK, let prepared else {
      throw lastFailure
    }
    return prepared
  }

  func giveBack(_ statement: OpaquePointer, of sql: String) {
    if let spare = idleStatements.updateValue(statement, forKey: sql) { sqlite3_finalize(spare) }
  }

  /// The first column of the first row.
  func integer(_ sql: String) throws -> Int? {
    try prepare(sql).rows { $0.integer(0) }.first
  }

  /// Keeps all that `work` wrote, or none of it.
  func transaction<Value>(writing: Bool, _ work: () throws -> Value) throws -> Value {
    // A writer takes the lock before it reads, so what it decides on is still true when it commits.
    try prepare(writing ? "BEGIN IMMEDIATE" : "BEGIN").run()
    defer {
      if isInTransaction { try? execute("ROLLBACK") }
    }
    let value = try work()
    try prepare("COMMIT").run()
    return value
  }

  /// Replaces all that the other database holds, in one transaction.
  func copy(to destination: Connection) throws {
    guard let backup = sqlite3_backup_init(destination.handle, "main", handle, "main") else {
      throw destination.lastFailure
    }
    let isDone = sqlite3_backup_step(backup, -1) == SQLITE_DONE
    guard sqlite3_backup_finish(backup) == SQLITE_OK, isDone else { throw destination.lastFailure }
  }

  func releaseMemory() {
    sqlite3_db_release_memory(handle)
  }

  func waitForLocks(upToMilliseconds milliseconds: Int32) {
    sqlite3_busy_timeout(handle, milliseconds)
  }

  /// Closing would otherwise copy the log into the database.
  func leaveLogOnClose() {
    nonzero_skip_checkpoint_on_close(handle)
  }

  private static func escaped(_ path: String) -> String {
    let escapes: [Unicode.Scalar: String] = ["%": "%25", "?": "%3F", "#": "%23"]
    return path.unicodeScalars.map { escapes[$0] ?? String($0) }.joined()
  }
}
