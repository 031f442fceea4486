/// Names a page: one habit's entries in one year, or the catalog, which holds every other record.
package struct PageKey: Hashable, Sendable {
  package let text: String

  package static let catalog = PageKey("catalog")

  package init(_ text: String) {
    self.text = text
  }

  package init(entity: String) {
    var entity = entity
    self = entity.withUTF8 { name in
      // What `Entity` takes for an entry, without taking the name apart: this runs for every record.
      guard name.starts(with: "entry/".utf8), name.count(where: { $0 == UInt8(ascii: "/") }) == 2,
        name.dropLast(10).last == UInt8(ascii: "/"),
        Day(utf8: UnsafeBufferPointer(rebasing: name.suffix(10))) != nil
      else { return .catalog }
      return PageKey(String(decoding: name.dropLast("-MM-DD".utf8.count), as: UTF8.self))
    }
  }

  /// The habit whose entries the page holds.
  package var habit: HabitID? {
    let parts = text.pieces(separatedBy: "/")
    return parts.count == 3 ? HabitID(parts[1]) : nil
  }
}
