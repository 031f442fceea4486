// The two large parts of a stored page.

/// Records in sorted order, each written as its difference from the one before. Released: never change it.
enum RecordCoding {
  /// A record as bytes, not yet parsed.
  struct Row {
    var entity: [UInt8] = []
    var field: [UInt8] = []
    var value: [UInt8] = []
    var writer: [UInt8] = []
    var time: Int64 = 0
  }

  static func encode(_ records: [Record]) -> [UInt8] {
    var output = ByteWriter()
    var previous = Row()
    for record in records { Row(record).write(to: &output, after: &previous) }
    return output.bytes
  }

  static func decode(_ bytes: ArraySlice<UInt8>) throws(PageError) -> [Record] {
    var input = ByteReader(bytes)
    var row = Row()
    var records: [Record] = []
    while !input.isAtEnd {
      try row.readNext(from: &input)
      records.append(try row.record())
    }
    return records
  }
}

extension RecordCoding.Row {
  init(_ record: Record) {
    self.init(
      entity: Array(record.entity.utf8), field: Array(record.field.utf8), value: record.value.bytes,
      writer: Array(record.stamp.writer.utf8), time: record.stamp.time)
  }

  func write(to output: inout ByteWriter, after previous: inout Self) {
    output.write(block: entity, after: &previous.entity)
    output.write(block: field, after: &previous.field)
    output.write(block: value, after: &previous.value)
    output.write(block: writer, after: &previous.writer)
    output.write(time &- previous.time)
    previous.time = time
  }

  mutating func readNext(from input: inout ByteReader) throws(PageError) {
    try input.readBlock(replacing: &entity)
    try input.readBlock(replacing: &field)
    try input.readBlock(replacing: &value)
    try input.readBlock(replacing: &writer)
    time &+= try input.readNumber()
  }

  func record() throws(PageError) -> Record {
    guard let value = try? JSON(parsing: value), Stamp.storableTimes.contains(time) else { throw .damaged }
    let stamp = Stamp(time: time, writer: Self.text(writer))
    return Record(entity: Self.text(entity), field: Self.text(field), value: value, stamp: stamp)
  }

  private static func text(_ bytes: [UInt8]) -> String { String(decoding: bytes, as: UTF8.self) }
}

/// The entries that a page's records come to. It is only a cache, which spares opening from reading records.
enum SummaryCoding {
  /// Raise it when this layout changes, or the way that records become entries. Pages that carry another
  /// version are then summarised again from their records.
  static let version = 1

  private static let skipped = 1
  private static let skipLifted = 2
  private static let hasDetails = 4

  static func encode(_ entries: [Entry]) -> [UInt8] {
    var output = ByteWriter()
    var previous = Day.earliest
    for entry in entries {
      let isDetailed = !entry.note.isEmpty || !entry.ticked.isEmpty
      output.write(entry.day - previous)
      output.write(entry.amount.thousandths)
      output.write((entry.skip.map { $0 ? skipped : skipLifted } ?? 0) | (isDetailed ? hasDetails : 0))
      previous = entry.day
      guard isDetailed else { continue }
      output.write(entry.note)
      output.write(entry.ticked.count)
      for id in entry.ticked { output.write(id) }
    }
    return output.bytes
  }

  static func decode(_ bytes: ArraySlice<UInt8>) throws(PageError) -> [Entry] {
    var input = ByteReader(bytes)
    var entries: [Entry] = []
    entries.reserveCapacity(min(bytes.count / 3, 366))
    var day = Day.earliest
    let lastDay = Day.latest
    while !input.isAtEnd {
      day = day + (try input.readNumber(in: 0...(lastDay - day)))
      var entry = Entry(day: day)
      entry.amount = Amount(thousandths: try input.readNumber())
      guard entry.amount.isInRange else { throw .damaged }
      let flags = try input.readNumber(in: 0...7)
      if flags & (skipped | skipLifted) != 0 { entry.skip = flags & skipped != 0 }
      if flags & hasDetails != 0 {
        let note = try input.readText()
        var ticked: [String] = []
        for _ in 0..<(try input.readNumber(in: 0...bytes.count)) { ticked.append(try input.readText()) }
        entry.set(note: note, ticked: ticked)
      }
      entries.append(entry)
    }
    return entries
  }
}
