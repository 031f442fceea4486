import NonZeroCore

/// A connection to a database that was found fit for use.
struct Database {
  let connection: Connection
  let format: Format
  /// For a connection that takes no locks, the file's revision from before it was opened.
  var unlockedRevision: [Int64]?

  private var file: File { File(path: connection.path) }

  func transaction<Value>(writing: Bool, _ work: () throws -> Value) throws -> Value {
    try guarded {
      try connection.transaction(writing: writing) {
        // A newer NonZero may have upgraded the file since it was opened.
        _ = try format.version(of: connection)
        return try work()
      }
    }
  }

  /// Runs `work`, and sees to it that a file which turns out unfit stays exactly as it is.
  func guarded<Value>(_ work: () throws -> Value) throws -> Value {
    let result = Result(catching: work)
    if let unlockedRevision, unlockedRevision != file.revision || file.log.size > 0 {
      throw StoreError(.busy, at: file.path)
    }
    do {
      return try result.get()
    } catch is PageError {
      throw refusing(StoreError(.damaged, at: file.path))
    } catch let error as StoreError {
      throw refusing(error)
    }
  }

  /// For a write that is not worth a wait for the disk. A power cut may lose it, but damages nothing.
  func withoutWaitingForDisk(_ work: () throws -> Void) throws {
    try connection.execute("PRAGMA synchronous = NORMAL")
    let result = Result(catching: work)
    try connection.execute("PRAGMA synchronous = FULL")
    try result.get()
  }

  /// The log holds earlier versions of what was erased. If a reader is in the way, it is emptied later.
  func emptyLog() {
    try? connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
  }

  private func refusing(_ error: StoreError) -> StoreError {
    switch error.cause {
    case .damaged, .foreign, .newerFormat:
      if file.log.size > 0 { connection.leaveLogOnClose() }
    default: break
    }
    return error
  }
}
