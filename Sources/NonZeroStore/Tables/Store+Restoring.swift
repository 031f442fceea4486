import NonZeroCore

extension Store {
  /// Commits a backup's records, and returns what takes them back.
  /// - Parameter library: All that the store holds, read in the same `writing`.
  package func commit(restoring records: [Record], to library: Library) throws -> RestoreUndo {
    try commit(records)
    let keys = Set(records.map { PageKey(entity: $0.entity) })
    return RestoreUndo(bringing: try load(where: keys.contains), to: library)
  }

  /// Stores pages in place of those of their keys, without merging.
  ///
  /// Cursors would cover records that are now gone, so all are forgotten. Both as a server and as a device,
  /// the store then compares everything at its next sync, and regains whatever the other side holds.
  package func replace(_ pages: [Page]) throws {
    let connection = database.connection
    let (records, cache) = (RecordTable(database: connection), PageTable(database: connection))
    try writing {
      for old in try load(where: Set(pages.map(\.key)).contains) { try records.delete(try old.records()) }
      for page in pages {
        try records.write(try page.records())
        if page.isEmpty { try cache.delete(page.key) } else { try cache.write(page) }
      }
      try connection.execute("DELETE FROM commits; DELETE FROM bookmark")
      try CommitTable(database: connection).add()
    }
  }
}
