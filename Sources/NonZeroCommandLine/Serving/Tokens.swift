import NonZeroCore
import NonZeroServer
import NonZeroStore

extension Subcommand {
  static let token = Subcommand(
    name: "token",
    operands: ["create|list|revoke", "[NAME]"],
    summary: "Make, list or revoke the server’s tokens",
    details: [
      "A token lets a script or a device use one profile. `create` prints only the token, which cannot be "
        + "shown again. `revoke` takes a name or an id, and holds at once."
    ],
    options: [.readOnly],
    examples: ["token create Shortcuts", "token create Dashboard --read-only", "token revoke Shortcuts"],
    run: manageTokens)
}

extension Option {
  fileprivate static let readOnly = Option("--read-only", nil, "The new token can change nothing")
}

extension Context {
  func keyring() throws -> Keyring {
    let now = machine.now().milliseconds
    return Keyring(folder: try dataLocation().folder) { now }
  }
}

private func manageTokens(_ context: Context) throws -> Reply {
  let arguments = context.arguments
  let verb = arguments.operands[0]
  if arguments.has(.readOnly), verb != "create" {
    throw arguments.misuse("--read-only goes with `token create`.")
  }
  switch (verb, arguments.operands.dropFirst().first) {
  case ("create", let name?): return try createToken(named: name, in: context)
  case ("revoke", let name?): return try revokeToken(matching: name, in: context)
  case ("list", nil): return try listTokens(in: context)
  case ("list", _): throw arguments.misuse("`token list` takes no name.")
  case ("create", nil), ("revoke", nil):
    throw arguments.misuse("NAME is missing from `nonzero token \(verb) NAME`.")
  default:
    let hint = didYouMean(verb, among: ["create", "list", "revoke"])
    throw arguments.misuse("`token` takes create, list or revoke, not \(quoted(verb)).\(hint)")
  }
}

private func createToken(named name: String, in context: Context) throws -> Reply {
  let made = try context.keyring().createToken(
    named: name, for: try context.dataLocation().profile, isReadOnly: context.arguments.has(.readOnly))
  return context.reply(json: made.json, lines: [Line(made.secret)])
}

private func listTokens(in context: Context) throws -> Reply {
  let tokens = try context.keyring().tokens(of: try context.dataLocation().profile)
  let now = try context.now()
  let day = { (time: Int64) in Line(now.moved(to: time).day(endingAt: 0).description) }
  let header = ["Name", "Access", "Made", "Last used", "Id"].map { Line($0, .bold) }
  let rows = tokens.map { token -> [Line] in
    [
      Line(token.name), token.isReadOnly ? "read-only" : "full", day(token.createdAt),
      token.lastUsedAt.map(day) ?? Line("never", .faint), Line(token.id, .faint),
    ]
  }
  let whenEmpty: Line = "No tokens yet. Make one with `nonzero pair` or `nonzero token create NAME`."
  return context.reply(
    json: .array(tokens.map(\.json)), lines: tokens.isEmpty ? [whenEmpty] : Table([header] + rows).lines)
}

private func revokeToken(matching typed: String, in context: Context) throws -> Reply {
  let keyring = try context.keyring()
  let tokens = try keyring.tokens(of: try context.dataLocation().profile)
  let wanted = typed.caseless
  let matches =
    tokens.first { $0.id.caseless == wanted }.map { [$0] } ?? tokens.filter { $0.name.caseless == wanted }
  guard let token = matches.first else {
    // What was typed is not repeated, in case it is the token itself.
    let hint = didYouMean(typed, among: tokens.map(\.name))
    throw Failure.refused("No token has that name or id.\(hint) `nonzero token list` shows them.")
  }
  guard matches.count == 1 else {
    let ids = listed(matches.map(\.id), joiner: "or")
    throw Failure.refused("\(matches.count) tokens are named \(quoted(typed)). Use an id: \(ids).")
  }
  try keyring.revoke(token)
  return context.reply(json: token.json, lines: ["Revoked \(token.name)."])
}
