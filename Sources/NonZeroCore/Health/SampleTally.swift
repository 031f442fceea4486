/// Adds up one metric's samples of one day, keeping only as much of each as tells a repeat.
struct SampleTally: Sendable {
  private struct Source: Sendable {
    let name: String
    var sum = Amount.zero
    /// The marks of the samples counted, sorted.
    var marks: [UInt64] = []
  }

  /// Health's own total, which has no sample counted twice.
  var stated: Amount?
  /// From the first sample's start to the last one's.
  private(set) var starts: ClosedRange<Int64>?
  private var sources: [Source] = []
  /// Mindful sessions are kept whole, since two apps may record the same one.
  private var sessions: [HealthSample] = []

  /// Far above real use. They keep a made-up day from taking quadratic time.
  private static let mostSources = 100
  private static let mostSamples = 100_000

  /// Returns false if the day is too full to take it.
  mutating func add(_ sample: HealthSample) -> Bool {
    starts = min(starts?.lowerBound ?? .max, sample.start)...max(starts?.upperBound ?? .min, sample.start)
    if sample.metric == .mindful, sample.end > sample.start {
      sessions.append(sample)
      return sessions.count <= Self.mostSamples
    }
    let index = sources.firstIndex { $0.name == sample.source } ?? sources.count
    if index == sources.count { sources.append(Source(name: sample.source)) }
    if Self.insert(sample.mark, into: &sources[index].marks) {
      sources[index].sum = min(sources[index].sum + sample.amount, .largest)
    }
    return sources.count <= Self.mostSources && sources[index].marks.count <= Self.mostSamples
  }

  /// A phone and a watch measure the same movement, so the larger counts. Each drink is logged in one place.
  func total(of metric: HealthMetric) -> Amount {
    // Health states zero for a day without a watch, on which other sources may still have measured.
    if let stated, stated > .zero { return stated }
    let sums = sources.map { $0.sum } + [minutesOfSessions]
    return min(metric == .water ? sums.reduce(.zero, +) : sums.max() ?? .zero, .largest)
  }

  /// Time that sessions share counts once.
  private var minutesOfSessions: Amount {
    var coveredUntil = Int64.min
    var minutes = 0.0
    for session in sessions.sorted(by: { ($0.start, $0.end) < ($1.start, $1.end) }) {
      let fresh = max(0, session.end - max(session.start, coveredUntil))
      minutes += session.amount.double * Double(fresh) / Double(session.end - session.start)
      coveredUntil = max(coveredUntil, session.end)
    }
    return Amount(measured: minutes) ?? .largest
  }

  /// Returns whether it was new.
  private static func insert(_ mark: UInt64, into marks: inout [UInt64]) -> Bool {
    var range = marks.last.map { $0 < mark } ?? true ? marks.count..<marks.count : marks.indices
    while !range.isEmpty {
      let middle = range.lowerBound + range.count / 2
      if marks[middle] == mark { return false }
      range = marks[middle] < mark ? middle + 1..<range.upperBound : range.lowerBound..<middle
    }
    marks.insert(mark, at: range.lowerBound)
    return true
  }
}

extension HealthSample {
  /// Equal for repeats. The start leads, so that samples that come in order are only ever appended.
  fileprivate var mark: UInt64 {
    let rest =
      (UInt64(end - start) &* 0x9E37_79B9_7F4A_7C15 &+ UInt64(amount.thousandths)) &* 0xBF58_476D_1CE4_E5B9
    return UInt64(start) << 32 | rest >> 32
  }
}
