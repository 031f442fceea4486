import NonZeroArchives
import NonZeroCore

extension Feature {
  static let health = Feature(name: "Health", routes: [.receiveHealth, .readHealthExport])
}

extension Route {
  fileprivate static let receiveHealth = Route(
    method: .post, path: "/api/v1/health", summary: "Send measurements from Apple Health", access: .write,
    body: .json(.healthRequest, limit: 16 << 20), reply: .healthReceipt
  ) { call in
    let profile = try call.profile
    let request = try HealthRequest(
      call.json, now: try profile.now(), aggregation: call.request.headers["automation-aggregation"])
    let intake = try profile.update { tracker in
      let intake = try tracker.takeIn(request.data, from: request.origin)
      return (intake.change, intake)
    }
    return .json(
      intake.json.adding("ignored", JSON(strings: request.ignored))
        .adding("unknownWorkouts", JSON(strings: request.unknownWorkouts)))
  }
}

extension HealthError: APIFailure {
  var apiError: APIError { .invalid(description) }
}
