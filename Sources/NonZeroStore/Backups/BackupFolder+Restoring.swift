import NonZeroCore

#if canImport(Glibc)
  import Glibc
#else
  import Darwin
#endif

extension BackupFolder {
  /// Makes the profile's data that of a backup. A server that is running sees it at once.
  /// - Returns: Where the data that it replaced is kept, if there was any.
  package func restore(from path: String, on today: Day) throws -> String? {
    let backup = try Self.read(File(path: path).resolved)
    let file = try DataFolder(path: dataFolder).file(named: profile.fileName)
    let kept = try keep(file, on: today)
    let store = try Store(folder: dataFolder, profile: profile, access: .write)
    try backup.copy(to: store.database.connection)
    store.database.emptyLog()
    return kept
  }

  /// In memory, checked and in the current format. The file itself is only read.
  private static func read(_ file: File) throws -> Connection {
    guard access(file.path, R_OK) == 0 else { throw file.lastFailure }
    let source = try Connection(path: file.path, mode: file.log.size > 0 ? .readOnly : .unlocked)
    _ = try Format.current.version(of: source)
    try Inspection.thorough.check(source)
    return try Format.current.upgradedCopy(of: source)
  }

  private func keep(_ file: File, on today: Day) throws -> String? {
    if file.isMissing, file.log.size == 0 { return nil }
    do {
      return try make(on: today, label: "before-restore")
    } catch let error as StoreError where [.damaged, .foreign, .strandedLog].contains(error.cause) {
      return try moveAside(file, on: today)
    }
  }

  /// What cannot be read cannot be copied, but it may still be mended.
  private func moveAside(_ file: File, on today: Day) throws -> String {
    let folder = try DataFolder(path: path)
    let aside = folder.file(named: "\(today)-damaged-\(UInt32.random(in: 100_000...999_999))")
    for suffix in ["-wal", ""] where !file.appending(suffix).isMissing {
      guard rename(file.path + suffix, aside.path + suffix) == 0 else { throw file.lastFailure }
    }
    unlink(file.path + "-shm")
    return aside.path
  }
}
