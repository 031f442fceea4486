import Foundation
import Testing

@testable import NonZeroStore

/// These fail if a released migration is changed, or a new one comes without its fixture.
struct FixtureLayoutTests {
  @Test(arguments: 1...Format.current.version)
  func aProfileOfEachFormatComesToTheLayoutOfANewOne(format: Int) throws {
    try expectLayout(of: "format-\(format).sqlite", named: "default.sqlite") {
      try Store(folder: $0, access: .write).database
    }
  }

  @Test(arguments: 1...AccessStore.format.version)
  func soDoTokens(format: Int) throws {
    try expectLayout(of: "format-\(format).access.db", named: "access.db") {
      try AccessStore(folder: $0, access: .write).database
    }
  }

  @Test(arguments: 1...PushStore.format.version)
  func soDoSubscriptions(format: Int) throws {
    try expectLayout(of: "push-\(format)/push.db", named: "push.db") {
      try PushStore(folder: $0, access: .write).database
    }
  }

  private func expectLayout(of fixture: String, named name: String, open: (String) throws -> Database) throws
  {
    let fixtures =
      URL(filePath: #filePath).deletingLastPathComponent().path + "/../NonZeroCommandLineTests/Fixtures"
    let (fresh, old) = (Scratch(), Scratch())
    _ = try DataFolder(path: old.folder)
    try FileManager.default.copyItem(atPath: "\(fixtures)/\(fixture)", toPath: "\(old.folder)/\(name)")

    let layouts = try [old, fresh].map { scratch in
      let select = try open(scratch.folder).connection.prepare("SELECT sql FROM sqlite_schema ORDER BY name")
      return try select.rows { $0.text(0) }
    }
    #expect(layouts[0] == layouts[1])
  }
}
