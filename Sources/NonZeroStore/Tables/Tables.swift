import NonZeroCore

/// Keeps the records and their cached pages in step. Core decides what wins and what goes.
///
/// Everything here runs inside the caller's transaction.
struct Tables {
  private let records: RecordTable
  private let pages: PageTable

  init(in database: Connection) {
    records = RecordTable(database: database)
    pages = PageTable(database: database)
  }

  /// Falls back on the records where the cache is damaged or empty.
  /// - Parameter repairing: Whether pages that had to be rebuilt are saved.
  func load(repairing: Bool, where isWanted: (PageKey) -> Bool) throws -> [Page] {
    let keys = try pages.keys()
    if !keys.isEmpty, let cached = try pages.pages(keys.filter(isWanted)) { return cached }
    let rebuilt = Page.pages(of: try records.all())
    if repairing { try pages.replaceAll(with: rebuilt) }
    return rebuilt.filter { isWanted($0.key) }
  }

  /// Returns whether anything was erased.
  func merge(_ incoming: [Record]) throws -> Bool {
    let groups = Page.group(incoming)
    // The catalog goes first, because it says whose entries are no longer kept.
    let catalogRecords = groups.first { $0.key == .catalog }?.records ?? []
    let hasDropped = try merge(catalogRecords, into: .catalog)
    for group in groups where try group.key != .catalog && !isErased(group.key) {
      _ = try merge(group.records, into: group.key)
    }
    let erasedKeys = catalogRecords.contains(where: \.isTombstone) ? try pages.keys().filter(isErased) : []
    for key in erasedKeys {
      try records.delete(try page(key).records())
      try pages.delete(key)
    }
    return hasDropped || !erasedKeys.isEmpty
  }

  private func isErased(_ key: PageKey) throws -> Bool {
    try key.tombstone.map { try records.holds(entity: $0.entity, field: $0.field) } ?? false
  }

  /// Returns whether the page lost fields that it held, as it does to a tombstone.
  private func merge(_ incoming: [Record], into key: PageKey) throws -> Bool {
    guard !incoming.isEmpty else { return false }
    var page = try page(key)
    let before = incoming.contains(where: \.isTombstone) ? try page.records() : nil
    let winners = try page.merge(incoming)
    guard !winners.isEmpty else { return false }
    try pages.write(page)
    // In order, so that of two winners for one field the better is written last.
    try records.write(winners)
    guard let before else { return false }

    let held = Set(try page.records().map(Slot.init))
    let dropped = (before + winners).filter { !held.contains(Slot($0)) }
    try records.delete(dropped)
    return !dropped.isEmpty
  }

  private func page(_ key: PageKey) throws -> Page {
    // Looking through all the keys for each new page would make a long import quadratic.
    if try !pages.holds(key), try !pages.isEmpty() { return Page(key: key) }
    return try pages.pages([key])?.first ?? load(repairing: true) { $0 == key }.first ?? Page(key: key)
  }
}

/// What a record is the value of.
private struct Slot: Hashable {
  let entity: String
  let field: String

  init(_ record: Record) {
    entity = record.entity
    field = record.field
  }
}
