/// One measurement by one app or device.
package struct HealthSample: Equatable, Sendable {
  package let metric: HealthMetric
  /// In the metric's own unit: see `HealthMetric.amount(_:in:)`.
  package let amount: Amount
  package let source: String
  /// Milliseconds since 1970.
  package let start: Int64
  package let end: Int64

  /// Fails for times that cannot be: before 1970, or an end before the start.
  package init?(_ metric: HealthMetric, _ amount: Amount, source: String = "", start: Int64, end: Int64) {
    guard amount.isInRange, Workout.instants.contains(start), Workout.instants.contains(end), start <= end
    else { return nil }
    self.metric = metric
    self.amount = amount
    self.source = source
    self.start = start
    self.end = end
  }
}
