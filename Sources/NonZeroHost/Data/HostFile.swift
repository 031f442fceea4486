import NonZeroCore

#if canImport(FoundationEssentials)
  import FoundationEssentials
#else
  import Foundation
#endif

/// A file or folder beside the database, for what belongs to this iPhone alone.
struct HostFile {
  let path: String

  var exists: Bool { FileManager.default.fileExists(atPath: path) }

  /// Null if it is missing or unreadable.
  var json: JSON { (try? JSON(parsing: try read())) ?? .null }

  func read() throws -> [UInt8] { Array(try Data(contentsOf: url)) }

  /// The names in a folder. A missing one has none.
  func contents() throws -> [String] {
    exists ? try FileManager.default.contentsOfDirectory(atPath: path).sorted() : []
  }

  subscript(name: String) -> HostFile { HostFile(path: path + "/" + name) }

  /// Whole or not at all.
  func write(_ bytes: [UInt8]) throws {
    try Self.makeFolder(url.deletingLastPathComponent().path)
    try Data(bytes).write(to: url, options: .atomic)
  }

  func write(json: JSON) throws { try write(json.bytes) }

  func remove() throws {
    if exists { try FileManager.default.removeItem(atPath: path) }
  }

  func move(into folder: String) throws {
    try Self.makeFolder(folder)
    try FileManager.default.moveItem(atPath: path, toPath: folder + "/" + url.lastPathComponent)
  }

  static func isFullDisk(_ error: any Error) -> Bool { (error as? CocoaError)?.code == .fileWriteOutOfSpace }

  /// Emptied by the system when space runs short.
  static var temporaryFolder: HostFile { HostFile(path: FileManager.default.temporaryDirectory.path) }

  private var url: URL { URL(filePath: path) }

  private static func makeFolder(_ path: String) throws {
    try FileManager.default.createDirectory(atPath: path, withIntermediateDirectories: true)
  }
}
