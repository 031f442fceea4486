import Foundation
import NonZeroCore
import NonZeroStore
import Testing

@testable import NonZeroServer

/// A real server on loopback, with a data folder and a clock of its own. Its profiles start in UTC.
final class TestServer: @unchecked Sendable {
  let folder = FileManager.default.temporaryDirectory.appending(path: "nonzero-test-\(UUID())").path
  let logged = Locked<[String]>([])
  private(set) var server: Server!
  /// Of the default profile, with full access.
  private(set) var token = ""
  private(set) var routes: [Route] = []
  private let time = Locked<Int64>(0)
  private let adjust: (inout Server.Configuration) -> Void
  private let features: (Household) -> [Feature]

  /// The clock starts at noon on Wednesday 4 March 2026.
  /// - Parameter fixture: A frozen data folder to start from.
  init(
    fixture: String? = nil,
    features: @escaping (Household) -> [Feature] = Feature.all,
    adjust: @escaping (inout Server.Configuration) -> Void = { _ in }
  ) throws {
    self.features = features
    self.adjust = adjust
    if let fixture { try FileManager.default.copyItem(atPath: Self.path(ofFixture: fixture), toPath: folder) }
    try setClock("2026-03-04T12:00:00Z")
    try restart()
    token = try makeToken()
  }

  deinit {
    server?.stop()
    try? FileManager.default.removeItem(atPath: folder)
  }

  static func path(ofFixture name: String) -> String {
    URL(filePath: #filePath).deletingLastPathComponent().path + "/../NonZeroCommandLineTests/Fixtures/" + name
  }

  var port: UInt16 { server.port }
  var household: Household { server.household }
  var profile: OpenProfile { household.open(.standard) }

  /// On another port.
  func restart() throws {
    server?.stop()
    var configuration = Server.Configuration(folder: folder)
    configuration.port = 0
    configuration.clock = { [time] in time.with { $0 } }
    configuration.defaultZone = Zone(name: nil) { _ in 0 }
    configuration.log = { [logged] line in logged.with { $0.append(line) } }
    adjust(&configuration)
    server = try Server(
      site: .sample, configuration: configuration,
      features: { household in
        let features = self.features(household)
        routes = features.flatMap(\.routes)
        return features
      })
  }

  func setClock(_ instant: String) throws {
    let date = try Date(instant, strategy: .iso8601)
    time.with { $0 = Int64(date.timeIntervalSince1970 * 1000) }
  }

  func makeToken(profile: String = "default", isReadOnly: Bool = false) throws -> String {
    let profile = try #require(Profile(profile))
    return try household.keyring.createToken(named: "Test", for: profile, isReadOnly: isReadOnly).secret
  }

  /// Changes the default profile directly.
  @discardableResult
  func perform(_ commands: Command...) throws -> Change {
    try profile.update { tracker in
      let change = try tracker.perform(commands)
      return (change, change)
    }
  }

  /// - Parameters:
  ///   - line: Such as `GET /api/v1/today`.
  ///   - token: This server's own by default. An empty one sends none.
  func request(
    _ line: String, _ body: String? = nil, token: String? = nil, headers: [String] = []
  ) throws -> Client.Reply {
    try request(line, bytes: body.map { Array($0.utf8) }, token: token, headers: headers)
  }

  func request(_ line: String, bytes: [UInt8]?, token: String? = nil, headers: [String] = []) throws
    -> Client.Reply
  {
    let authorization = (token ?? self.token).nonEmpty.map { ["Authorization: Bearer \($0)"] } ?? []
    return try Client(port: port).request(line, authorization + headers, body: bytes)
  }

  /// The answer to a request that must succeed, and be as its route describes it.
  @discardableResult
  func json(
    _ line: String, _ body: String? = nil, token: String? = nil,
    sourceLocation: SourceLocation = #_sourceLocation
  ) throws -> JSON {
    let reply = try request(line, body, token: token)
    try #require((200..<300).contains(reply.status), "\(line): \(reply.body)", sourceLocation: sourceLocation)
    #expect(throws: Never.self, "\(line)", sourceLocation: sourceLocation) {
      try route(of: line)?.reply.checked(reply.json)
    }
    return reply.json
  }

  private func route(of line: String) -> Route? {
    let words = line.split { $0 == " " || $0 == "?" }.map(String.init)
    let request = Request(method: words[0], path: words[1], query: [], headers: [])
    return routes.first {
      $0.method.rawValue == request.method && PathPattern($0.path).parameters(in: request) != nil
    }
  }
}

extension Client.Reply {
  /// Null if the body is anything else.
  var json: JSON { (try? JSON(parsing: body)) ?? .null }
  /// Such as `401 revoked`.
  var refusal: String { "\(status) \(json["error"]["code"].string ?? "")" }
  var message: String { json["error"]["message"].string ?? "" }
}
