extension AccessStore {
  private static let selectTokens =
    "SELECT id, profile, name, read_only, created, last_used, revoked FROM tokens"

  package func add(_ token: Token, hash: [UInt8]) throws {
    try run(
      "INSERT INTO tokens (id, hash, profile, name, read_only, created) VALUES (?, ?, ?, ?, ?, ?)",
      .text(token.id), .blob(hash), .text(token.profile.name), .text(token.name),
      .integer(token.isReadOnly ? 1 : 0), .integer(token.createdAt))
  }

  /// Finds a revoked one too, so that its device can be told why it is refused.
  package func token(withHash hash: [UInt8]) throws -> Token? {
    try rows("\(Self.selectTokens) WHERE hash = ?", .blob(hash), read: Self.token).first
  }

  /// Those that are not revoked, oldest first.
  package func tokens(of profile: Profile) throws -> [Token] {
    try rows(
      "\(Self.selectTokens) WHERE profile = ? AND NOT revoked ORDER BY rowid", .text(profile.name),
      read: Self.token)
  }

  /// Every other request's token waits to be checked meanwhile, and the time is only a hint.
  package func noteUse(of token: Token, at time: Int64) throws {
    try database.withoutWaitingForDisk {
      try run("UPDATE tokens SET last_used = ? WHERE id = ?", .integer(time), .text(token.id))
    }
  }

  /// Also voids the pairing codes that it asked for, with which its holder could come straight back.
  package func revoke(_ token: Token) throws {
    try writing {
      try run("UPDATE tokens SET revoked = 1 WHERE id = ?", .text(token.id))
      try run("DELETE FROM pairing_codes WHERE issuer = ?", .text(token.id))
    }
  }

  private static func token(_ row: Statement.Row) -> Token? {
    guard let profile = Profile(row.text(1)) else { return nil }
    var token = Token(
      id: row.text(0), profile: profile, name: row.text(2), isReadOnly: row.integer(3) != 0,
      createdAt: Int64(row.integer(4)))
    token.lastUsedAt = row.integer(5) > 0 ? Int64(row.integer(5)) : nil
    token.isRevoked = row.integer(6) != 0
    return token
  }
}
