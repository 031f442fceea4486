import NonZeroCore

extension Status {
  /// Each has a shape of its own, so colour only repeats what the shape says.
  var mark: Line {
    switch self {
    case .goal: Line("●", .green)
    case .minimum: Line("◐", .yellow)
    case .open: Line("○", .plain)
    case .zero: Line("×", .red)
    case .skipped: Line("–", .faint)
    case .rest: Line("·", .faint)
    }
  }

  var word: String {
    switch self {
    case .goal, .minimum, .open, .skipped: rawValue
    case .zero: "missed"
    case .rest: "not due"
    }
  }
}
