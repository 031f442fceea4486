import Foundation
import NonZeroCore
import NonZeroServer
import Testing

/// A laptop, and a real server on the data folder of `home`.
final class SyncTests {
  private let (home, laptop) = (Shell(), Shell())
  private let server: Server
  private let token: String
  private var url: String { "http://127.0.0.1:\(server.port)" }

  init() throws {
    token = try home.run("add Push-ups --measure count", "token create Laptop")
    var configuration = Server.Configuration(folder: home.folder)
    configuration.port = 0
    server = try Server(site: .embedded, configuration: configuration)
  }

  deinit {
    server.stop()
  }

  @Test func theServerAndTokenAreRememberedApartFromTheData() throws {
    try laptop.run("sync \(url) --token \(token)", "log Push-ups +5")
    try home.run("log Push-ups +3")
    #expect(try laptop.run("sync") == "Synced with \(url): sent 1, received 1 (records).")
    #expect(try laptop.run("sync") == "Synced with \(url): nothing new.")
    #expect(try laptop.run("export") == home.run("export"))

    let file = try FileManager.default.attributesOfItem(atPath: laptop.folder + "/default.sync.json")
    #expect(file[.posixPermissions] as? Int == 0o600)
    let database = try Data(contentsOf: URL(filePath: laptop.folder + "/default.sqlite"))
    #expect(database.range(of: Data(token.utf8)) == nil)
  }

  @Test(arguments: [false, true])
  func undoingARestoreTakesNothingFromTheServer(syncsFirst: Bool) throws {
    let before = try home.run("log Push-ups 5", "challenge start 75-hard", "export")
    try laptop.run("import \(try laptop.save(before, as: "backup.json"))")
    if syncsFirst { try laptop.run("sync \(url) --token \(token)") }
    #expect(try laptop.run("imports undo").contains("will send it again"))
    #expect(try laptop.json("list") == .array([]))

    try laptop.run("sync \(url) --token \(token)")
    #expect(try home.run("export") == before && laptop.run("export") == before)
  }

  @Test func aServerThatUndoesARestoreRegainsWhatADeviceHadFetched() throws {
    let other = Shell()
    try home.run("import \(try home.save(other.run("add Read", "log Read", "export"), as: "backup.json"))")
    let synced = try laptop.run("sync \(url) --token \(token)", "export")
    try home.run("imports undo")
    #expect(try home.json("list").each("name") == ["Push-ups"])
    try laptop.run("sync")
    #expect(try home.run("export") == synced && laptop.run("export") == synced)
  }

  @Test func aSlipDoesNotReplaceAPairingThatWorks() throws {
    try laptop.run("sync \(url) --token \(token)")

    #expect(laptop.attempt("sync --token wrong").errors.contains("does not know this token"))
    #expect(laptop.attempt("sync \(url)/elsewhere").errors.contains("Give that server’s token"))
    #expect(laptop.attempt("sync \(url)/elsewhere --token \(token)").status == 1)
    try laptop.run("sync")
  }

  @Test func changesWaitWhileTheServerRefuses() throws {
    try laptop.run("sync \(url) --token \(token)", "log Push-ups +5")
    try home.run("token revoke Laptop")
    #expect(laptop.attempt("sync").errors.contains("has revoked this token"))

    laptop.variables["NONZERO_TOKEN"] = try home.run("token create Another")
    #expect(try laptop.json("sync")["sent"] == JSON(1))
  }

  @Test func aJoinedHabitIsLoggedWithTheEntriesOfBoth() throws {
    try home.run("log Push-ups +3")
    try laptop.run("add Push-ups --measure count", "log Push-ups +5")
    #expect(
      try laptop.run("sync \(url) --token \(token)").hasSuffix("`nonzero join 'Push-ups'` makes them one."))
    try laptop.run("join Push-ups")

    #expect(try laptop.json("log Push-ups +1")["amount"] == JSON(9))
  }

  @Test func anAddressWithoutItsSchemeSaysHowToReachPlainHTTP() {
    let errors = laptop.attempt("sync 127.0.0.1:\(server.port) --token \(token)").errors

    #expect(errors.hasSuffix("If it serves plain HTTP, start its address with http://.\n"))
  }

  @Test func forgettingKeepsTheData() throws {
    try laptop.run("sync \(url) --token \(token)", "sync --forget")

    #expect(laptop.attempt("sync").errors.contains("No server is remembered"))
    #expect(try laptop.json("list").each("name") == ["Push-ups"])
  }

  @Test(arguments: [1, 2])
  func aDatabaseOfEachFormatSyncsWhole(format: Int) throws {
    try laptop.install(fixture: "format-\(format).sqlite")
    let before = try #require(try laptop.json("export")["records"].array)

    #expect(try laptop.json("sync \(url) --token \(token)")["refilled"] == .bool(format == 2))
    let onServer = try #require(try home.json("export")["records"].array)
    #expect(before.count > 300 && before.allSatisfy(onServer.contains))
  }
}
