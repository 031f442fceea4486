/// A bar that is full only at 100%, and empty only at zero.
func bar(_ fraction: Double) -> Line {
  let length = 20
  let whole = Int((min(max(fraction, 0), 1) * 100).rounded()) * length / 100
  let filled = fraction > 0 ? max(1, whole) : 0
  let done = String(repeating: "█", count: filled)
  return "\(done, .green)\(String(repeating: "░", count: length - filled), .faint)"
}
