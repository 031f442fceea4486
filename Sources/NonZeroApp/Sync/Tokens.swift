import NonZeroCore
import NonZeroSync

// The devices and API tokens of the paired profile. The server keeps them; they are fetched for each visit.

extension ServerRequest {
  fileprivate static let tokensPath = "/api/v1/tokens"

  static func revoking(_ id: String) -> ServerRequest { ServerRequest("DELETE", tokensPath + "/" + id) }
}

extension App {
  mutating func loadTokens() {
    let asked = pairing
    askServer(ServerRequest("GET", ServerRequest.tokensPath)) { app, reply in
      if app.pairing == asked { app.sync.activity.tokens = reply.json.array ?? [] }
    }
  }

  var tokenList: Node? {
    let tokens = sync.activity.tokens
    return tokens.isEmpty ? nil : card("menu") { for token in tokens { tokenItem(token) } }
  }

  private func tokenItem(_ token: JSON) -> Node {
    let (id, name) = (token["id"].string ?? "", token["name"].string ?? "")
    let isCurrent = token["current"].bool == true
    let lastUse = token["lastUsedAt"].integer.map { format.date(day(of: $0), near: today) }
    let use = isCurrent ? Words.thisDevice : Words.lastUsed(lastUse)
    return div("item") {
      span("grow") {
        userText(name)
        caption(token["readOnly"].bool == true ? Words.list([use, Words.readOnly]) : use)
      }
      if !isCurrent {
        button("plain", Words.revoke) { $0.askToRevoke(id, named: name) }.labelled(Words.revoke(name))
      }
    }
    .keyed(id)
  }

  private func day(of instant: Int64) -> Day {
    tracker.now.moved(to: min(max(instant, 0), tracker.now.milliseconds)).day(endingAt: 0)
  }

  private mutating func askToRevoke(_ id: String, named name: String) {
    confirm(Words.askRevoke(name), Words.revokeHelp, button: Words.revoke) { app in
      app.askServer(.revoking(id)) { app, reply in
        app.say(reply.problem?.message ?? Words.didRevoke(name))
        app.loadTokens()
      }
    }
  }

  mutating func askForNewToken() {
    sync.isNewTokenReadOnly = false
    presentForm(Words.createToken, button: Words.createTokenNow) { app in
      caption(Words.tokenHelp)
      app.sheetField(.name, Words.tokenName, .line).node()
      toggle(Words.readOnly, isOn: app.sync.isNewTokenReadOnly) { $0.sync.isNewTokenReadOnly.toggle() }
    } submit: {
      $0.createToken()
    }
  }

  private mutating func createToken() {
    let details: JSON = ["name": .string(typed(.name)), "readOnly": .bool(sync.isNewTokenReadOnly)]
    askServer(ServerRequest("POST", ServerRequest.tokensPath, json: details)) { app, reply in
      guard let secret = reply.json["token"].string else {
        return app.report(problem: reply.explanation)
      }
      app.show(secret: secret)
      app.loadTokens()
    }
  }

  private mutating func show(secret: String) {
    present(Words.yourToken) { _ in
      caption(Words.tokenIsShownOnce)
      element("code", "secret", text: secret)
      button("pill primary", Words.copyToken) { app in
        app.ask(service: "server", "copy", ["text": .string(secret)]) {
          $0.say($1.failure == nil ? Words.didCopyToken : Words.copyByHand)
        }
      }
    }
  }
}
