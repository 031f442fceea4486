import Foundation
import NonZeroCore
import NonZeroStore
import NonZeroSync
import Testing

@testable import NonZeroHost

/// The folder as the first version left it, at 12:15 on 4 March.
struct FixtureTests {
  private let rig = Rig()

  init() async throws {
    let tests = URL(filePath: #filePath).deletingLastPathComponent().deletingLastPathComponent().path
    try FileManager.default.createDirectory(atPath: rig.root, withIntermediateDirectories: true)
    try FileManager.default.copyItem(
      atPath: tests + "/NonZeroCommandLineTests/Fixtures/iphone-1", toPath: rig.data.folder)
    await rig.pass(to: "03-04 12:20")
  }

  @Test func itsChoicesAndItsSnoozeStillHold() async throws {
    await rig.phone.askPermission()
    await rig.data.updateNotifications(in: rig.phone)
    let next = try #require(await rig.phone.pending.first)

    #expect((next.time, next.title) == (instant("03-04 13:15"), "Read"))
    #expect(next.sound == .bell && next.badge == 0)
    #expect(try await rig.send("device.preferences")["values"]["theme"].string == "dark")
  }

  @Test func itsPhotoIsThere() async throws {
    #expect(try await rig.send("photos.list")["photos"].array?.map { $0["day"].day } == [day("03-04")])
    // Each image holds the name of its size.
    for size in ["full", "thumbnail"] {
      let reply = try await rig.send("photos.get", ["id": .string("a1"), "size": .string(size)])
      #expect(try reply["image"].base64Bytes() == Array(size.utf8))
    }
  }

  @Test func itIsStillPaired() throws {
    let pairing = Pairing(
      address: "https://habits.example", token: "nz_frozen", tokenID: "abc", profile: "ana")

    #expect(try rig.data.pairingFile.read() == pairing)
  }

  @Test func healthIsReadOnFromWhereItWas() async throws {
    let dates = ["03-01", "03-02"]
    let readings = dates.map {
      HealthReading(start: instant("\($0) 08:00"), end: instant("\($0) 09:00"), quantity: 50)
    }
    await rig.phone.askPermission(for: HealthKind.allCases)
    await rig.phone.change { $0.health[.steps] = readings }
    await rig.pass(to: "03-20 12:00")
    try await rig.host.readHealth(wholeHistory: false)
    await rig.host.settle()

    let walk = try rig.data.read().habit(matching: "Walk").id
    #expect(try dates.map { try rig.report(of: walk, on: $0).amount } == [.zero, Amount(50)])
  }
}
