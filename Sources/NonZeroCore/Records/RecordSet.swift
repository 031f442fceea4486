/// The winning record of each field of one entity.
struct Fields {
  /// An entity with this field is gone for good, whatever arrives for it later.
  static let tombstone = "erased"

  private var byName: [String: Record] = [:]

  /// In no particular order.
  var records: [Record] { Array(byName.values) }

  var sortedRecords: [Record] { records.sorted { $0.field < $1.field } }

  var isEmpty: Bool { byName.isEmpty }

  /// A tombstone is alone. Counting first spares most merges a lookup.
  var isErased: Bool { byName.count == 1 && byName[Self.tombstone] != nil }

  /// The field's value, or null.
  subscript(name: String) -> JSON { byName[name]?.value ?? .null }

  func record(_ name: String) -> Record? { byName[name] }

  /// Returns whether the record won.
  mutating func merge(_ record: Record) -> Bool {
    if record.field == Self.tombstone {
      if !isErased { byName = [:] }
    } else if isErased {
      return false
    }
    if let current = byName[record.field], !record.beats(current) { return false }
    byName[record.field] = record
    return true
  }
}

/// Records merged field by field, knowing nothing of what they mean, so unknown kinds are kept like any other.
/// Merging is commutative, associative and idempotent.
struct RecordSet {
  private(set) var entities: [String: Fields] = [:]

  /// Sorted by entity and field, so equal sets give equal lists.
  var records: [Record] {
    entities.keys.sorted().flatMap { self[$0].sortedRecords }
  }

  subscript(entity: String) -> Fields { entities[entity] ?? Fields() }

  /// Returns whether the record won.
  mutating func merge(_ record: Record) -> Bool {
    entities[record.entity, default: Fields()].merge(record)
  }
}
