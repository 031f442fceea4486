import NonZeroCore

/// The truth: the winning record of every field, numbered in the order of arrival.
struct RecordTable {
  let database: Connection

  func all() throws -> [Record] {
    try database.prepare("SELECT entity, field, value, stamp FROM records").rows { row in
      guard let value = try? JSON(parsing: row.bytes(2)), let stamp = Stamp(row.text(3)) else {
        throw StoreError(.damaged, at: database.path)
      }
      return Record(entity: row.text(0), field: row.text(1), value: value, stamp: stamp)
    }
  }

  func holds(entity: String, field: String) throws -> Bool {
    try database.prepare("SELECT 1 FROM records WHERE entity = ? AND field = ?")
      .hasRows(.text(entity), .text(field))
  }

  /// Each takes the place of its field's row, under a number higher than any before.
  func write(_ records: [Record]) throws {
    let replace = try database.prepare(
      "REPLACE INTO records (entity, field, value, stamp) VALUES (?, ?, ?, ?)")
    for record in records {
      try replace.run(
        .text(record.entity), .text(record.field), .text(record.value.text), .text(record.stamp.description))
    }
  }

  func delete(_ records: [Record]) throws {
    let delete = try database.prepare("DELETE FROM records WHERE entity = ? AND field = ?")
    for record in records { try delete.run(.text(record.entity), .text(record.field)) }
  }
}
