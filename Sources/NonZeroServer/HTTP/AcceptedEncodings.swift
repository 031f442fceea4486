/// A client's Accept-Encoding header (RFC 9110, section 12.5.3).
struct AcceptedEncodings {
  private var weights: [Substring: Double] = [:]

  init(_ request: Request) {
    for item in request.items(ofHeader: "accept-encoding") {
      let parts = item.lowercased().split(separator: ";")
      guard let name = parts.first else { continue }
      let weight = parts.first { $0.hasPrefix("q=") }?.dropFirst(2) ?? "1"
      weights[name] = Double(weight) ?? 0
    }
  }

  /// The offers that the client likes no less than the plain file, best first. Equals keep their order.
  func ranking(_ offers: [String]) -> [String] {
    let acceptable = offers.filter { weight(of: $0) > 0 && weight(of: $0) >= weight(of: "identity") }
    return acceptable.sorted { weight(of: $0) > weight(of: $1) }
  }

  private func weight(of name: String) -> Double {
    weights[name[...]] ?? weights["*"] ?? 0
  }
}
