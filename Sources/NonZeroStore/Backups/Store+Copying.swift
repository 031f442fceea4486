extension Store {
  /// Writes the database, as of one moment, to a file that appears whole or not at all. Writers are not held up.
  package func copy(to path: String) throws {
    try File(path: path).replace { draft in
      try database.guarded {
        try database.connection.copy(to: try Connection(path: draft.resolved.path, mode: .readWrite))
      }
      // The copy then needs no files beside it, even to be read.
      try Connection(path: draft.resolved.path, mode: .readWrite).execute("PRAGMA journal_mode = DELETE")
    }
  }
}
