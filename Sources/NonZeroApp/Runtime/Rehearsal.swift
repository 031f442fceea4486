import NonZeroCore

extension App {
  /// A browser compiles each function when it is first called, which would make the first taps slow. So a
  /// copy of the app taps one habit of each measure and draws the result, and is then dropped.
  func rehearseTaps() {
    var copy = self
    var tapped: [Measure] = []
    for item in tracker.report(on: today).habits where !tapped.contains(item.habit.measure) {
      tapped.append(item.habit.measure)
      copy.log(.tap, for: item.habit.id, on: today)
    }
    _ = copy.effects.map { $0.envelope }
    _ = Rendering(copy.view)
  }
}
