import NonZeroCore

extension JSON {
  /// This object with one more member, in place of any of that name. Nil leaves it as it is.
  func adding(_ key: String, _ value: JSON?) -> JSON {
    guard let value else { return self }
    return .object((members ?? []).filter { $0.key != key } + [Member(key, value)])
  }
}
