/// Something given as `--name` or `--name VALUE`. A name takes a value in every subcommand, or in none.
struct Option {
  let name: String
  /// What the help calls its value. Nil for a flag.
  let placeholder: String?
  let summary: String
  let isRepeatable: Bool

  init(_ name: String, _ placeholder: String? = nil, _ summary: String, isRepeatable: Bool = false) {
    self.name = name
    self.placeholder = placeholder
    self.summary = summary
    self.isRepeatable = isRepeatable
  }

  var usage: String { placeholder.map { "\(name) \($0)" } ?? name }
}

extension Option {
  // These may be repeated, and the last one counts, so that a shell alias can set a default.
  static let data = Option("--data", "DIR", "The data folder; or set NONZERO_DATA", isRepeatable: true)
  static let profile = Option("--profile", "NAME", "Whose data in that folder", isRepeatable: true)
  static let json = Option("--json", nil, "Print JSON, for scripts", isRepeatable: true)
  static let today = Option("--today", "YYYY-MM-DD", "Act as if it were that day", isRepeatable: true)
  static let help = Option("--help", nil, "Explain a command, with examples", isRepeatable: true)
  static let version = Option("--version", nil, "Print the version", isRepeatable: true)

  static let global = [data, profile, json, today, help, version]
  static var all: [Option] { global + Program.subcommands.flatMap(\.options) }

  /// For the subcommands that revise rules.
  static let effectiveDay = Option("--from", "DAY", "The day the change holds from; today by default")
}
