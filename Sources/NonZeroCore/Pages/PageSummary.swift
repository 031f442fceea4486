/// The days that a page's records come to: a habit's entries, or for `HabitID.health` what was measured.
struct PageSummary {
  /// Sorted by day, without blank ones.
  private(set) var entries: [Entry] = []
  private(set) var healthDays: [HealthDay] = []
  private let isHealth: Bool

  init(of key: PageKey) {
    isHealth = key.habit == .health
  }

  var version: Int64 { Int64(isHealth ? HealthSummaryCoding.version : SummaryCoding.version) }

  var bytes: [UInt8] { isHealth ? HealthSummaryCoding.encode(healthDays) : SummaryCoding.encode(entries) }

  mutating func read(_ bytes: ArraySlice<UInt8>) throws(PageError) {
    if isHealth {
      healthDays = try HealthSummaryCoding.decode(bytes)
    } else {
      entries = try SummaryCoding.decode(bytes)
    }
  }

  /// Does nothing for an entity that is not a day.
  mutating func put(_ entity: String, from fields: Fields) {
    guard case .entry(_, let day) = Entity(entity) else { return }
    guard !isHealth else { return healthDays.put(HealthDay(day: day, fields: fields)) }
    let entry = Entry(day: day, fields: fields)
    let index = entries.firstIndex(onOrAfter: day)
    if index < entries.count, entries[index].day == day { entries.remove(at: index) }
    if !entry.isBlank { entries.insert(entry, at: index) }
  }
}
