import NonZeroCore

/// A route's path, taken apart once so that each request is compared with it quickly.
struct PathPattern {
  private enum Segment {
    case literal(String)
    case placeholder(String)
  }

  private let segments: [Segment]

  init(_ path: String) {
    segments = path.pieces(separatedBy: "/").dropFirst().map { text in
      text.removing(prefix: "{")?.removing(suffix: "}").map(Segment.placeholder) ?? .literal(text)
    }
  }

  var placeholders: [String] {
    segments.compactMap { if case .placeholder(let name) = $0 { name } else { nil } }
  }

  /// What the request's path has in place of each placeholder, or nil if it is another path.
  func parameters(in request: Request) -> [String: String]? {
    guard segments.count == request.segments.count else { return nil }
    var parameters: [String: String] = [:]
    for (own, given) in zip(segments, request.segments) {
      switch own {
      case .literal(given): continue
      case .placeholder(let name) where !given.isEmpty: parameters[name] = given
      default: return nil
      }
    }
    return parameters
  }
}
