import NonZeroCore

/// A cache of the records, bundled so that years of history load from a few hundred rows.
struct PageTable {
  let database: Connection

  func keys() throws -> [PageKey] {
    try database.prepare("SELECT key FROM pages").rows { PageKey($0.text(0)) }
  }

  /// Those that follow `key`, in order, until their pages come to `bytes`.
  func keys(after key: String, filling bytes: Int) throws -> [PageKey] {
    let select = try database.prepare("SELECT key, length(bytes) FROM pages WHERE key > ? ORDER BY key")
    var keys: [PageKey] = []
    var total = 0
    try select.visit([.text(key)]) { row in
      keys.append(PageKey(row.text(0)))
      total += row.integer(1)
      return total < bytes
    }
    return keys
  }

  func isEmpty() throws -> Bool { try !database.prepare("SELECT 1 FROM pages LIMIT 1").hasRows() }

  func holds(_ key: PageKey) throws -> Bool {
    try database.prepare("SELECT 1 FROM pages WHERE key = ?").hasRows(.text(key.text))
  }

  func bytes(of key: PageKey) throws -> [UInt8]? {
    let select = try database.prepare("SELECT bytes FROM pages WHERE key = ?")
    return try select.rows([.text(key.text)]) { $0.bytes(0) }.first
  }

  /// Nil if one of them is missing or damaged.
  func pages(_ keys: [PageKey]) throws -> [Page]? {
    var pages: [Page] = []
    for key in keys {
      guard let bytes = try bytes(of: key), let page = try? Page(bytes: bytes), page.key == key else {
        return nil
      }
      pages.append(page)
    }
    return pages
  }

  /// REPLACE would give the row a new number, and so write to the index too.
  func write(_ page: Page) throws {
    try database.prepare(
      "INSERT INTO pages (key, bytes) VALUES (?1, ?2) ON CONFLICT (key) DO UPDATE SET bytes = ?2"
    )
    .run(.text(page.key.text), .blob(page.bytes))
  }

  func delete(_ key: PageKey) throws {
    try database.prepare("DELETE FROM pages WHERE key = ?").run(.text(key.text))
  }

  func replaceAll(with pages: [Page]) throws {
    try database.execute("DELETE FROM pages")
    for page in pages { try write(page) }
  }
}
