/// The parts of a page's bytes, in the order in which they follow its format's version and its checksum.
struct StoredPage {
  let key: PageKey
  let latestTime: Int64
  let summaryVersion: Int64
  let summary: ArraySlice<UInt8>
  let records: ArraySlice<UInt8>

  private static let formatVersion = 1

  var bytes: [UInt8] {
    var head = ByteWriter()
    head.write(key.text)
    head.write(latestTime)
    head.write(summaryVersion)
    head.write(block: summary)
    let body = head.bytes + records

    var seal = ByteWriter()
    seal.write(Self.formatVersion)
    seal.write(body[...].checksum)
    return seal.bytes + body
  }
}

extension StoredPage {
  init(bytes: [UInt8]) throws(PageError) {
    var input = ByteReader(bytes[...])
    let version = try input.readNumber()
    guard version == Self.formatVersion else { throw version > Self.formatVersion ? .newerFormat : .damaged }
    guard try input.readNumber() == input.rest.checksum else { throw .damaged }
    key = PageKey(try input.readText())
    latestTime = try input.readNumber()
    guard Stamp.storableTimes.contains(latestTime) else { throw .damaged }
    summaryVersion = try input.readNumber()
    summary = try input.readBlock()
    records = input.rest
  }
}

extension Page {
  /// How many bytes a stored page's records come to, without making them. Each repeats part of the one
  /// before, so a small page from a stranger can stand for more than memory holds. Damage ends the count.
  package static func unpackedSize(of bytes: [UInt8]) -> Int64 {
    guard let stored = try? StoredPage(bytes: bytes) else { return 0 }
    var input = ByteReader(stored.records)
    var row = RecordCoding.Row()
    var size: Int64 = 0
    while (try? row.readNext(from: &input)) != nil {
      let texts = row.entity.count + row.field.count + row.value.count + row.writer.count
      size += Int64(texts + MemoryLayout<Record>.size)
    }
    return size
  }
}
