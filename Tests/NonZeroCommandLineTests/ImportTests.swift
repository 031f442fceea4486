import NonZeroCore
import Testing

struct ImportTests {
  private let shell = Shell()

  private func sheet(_ rows: String = "") throws -> String {
    try shell.save("Date,Read,Swim\n2026-03-02,x,200\n2026-03-03,x,\n" + rows, as: "named like.json.zip")
  }

  @Test func aPreviewNamesWhatIsLeftOutAndChangesNothing() throws {
    let preview = try shell.run("import '\(try sheet("2026-03-09,x,"))' --dry-run")
    #expect(
      preview == """
        Would import (Spreadsheet):
          New habits  Read, Swim
          Entries     3 new or changed, from 2026-03-02 to 2026-03-03
          Left out    Days that have not come yet: “Read”.
        Nothing was changed. Leave out --dry-run to import.
        """)
    #expect(try shell.json("list") == .array([]))
  }

  @Test func aWrongRowStopsTheImportUntilThePersonAgrees() throws {
    let file = try sheet("2026-03-04,\u{1B}[2J,")
    let outcome = shell.attempt("import '\(file)'")
    #expect(outcome.status == 1 && outcome.errors.contains("line 4 “\u{FFFD}[2J”"))
    #expect(try shell.json("list") == .array([]))
    let imported = try shell.json("import '\(file)' --skip-wrong-rows")
    #expect(imported["entries"].integer == 3 && imported["remarks"].each("kind") == ["wrong"])
  }

  @Test func aDoubtfulDateNamesTheOptionThatSettlesIt() throws {
    let file = try shell.save("Date,Read\n01/02/2026,x", as: "sheet.csv")
    #expect(shell.attempt("import \(file)").errors.contains("--date-order dmy or --date-order mdy"))
    #expect(try shell.json("import \(file) --date-order dmy")["from"].string == "2026-02-01")
  }

  @Test func anImportIsListedTakenBackAndImportedAgain() throws {
    let batch = try #require(try shell.json("import '\(try sheet())'")["batch"].string)
    #expect(try shell.json("imports").each("id") == [batch])
    try shell.run("log Swim 5", "imports undo \(batch)")
    #expect(try shell.json("list").each("name") == ["Swim"])
    #expect(shell.attempt("imports undo").errors.contains("no import to take back"))
    try shell.run("import '\(try sheet())'")
    #expect(try shell.json("list").each("completed").sorted() == ["2", "2"])
  }

  @Test func theLastRestoreIsTakenBackAndCanBeRepeated() throws {
    let early = try shell.save(
      try shell.run("add Read --measure count", "log Read 1", "export"), as: "early.json")
    let before = try shell.run("import \(early) --profile b", "export --profile b")
    let late = try shell.save(try shell.run("log Read 7", "add Run", "export"), as: "late.json")
    for _ in 1...2 {
      try shell.run("import \(late) --profile b")
      #expect(try shell.json("today --profile b")["habits"].each("amount") == ["7", "0"])
      try shell.run("imports undo --profile b")
      #expect(try shell.json("today --profile b")["habits"].each("amount") == ["1"])
      #expect(try shell.run("export --profile b") == before)
    }
    #expect(try shell.json("imports --profile b") == .array([]))
  }

  @Test func undoingARestoreNamesACopyThatBringsItBack() throws {
    let backup = try Shell().run("add Read", "log Read", "export")
    let said = try shell.run("import \(try shell.save(backup, as: "lost.json"))", "imports undo")
    let copy = try #require(try shell.json("backup --list").each("file").first)
    #expect(try said.contains(copy) && shell.json("list") == .array([]))
    #expect(try shell.run("backup --restore \(copy)", "export") == backup)
  }

  @Test func aRestoreIsNotUndoneWithoutThatCopy() throws {
    let backup = try Shell().run("add Read", "export")
    try shell.run("import \(try shell.save(backup, as: "lost.json"))")
    _ = try shell.save("", as: "data/backups")
    #expect(shell.attempt("imports undo").status == 1)
    #expect(try shell.run("export") == backup && shell.json("imports").each("id") == ["backup"])
  }

  @Test func aBackupRestoresChallengesRemindersAndImportsExactly() throws {
    try shell.run(
      "add Floss --remind 21:30", "challenge start 75-hard", "import '\(try sheet())'", "log Swim +5")
    let backup = try shell.run("export")
    try shell.run("import \(try shell.save(backup, as: "all.json")) --profile b")
    #expect(try shell.run("export --profile b") == backup)
    for report in ["challenge list", "show Floss", "show Swim"] {
      #expect(try shell.json(report + " --profile b") == shell.json(report))
    }
    try shell.run("imports undo backup --profile b")
    #expect(
      try ["list", "challenge list", "imports"].allSatisfy {
        try shell.json($0 + " --profile b") == .array([])
      })
  }

  @Test func csvKeepsEveryByteInAFileButCannotCommandATerminal() throws {
    try shell.run("add Read", "log Read --note 'a\u{1B}[2Jb'")
    let file = try shell.save(shell.attempt("export --format csv").output, as: "own.csv")
    try shell.run("import \(file) --profile b")
    #expect(try shell.json("show Read --profile b") == shell.json("show Read"))
    shell.terminalColumns = 80
    #expect(try shell.run("export --format csv").contains("a\u{FFFD}[2Jb"))
  }
}
