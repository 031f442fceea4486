import Dispatch

/// How often something may happen: `burst` times at once, and `perSecond` in the long run.
package struct Rate: Sendable {
  let perSecond: Double
  let burst: Double

  package init(perSecond: Double, burst: Double) {
    self.perSecond = perSecond
    self.burst = burst
  }

  /// Ten seconds' worth may come at once.
  package static func forTokens(perSecond: Double) -> Rate {
    Rate(perSecond: perSecond, burst: perSecond * 10)
  }
}

/// Holds each client to a rate.
final class RateLimit: Sendable {
  private static let mostClients = 10_000

  private let rate: Rate?
  /// For each client, the second at which its whole burst is available again.
  private let restedAt = Locked<[String: Double]>([:])

  /// - Parameter rate: Nil for no limit.
  init(_ rate: Rate?) {
    self.rate = rate
  }

  func admit(_ client: String) throws(APIError) {
    guard let rate else { return }
    let now = Double(DispatchTime.now().uptimeNanoseconds) / 1e9
    let secondsEarly = restedAt.with { restedAt in
      if restedAt.count >= Self.mostClients { restedAt = [:] }
      let rested = max(restedAt[client] ?? now, now)
      let early = rested - now - (rate.burst - 1) / rate.perSecond
      if early <= 0 { restedAt[client] = rested + 1 / rate.perSecond }
      return early
    }
    guard secondsEarly > 0 else { return }
    let wait = String(Int(secondsEarly.rounded(.up)))
    throw APIError(
      .tooManyRequests, "rate_limited", "Too many requests. Try again in \(wait) s.",
      headers: ["Retry-After": wait])
  }
}
