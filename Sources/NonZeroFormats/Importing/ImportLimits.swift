import NonZeroCore

/// Far above real use. Beyond them a file is refused before it can exhaust the memory.
package enum ImportLimits {
  /// Of a file, and of all that is unpacked from a zip.
  package static let bytes = Backup.mostBytes
  package static let zipMembers = 10_000
  package static let rows = 3_000_000
  package static let columns = 2000
  /// Cells of a table, or values of a JSON file.
  package static let values = 30_000_000
  package static let habits = 1000
  /// The days from each habit's first entry to its last, added up. Each of them has to be scored.
  package static let habitDays = 5_000_000

  package static func check(habits count: Int) throws(ImportError) {
    guard count <= habits else { throw .beyondLimit("\(habits) habits") }
  }

  package static func check(rows count: Int) throws(ImportError) {
    guard count <= rows else { throw .beyondLimit("\(rows / 1_000_000) million rows") }
  }

  static func check(values count: Int) throws(ImportError) {
    guard count <= values else { throw .beyondLimit("\(values / 1_000_000) million values") }
  }

  static func check(_ history: ImportedHistory) throws(ImportError) {
    try check(habits: history.habits.count)
    let days = history.habits.reduce(0) { $0 + ($1.days()?.count ?? 0) }
    guard days <= habitDays else {
      throw .beyondLimit("\(habitDays / 1_000_000) million days over all its habits")
    }
  }
}
