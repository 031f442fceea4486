/// The layout of a database: how it is recognised, made and upgraded.
struct Format {
  static let current = Format(migrations: Migration.released)

  let migrations: [Migration]
  /// Tells the kinds of database apart. A profile's is "NonZ" in ASCII.
  var applicationID = 0x4E6F_6E5A

  var version: Int { migrations.count }

  /// Refuses a database that is not ours, or is newer than this format.
  func version(of database: Connection) throws -> Int {
    guard try database.integer("PRAGMA application_id") == applicationID else {
      throw StoreError(.foreign, at: database.path)
    }
    let found = try database.integer("PRAGMA user_version") ?? 0
    guard found >= 1 else { throw StoreError(.damaged, at: database.path) }
    guard found <= version else { throw StoreError(.newerFormat(found), at: database.path) }
    return found
  }

  /// The database appears whole or not at all. So an empty file is always damage, and never a new store.
  func create(_ file: File, in folder: DataFolder) throws {
    try folder.requireWritable()
    try folder.exclusively {
      guard file.isMissing else { return }
      // SQLite would replay the log into the new database.
      guard file.log.size == 0 else { throw StoreError(.strandedLog, at: file.log.path) }
      try file.replace { draft in
        let database = try Connection(path: draft.path, mode: .readWrite)
        try install(in: database)
        try database.execute("PRAGMA journal_mode = WAL")
      }
    }
  }

  func install(in database: Connection) throws {
    try database.transaction(writing: true) {
      try database.execute("PRAGMA application_id = \(applicationID)")
      try migrate(database, from: 0)
    }
  }

  /// Leaves a copy in the old format beside the database.
  func upgrade(_ database: Connection, in folder: DataFolder) throws {
    try database.transaction(writing: true) {
      // Another process may have upgraded it while this one waited for the lock.
      let found = try version(of: database)
      guard found < version else { return }
      let backup = File(path: database.path + ".format-\(found).backup")
      try folder.exclusively { try Self.copy(database.path, to: backup) }
      try migrate(database, from: found)
    }
  }

  /// In memory, so the database itself is only read.
  func upgradedCopy(of database: Connection) throws -> Connection {
    let copy = try Connection(path: database.path, mode: .memory)
    try database.copy(to: copy)
    try migrate(copy, from: try version(of: copy))
    return copy
  }

  private func migrate(_ database: Connection, from found: Int) throws {
    for migration in migrations.dropFirst(found) { try database.execute(migration.sql) }
    try database.execute("PRAGMA user_version = \(version)")
  }

  /// Through a connection of its own, since VACUUM cannot run in the transaction that keeps writers out.
  private static func copy(_ path: String, to backup: File) throws {
    try backup.replace { draft in
      try Connection(path: path, mode: .readOnly).prepare("VACUUM INTO ?").run(.text(draft.path))
    }
  }
}
