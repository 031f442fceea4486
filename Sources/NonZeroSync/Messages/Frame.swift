import NonZeroCore

/// One line of JSON, and then pages in their stored form. The line's `sizes` says where each ends.
package struct Frame {
  package let header: JSON
  package let pages: [[UInt8]]

  private static let lineBreak = UInt8(ascii: "\n")

  package init(_ header: JSON, pages: [[UInt8]]) {
    self.header = header
    self.pages = pages
  }

  /// Fails if anything is missing or left over, so a message that was cut short is never half taken.
  package init?(bytes: [UInt8]) {
    let lineEnd = bytes.firstIndex(of: Self.lineBreak) ?? bytes.count
    guard let header = try? JSON(parsing: Array(bytes[..<lineEnd])), header.members != nil else { return nil }
    var position = min(lineEnd + 1, bytes.count)
    var pages: [[UInt8]] = []
    for size in header["sizes"].array ?? [] {
      guard let size = size.integer, size > 0, size <= bytes.count - position else { return nil }
      pages.append(Array(bytes[position..<position + Int(size)]))
      position += Int(size)
    }
    guard position == bytes.count else { return nil }
    self.init(header, pages: pages)
  }

  package var bytes: [UInt8] {
    let sizes = JSON.Member("sizes", .array(pages.map { JSON($0.count) }))
    var bytes = JSON.object((header.members ?? []) + [sizes]).bytes + [Self.lineBreak]
    for page in pages { bytes += page }
    return bytes
  }
}
