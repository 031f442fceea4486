/// Who may use a data folder's profiles. It has a file of its own, so that restoring data revives no token.
package final class AccessStore: DatabaseFile, PlainTables {
  /// No profile's file can have this name.
  private static let fileName = "access.db"

  /// Its mark is "NonA" in ASCII.
  static let format = Format(
    migrations: [
      Migration(
        sql: """
          CREATE TABLE tokens (
            id TEXT NOT NULL PRIMARY KEY,
            hash BLOB NOT NULL UNIQUE,
            profile TEXT NOT NULL,
            name TEXT NOT NULL,
            read_only INTEGER NOT NULL,
            created INTEGER NOT NULL,
            last_used INTEGER,
            revoked INTEGER NOT NULL DEFAULT 0
          );
          CREATE TABLE pairing_codes (
            hash BLOB NOT NULL PRIMARY KEY,
            profile TEXT NOT NULL,
            issuer TEXT NOT NULL,
            expires INTEGER NOT NULL,
            guesses_left INTEGER NOT NULL
          );
          CREATE TABLE zones (
            profile TEXT NOT NULL PRIMARY KEY,
            name TEXT NOT NULL
          );
          """)
    ], applicationID: 0x4E6F_6E41)

  let database: Database

  package init(folder: String, access: Store.Access) throws {
    let opener = try Opener(folder: folder, fileName: Self.fileName, inspection: .brief, format: Self.format)
    database = try opener.open(for: access)
  }

  package static func exists(in folder: String) -> Bool { !File(path: "\(folder)/\(fileName)").isMissing }

  package var hasMoved: Bool { database.connection.hasMoved }

  /// Keeps all that `work` changes, or none of it.
  package func writing<Value>(_ work: () throws -> Value) throws -> Value { try atomically(work) }

  // MARK: Zones

  package func zoneName(of profile: Profile) throws -> String? {
    try rows("SELECT name FROM zones WHERE profile = ?", .text(profile.name)) { $0.text(0) }.first
  }

  package func setZoneName(_ name: String, of profile: Profile) throws {
    try run("REPLACE INTO zones (profile, name) VALUES (?, ?)", .text(profile.name), .text(name))
  }
}
