import Foundation
import NonZeroCore
import Testing

@testable import NonZeroServer

struct AccessTests {
  private let server: TestServer

  init() throws {
    server = try TestServer()
  }

  @Test func everyRouteButPairingNeedsAToken() throws {
    let routes = server.routes
    #expect(routes.filter { $0.access == .anyone }.map(\.path) == ["/api/v1/pair"])

    for route in routes where route.access != .anyone {
      let line = "\(route.method.rawValue) \(route.path)"
      #expect(try server.request(line, token: "").refusal == "401 no_token", "\(line)")
      #expect(try server.request(line, token: "nz_guess").refusal == "401 unknown_token", "\(line)")
    }
    #expect(try server.request("GET /api/v1/nothing", token: "").status == 401)
    #expect(try server.request("GET /api/v1/nothing").status == 404)
  }

  @Test func aReadOnlyTokenReadsAndNoMore() throws {
    let made = try server.json("POST /api/v1/tokens", #"{"name":"Wall","readOnly":true}"#)
    let token = try #require(made["token"].string)

    #expect(try server.request("GET /api/v1/today", token: token).status == 200)
    for route in server.routes where route.access == .write {
      let line = "\(route.method.rawValue) \(route.path)"
      #expect(try server.request(line, token: token).refusal == "403 read_only", "\(line)")
    }
  }

  @Test func aRevokedTokenIsToldSoAndItsCodesAreVoid() throws {
    let made = try server.json("POST /api/v1/tokens", #"{"name":" Old  phone "}"#)
    let code = try newCode(token: made["token"].string)
    #expect(try names() == ["Test", "Old phone"])

    try server.json("DELETE /api/v1/tokens/\(made["id"].string ?? "")")

    #expect(try server.request("GET /api/v1/today", token: made["token"].string).refusal == "401 revoked")
    #expect(try pair(code).refusal == "403 wrong_code")
    #expect(try names() == ["Test"])
  }

  @Test func profilesCannotReachEachOther() throws {
    let habit = try server.perform(.addHabit([.name("Private")])).addedHabits[0]
    let ownToken = try #require(try server.json("GET /api/v1/tokens").array?.first?["id"].string)
    let other = try server.makeToken(profile: "ana")

    #expect(try server.json("GET /api/v1/habits?profile=default", token: other) == .array([]))
    #expect(try server.request("GET /api/v1/habits/\(habit.text)", token: other).status == 404)
    #expect(try server.request("DELETE /api/v1/tokens/\(ownToken)", token: other).status == 404)
    #expect(try server.json("GET /api/v1/tokens", token: other).array?.count == 1)
    #expect(try pair(try newCode(token: other)).json["profile"].string == "ana")
  }

  @Test func noSecretIsStoredOrListed() throws {
    let code = try newCode()
    let listed = try server.request("GET /api/v1/tokens").body

    for name in try FileManager.default.contentsOfDirectory(atPath: server.folder) {
      let text = String(
        decoding: FileManager.default.contents(atPath: "\(server.folder)/\(name)") ?? Data(), as: UTF8.self)
      #expect(!text.contains(server.token.dropFirst(3)), "\(name)")
      #expect(!text.lowercased().contains(code.lowercased().filter { $0 != "-" }), "\(name)")
    }
    #expect(!listed.contains(server.token))
  }

  @Test func theTokensAndZonesOfTheFirstFormatStillHold() throws {
    let fixture = URL(filePath: TestServer.path(ofFixture: "format-1.access.db"))
    server.server.stop()
    try Data(contentsOf: fixture).write(to: URL(filePath: server.folder + "/access.db"))
    try server.restart()
    let profile = { try server.request("GET /api/v1/profile", token: $0) }

    #expect(
      try profile("nz_c000wcd6kre23110shnwsa0st1frhjjk3rz5ddy3").json["zone"].string == "Pacific/Auckland")
    #expect(try profile("nz_wjrsej01d109ryger4f2e5e5826n6ytan42h82tb").json["name"].string == "ana")
    #expect(try profile("nz_v37p0da4vywpn3p8z7vf3sb69n4zs4rpmfan2c7x").refusal == "401 revoked")
  }

  @Test func aCodeWorksOnceHoweverItIsTyped() throws {
    let code = try newCode()
    let sloppy = code.lowercased().replacing("-", with: " ").replacing("0", with: "O").replacing(
      "1", with: "l")

    let paired = try pair(sloppy).json

    #expect(paired["profile"].string == "default")
    #expect(try server.request("GET /api/v1/today", token: paired["token"].string ?? "").status == 200)
    #expect(try pair(code).refusal == "403 wrong_code")
    #expect(try names() == ["Test", "Phone"])
  }

  @Test(arguments: [("12:09:59", 200), ("12:10:00", 403)])
  func aCodeLastsTenMinutes(time: String, status: Int) throws {
    let code = try newCode()
    try server.setClock("2026-03-04T\(time)Z")

    #expect(try pair(code).status == status)
  }

  @Test func aStrangerWhoGuessesUntilStoppedKeepsNobodyFromPairing() throws {
    let code = try newCode()
    let guess = code.hasPrefix("AA") ? "BBBB-BBBB" : "AAAA-AAAA"
    let refusals = try (0..<60).map { _ in try pair(guess).refusal }

    #expect(refusals.first == "403 wrong_code" && refusals.contains("429 rate_limited"))
    #expect(try pair(code).status == 200)
  }

  @Test func guessesThatBeginLikeACodeAreLimitedHoweverTheyAreSpelled() throws {
    let server = try TestServer(adjust: { $0.limits.pairingRate = Rate(perSecond: 0.001, burst: 2) })
    let statuses = try ["01AA-AAAA", "ol bb bbbb", "0-IC-CCCCC", "02AA-AAAA", "01", "01é3-4567"].map { code in
      try server.request("POST /api/v1/pair", #"{"code":"\#(code)"}"#, token: "").status
    }

    #expect(statuses == [403, 403, 429, 403, 403, 403])
  }

  @Test func aBadNameDoesNotUseUpTheCode() throws {
    let code = try newCode()

    #expect(try pair(code, name: " ").refusal == "422 invalid")
    #expect(try pair(code).status == 200)
  }

  @Test func aCodeComesWithItsLinkAndQRCode() throws {
    let made = try server.json(
      "POST /api/v1/pairing-codes", #"{"address":"https://habits.example/app#/settings"}"#)
    let rows = try #require(made["qr"].array).compactMap(\.string)

    #expect(made["link"].string == "https://habits.example/app/#/pair/\(made["code"].string ?? "")")
    #expect(made["expiresAt"].integer == server.household.now + 600_000)
    #expect(rows.allSatisfy { $0.count == rows.count })
    #expect(rows.prefix(3).map { $0.prefix(8) } == ["11111110", "10000010", "10111010"])
    #expect(try server.request("POST /api/v1/pairing-codes", #"{"address":"javascript:x"}"#).status == 422)
  }

  @Test func aPageAtAnotherOriginMayCall() throws {
    let asking = ["Origin: https://pages.example", "Access-Control-Request-Method: POST"]
    let preflight = try server.request("OPTIONS /api/v1/tokens", token: "", headers: asking)

    #expect(preflight.status == 204)
    #expect(preflight.headers["access-control-allow-headers"]?.contains("Authorization") == true)
    #expect(try server.request("GET /api/v1/today", token: "").headers["access-control-allow-origin"] == "*")
  }

  private func newCode(token: String? = nil) throws -> String {
    let made = try server.json("POST /api/v1/pairing-codes", #"{"address":"http://127.0.0.1"}"#, token: token)
    return try #require(made["code"].string)
  }

  private func pair(_ code: String, name: String = "Phone") throws -> Client.Reply {
    try server.request("POST /api/v1/pair", #"{"code":"\#(code)","name":"\#(name)"}"#, token: "")
  }

  private func names() throws -> [String] {
    try server.json("GET /api/v1/tokens").array?.compactMap { $0["name"].string } ?? []
  }
}
