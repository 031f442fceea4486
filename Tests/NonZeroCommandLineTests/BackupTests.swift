import Foundation
import NonZeroCore
import Testing

struct BackupTests {
  private let shell = Shell()

  @Test func aDryRunShowsWhatImportingDoesAndChangesNothing() throws {
    try shell.run("add Read", "add Run", "log Read --on 2026-03-01", "log Run")
    let file = try shell.save(try shell.run("export"), as: "backup.json")
    let changes = """
        New habits  Read, Run
        Entries     2 new or changed, from 2026-03-01 to 2026-03-04
      """

    #expect(try shell.run("import \(file) --profile b --dry-run").hasPrefix("Would import:\n" + changes))
    #expect(try shell.json("list --profile b") == .array([]))
    #expect(try shell.run("import \(file) --profile b") == "Imported:\n" + changes)
    #expect(try shell.json("import \(file) --profile b")["changed"].bool == false)
  }

  @Test func importingKeepsLaterWorkAndBringsBackWhatWasRemoved() throws {
    try shell.run("add Read --measure count", "add Run", "add Swim", "log Read 1", "log Run", "log Swim")
    let file = try shell.save(try shell.run("export"), as: "backup.json")
    try shell.run("log Read 7", "delete Run", "delete Swim", "delete Swim --forever")

    let preview = try shell.json("import \(file)")
    #expect([preview["broughtBack"].text, preview["added"].text] == [#"["Run"]"#, #"["Swim"]"#])
    #expect(try shell.json("today")["habits"].each("amount") == ["7", "1", "1"])
  }

  @Test func aBackupThatIsCutShortImportsNothing() throws {
    let file = try shell.save(String(try shell.run("add Read", "export").dropLast(20)), as: "backup.json")

    #expect(shell.attempt("import \(file) --profile b").errors.contains("not a whole JSON backup"))
    #expect(try shell.json("list --profile b") == .array([]))
  }

  @Test(arguments: ["today", "log Read", "export", "serve --port 0"])
  func aDamagedDatabaseIsNamedWithTheMend(line: String) throws {
    try shell.run("add Read")
    _ = try shell.save("", as: "data/default.sqlite")
    let outcome = shell.attempt(line)

    #expect(outcome.status == 1 && outcome.output == "")
    #expect(
      outcome.errors.contains("default.sqlite” is damaged") && outcome.errors.contains("import a backup"))
  }

  // MARK: Released formats

  @Test func aFormat1DatabaseOpensWhole() throws {
    try shell.install(fixture: "format-1.sqlite")

    try expectContents(of: "format-1")
  }

  @Test func aFormat1BackupOpensWhole() throws {
    try shell.run("import '\(Fixture.path("format-1.json"))'")

    try expectContents(of: "format-1")
  }

  @Test func storedChallengesRemindersImportsAndHealthOpenWhole() throws {
    try shell.run("import '\(Fixture.path("every-kind-1.json"))'")

    try expectContents(of: "every-kind-1")
  }

  @Test func aStoredAmountThatOnlyRaisesLowersNoOther() throws {
    try shell.run("import '\(Fixture.path("raises-1.json"))'")

    try expectContents(of: "raises-1")
  }

  @Test func aStoredUndoTakesItsRestoreBack() throws {
    for name in ["default.sqlite", "default.undo"] { try shell.install(fixture: "undo-1/" + name, as: name) }
    #expect(
      try shell.json("imports").text
        == #"[{"id":"backup","source":"NonZero backup","day":"2026-01-07","entries":3}]"#)

    try shell.run("imports undo")
    let before = try JSON(parsing: try Fixture.text("undo-1/before.json"))
    #expect(try shell.json("export")["records"] == before["records"])
  }

  private func expectContents(of name: String) throws {
    shell.clock = "2026-01-07T12:00:00Z"
    let records = try JSON(parsing: try Fixture.text("\(name).json"))["records"]
    #expect(try shell.json("export")["records"] == records)

    let expected = try #require(try JSON(parsing: try Fixture.text("\(name).reports.json")).members)
    try #require(!expected.isEmpty)
    for report in expected {
      #expect(try shell.json(report.key).keeping(keysOf: report.value) == report.value, "\(report.key)")
    }
  }
}

extension JSON {
  /// Reports may gain members, so only those that the expected one has are compared.
  fileprivate func keeping(keysOf model: JSON) -> JSON {
    if let members = model.members {
      return .object(members.map { Member($0.key, self[$0.key].keeping(keysOf: $0.value)) })
    }
    guard let elements = array, let models = model.array, elements.count == models.count else { return self }
    return .array(zip(elements, models).map { $0.keeping(keysOf: $1) })
  }
}
