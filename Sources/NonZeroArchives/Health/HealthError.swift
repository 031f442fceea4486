/// Why Health's export, or a request with measurements, cannot be read. None of it is then taken in.
package enum HealthError: Error, Equatable, CustomStringConvertible {
  case cutShort
  case notUTF8
  case malformed(line: Int, cause: String)
  case beyondLimit(line: Int, String)
  /// With the place in the request, such as `workout 2`.
  case badRequest(place: String, cause: String)

  package var description: String {
    switch self {
    case .cutShort: "The Health export ends too early. Export it again, and let it finish."
    case .notUTF8:
      "This Health export was saved again as UTF-16. Import the zip that Health made, or save it as UTF-8."
    case .malformed(let line, let cause):
      "The Health export cannot be read at line \(line): \(cause). Export it again."
    case .beyondLimit(let line, let what):
      "At line \(line) the file has \(what), which no Health export does."
    case .badRequest(let place, let cause): "In \(place), \(cause)."
    }
  }
}
