import NonZeroCore
import NonZeroSync

/// What takes back a profile's last restore. It waits beside the database, since a restored backup
/// must be all that the database gains.
package struct RestoreUndoFile {
  package static let batchID = "backup"

  private let file: File

  package init(folder: String, profile: Profile) {
    file = File(path: "\(folder)/\(profile.name).undo")
  }

  /// Nil if there is none, or it is past reading.
  package func read() throws -> (batch: ImportBatch, undo: RestoreUndo)? {
    guard let frame = try file.contents().flatMap(Frame.init(bytes:)),
      let batch = ImportBatch(id: Self.batchID, stored: frame.header["batch"]),
      let count = Int(digits: frame.header["brought"].text),
      let pages = try? frame.pages.map(Page.init(bytes:))
    else { return nil }
    return (batch, RestoreUndo(brought: Array(pages.prefix(count)), earlier: Array(pages.dropFirst(count))))
  }

  package func save(_ batch: ImportBatch, undo: RestoreUndo) throws {
    let header: JSON = ["batch": batch.stored, "brought": JSON(undo.brought.count)]
    try file.replace(with: Frame(header, pages: (undo.brought + undo.earlier).map(\.bytes)).bytes)
  }

  package func remove() throws { try file.remove() }
}
