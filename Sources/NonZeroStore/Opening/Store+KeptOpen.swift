import CSQLite

extension Store: DatabaseFile {
  /// SQLite counts its memory under one lock for all threads. This stops that, if no database was opened yet.
  package static func prepareForManyThreads() {
    nonzero_stop_counting_memory()
  }

  package var hasMoved: Bool { database.connection.hasMoved }

  /// Differs after any commit, by this store or another. Those of two stores cannot be compared.
  package func revision() throws -> [Int] {
    let connection = database.connection
    let others = try database.guarded { try connection.integer("PRAGMA data_version") }
    return [others ?? 0, connection.changeCount]
  }

  /// Empties SQLite's own cache. The system's still has the file.
  package func releaseMemory() {
    database.connection.releaseMemory()
  }
}
