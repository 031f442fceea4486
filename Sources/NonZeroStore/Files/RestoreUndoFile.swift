import NonZeroCore

/// The records that take back a profile's last restore. They wait beside the database, since a restored backup
/// must be all that the database gains.
package struct RestoreUndoFile {
  package static let batchID = "backup"

  private let file: File

  package init(folder: String, profile: Profile) {
    file = File(path: "\(folder)/\(profile.name).undo.json")
  }

  /// Nil if there is none, or it is past reading.
  package func read() throws -> (batch: ImportBatch, undo: [Record])? {
    guard let bytes = try file.contents(), let stored = try? JSON(parsing: bytes),
      let batch = ImportBatch(id: Self.batchID, stored: stored["batch"]),
      let records = stored["records"].array
    else { return nil }
    return (batch, records.compactMap(Record.init(json:)))
  }

  package func save(_ batch: ImportBatch, undo: [Record]) throws {
    let stored: JSON = ["batch": batch.stored, "records": .array(undo.map(\.json))]
    try file.replace(with: stored.bytes)
  }

  package func remove() throws { try file.remove() }
}
