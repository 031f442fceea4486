import NonZeroCore

/// All of a request but its body.
struct Request: Sendable {
  let method: String
  /// What stands between the path's slashes. Each is decoded by itself, so one may hold a slash.
  let segments: [String]
  /// Decoded. Of a name that is given twice, the last value counts.
  let query: [String: String]
  /// By lowercase name. A header that was sent more than once has its values joined by commas.
  let headers: [String: String]

  /// - Parameters:
  ///   - path: As it was sent, without the query.
  ///   - query: As it was sent.
  init(method: String, path: String, query: [(String, String)], headers: [(String, String)]) {
    self.method = method
    segments = path.pieces(separatedBy: "/").dropFirst().map(Self.decoded)
    self.query = Dictionary(query.map { (Self.decoded($0), Self.decoded($1)) }) { $1 }
    self.headers = Dictionary(headers.map { ($0.lowercased(), $1) }) { "\($0), \($1)" }
  }

  var path: String { "/" + segments.joined(separator: "/") }

  var onlyReads: Bool { method == "GET" || method == "HEAD" }

  /// Nil where the body comes in chunks, or there is none.
  var declaredLength: Int? { headers["content-length"].map { Int($0.trimmed) ?? .max } }

  var hasBody: Bool { headers["transfer-encoding"] != nil || declaredLength ?? 0 > 0 }

  /// The items of a comma-separated header, with all spaces taken out.
  func items(ofHeader name: String) -> [Substring] {
    headers[name, default: ""].filter { !$0.isWhitespace }.split(separator: ",")
  }

  private static func decoded(_ text: String) -> String {
    let parts = text.pieces(separatedBy: "%")
    var bytes = Array(parts[0].utf8)
    for part in parts.dropFirst() {
      let digits = part.utf8.prefix(2).compactMap { Character(Unicode.Scalar($0)).hexDigitValue }
      let isEscape = digits.count == 2
      bytes.append(isEscape ? UInt8(digits[0] * 16 + digits[1]) : UInt8(ascii: "%"))
      bytes += part.utf8.dropFirst(isEscape ? 2 : 0)
    }
    return String(decoding: bytes, as: UTF8.self)
  }
}
