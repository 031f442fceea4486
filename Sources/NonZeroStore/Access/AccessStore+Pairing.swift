extension AccessStore {
  /// - Parameter issuer: The token that asked for it, unless the server's owner did.
  package func addPairingCode(hash: [UInt8], for profile: Profile, issuer: Token?, expiring expiry: Int64)
    throws
  {
    // The format requires `guesses_left`, which nothing reads.
    try run(
      "REPLACE INTO pairing_codes (hash, profile, issuer, expires, guesses_left) VALUES (?, ?, ?, ?, 1)",
      .blob(hash), .text(profile.name), .text(issuer?.id ?? ""), .integer(expiry))
  }

  /// Uses up the code and returns its profile.
  package func takePairingCode(hash: [UInt8], at time: Int64) throws -> Profile? {
    try writing {
      try run("DELETE FROM pairing_codes WHERE expires <= ?", .integer(time))
      let sql = "DELETE FROM pairing_codes WHERE hash = ? RETURNING profile"
      return try rows(sql, .blob(hash)) { Profile($0.text(0)) }.first
    }
  }
}
