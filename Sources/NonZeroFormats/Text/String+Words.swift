import NonZeroCore

extension String {
  /// Whether it is one of some words that are written with spaces between them.
  func isAmong(_ words: String) -> Bool { words.pieces(separatedBy: " ").contains(self) }
}
