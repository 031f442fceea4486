import CSQLite

/// A prepared statement, which can be run many times.
final class Statement {
  enum Value {
    case integer(Int64)
    case text(String)
    case blob([UInt8])
  }

  /// Valid only while it is being visited.
  struct Row {
    fileprivate let handle: OpaquePointer

    func integer(_ column: Int32) -> Int { Int(clamping: sqlite3_column_int64(handle, column)) }

    func text(_ column: Int32) -> String { String(decoding: buffer(column), as: UTF8.self) }

    func bytes(_ column: Int32) -> [UInt8] { Array(buffer(column)) }

    private func buffer(_ column: Int32) -> UnsafeRawBufferPointer {
      guard let start = sqlite3_column_blob(handle, column) else { return .init(start: nil, count: 0) }
      return UnsafeRawBufferPointer(start: start, count: Int(sqlite3_column_bytes(handle, column)))
    }
  }

  private let sql: String
  private let handle: OpaquePointer
  private let connection: Connection

  init(_ sql: String, on connection: Connection) throws {
    self.sql = sql
    self.connection = connection
    handle = try connection.borrowStatement(sql)
  }

  deinit {
    sqlite3_clear_bindings(handle)
    connection.giveBack(handle, of: sql)
  }

  func run(_ values: Value...) throws {
    try visit(values) { _ in true }
  }

  func rows<Element>(_ values: [Value] = [], _ read: (Row) throws -> Element) throws -> [Element] {
    var elements: [Element] = []
    try visit(values) { row in
      elements.append(try read(row))
      return true
    }
    return elements
  }

  func hasRows(_ values: Value...) throws -> Bool { try !rows(values) { _ in }.isEmpty }

  /// Hands over each row, for as long as `wantsMore` returns true.
  func visit(_ values: [Value], wantsMore: (Row) throws -> Bool) throws {
    defer { sqlite3_reset(handle) }
    for (position, value) in zip(Int32(1)..., values) { try bind(value, at: position) }
    while true {
      switch sqlite3_step(handle) {
      case SQLITE_ROW: guard try wantsMore(Row(handle: handle)) else { return }
      case SQLITE_DONE: return
      default: throw connection.lastFailure
      }
    }
  }

  private func bind(_ value: Value, at position: Int32) throws {
    // SQLITE_TRANSIENT, which Swift does not import: SQLite takes its own copy.
    let copying = unsafeBitCast(-1, to: sqlite3_destructor_type.self)
    let code =
      switch value {
      case .integer(let number):
        sqlite3_bind_int64(handle, position, number)
      case .text(let text):
        sqlite3_bind_text64(handle, position, text, UInt64(text.utf8.count), copying, UInt8(SQLITE_UTF8))
      case .blob(let bytes):
        sqlite3_bind_blob64(handle, position, bytes, UInt64(bytes.count), copying)
      }
    guard code == SQLITE_OK else { throw connection.lastFailure }
  }
}
