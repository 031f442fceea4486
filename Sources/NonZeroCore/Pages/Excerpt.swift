/// One entity's records within a packed page. A log reads and rewrites its day through this, and leaves the
/// rest of the year as bytes.
struct Excerpt {
  let entity: String
  var fields = Fields()

  private var before: ArraySlice<UInt8> = []
  /// The rows on either side, since each row is stored as its difference from the one before.
  private var previous = RecordCoding.Row()
  private var next: RecordCoding.Row?
  private var afterNext: ArraySlice<UInt8> = []

  init(of entity: String, in packed: ArraySlice<UInt8>) throws(PageError) {
    self.entity = entity
    let name = Array(entity.utf8)
    var input = ByteReader(packed)
    // Only a row's entity is read ahead, so that the rest of it is read once.
    var upcoming: [UInt8] = []
    while !input.isAtEnd {
      var ahead = input
      try ahead.readBlock(replacing: &upcoming)
      guard upcoming.lexicographicallyPrecedes(name) else { break }
      try previous.readNext(from: &input)
    }
    before = packed.dropLast(input.rest.count)

    var row = previous
    while !input.isAtEnd, next == nil {
      try row.readNext(from: &input)
      if row.entity == name {
        _ = fields.merge(try row.record())
      } else {
        (next, afterNext) = (row, input.rest)
      }
    }
  }

  /// The page's packed records, with `fields` as they now are.
  var wholePage: [UInt8] {
    var output = ByteWriter()
    var previous = previous
    for record in fields.sortedRecords { RecordCoding.Row(record).write(to: &output, after: &previous) }
    next?.write(to: &output, after: &previous)
    return Array(before) + output.bytes + afterNext
  }
}
