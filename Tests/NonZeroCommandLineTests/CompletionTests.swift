import Foundation
import NonZeroCore
import Testing

@testable import NonZeroCommandLine

struct CompletionTests {
  let shell = Shell()

  private func offers(_ line: String) -> [String] {
    let outcome = shell.attempt(words: ["completions", "bash", "--line=nonzero \(line)"])
    #expect(outcome.status == 0 && outcome.errors.isEmpty)
    return outcome.output.split(separator: "\n").map(String.init)
  }

  @Test(arguments: [
    ("lo", ["words", "log"]),
    ("--json help arch", ["words", "archive"]),
    ("log Read --not", ["words", "--note"]),
    ("log Read --on y", ["words", "yesterday"]),
    ("log Read --on=t", ["words", "today"]),
    ("log 'Cold shower' --note 'a b' k", ["words", "kinda"]),
    ("add Run --measure ch", ["words", "check", "checklist"]),
    ("add Run --per ", ["words", "day", "week", "month"]),
    ("challenge res", ["words", "restart"]),
    ("challenge start w", ["words", "water-fasting"]),
    ("add Run --health w", ["words", "water", "workout"]),
    ("token ", ["words", "create", "list", "revoke"]),
    ("add ", ["words"]),
    ("stats ", ["words"]),
    ("nonsense ", ["words"]),
    ("import ", ["files"]),
    ("list --data ", ["folders"]),
  ])
  func aLineIsCompletedFromTheTable(line: String, expected: [String]) {
    #expect(offers(line) == expected)
  }

  @Test func habitsComeFromTheDataThatTheLineNames() throws {
    try shell.run("add 'Cold shower'", "add Cook", "add Code", "delete Code", "add Colour --profile ann")

    #expect(offers("log co") == ["words", "Cold shower", "Cook"])
    #expect(offers(#"show Cold\ s"#) == ["words", "Cold shower"])
    #expect(offers("show \"cold s") == ["words", "Cold shower"])
    #expect(offers("restore ") == ["words", "Code"])
    #expect(offers("--profile ann log ") == ["words", "Colour"])
    #expect(offers("--profile ../x log ") == ["words"])
  }

  @Test func aChallengeIsOfferedOnceItIsStarted() throws {
    #expect(offers("challenge show ") == ["words"])
    try shell.run("challenge start 75-hard --from yesterday", "challenge restart 75-hard")

    #expect(offers("challenge show ") == ["words", "75 Hard"])
    #expect(offers("challenge list ") == ["words"])
  }

  @Test func anUnknownShellIsRefused() {
    #expect(shell.attempt("completions csh").status == 2)
  }

  @Test func theManualHoldsEveryCommandAndOption() throws {
    let lines = try shell.run("manual").pieces(separatedBy: "\n")

    for subcommand in Program.subcommands {
      #expect(lines.contains(".SS nonzero " + ManualPage.text(subcommand.synopsis)))
    }
    for option in Option.global + Program.subcommands.flatMap(\.options) {
      #expect(lines.contains(#"\fB"# + ManualPage.text(option.usage) + #"\fR"#))
    }
    #expect(ManualPage.text(#".a --b 'c' \d"#) == #"\&.a \-\-b \(aqc\(aq \ed"#)
  }
}
