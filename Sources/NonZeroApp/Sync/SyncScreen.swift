import NonZeroCore
import NonZeroSync

extension App {
  var syncScreen: Node {
    screen("sync", title: Words.sync) {
      backBar()
      heading(Words.sync)
      if isShowingSample {
        emptyState("🧪", Words.sampleNeverSyncs)
      } else if let pairing {
        statusCard(for: pairing)
        if offersPairing { section(Words.pairAgain) { pairingForm } } else { devicesSection }
        card("menu sync-leave") { menuItem(.notSynced, Words.unpair, "danger") { $0.askToUnpair() } }
      } else {
        paragraph("sync-intro", text: Words.syncIntro)
        pairingForm
      }
    }
  }

  private func statusCard(for pairing: Pairing) -> Node {
    let status = syncStatus
    return card("stack sync-status") {
      div("row") {
        span("round") { status.icon.node }
        div("grow") {
          element("b", text: Words.summary(of: status)).with("role", "status")
          element("small") { userText(Words.server(pairing.address, profile: pairing.profile)) }
        }
      }
      Words.help(for: status).map { paragraph(text: $0) }
      if status == .partlyUnreadable {
        button("plain", Words.sendEverythingAgain) { $0.syncAfresh() }
      } else if sync.activity.problem != nil {
        button("plain", Words.tryAgain) { $0.sync.activity.tryNow() }
      }
    }
    .adding(class: "alarmed", if: status.needsAttention)
  }

  private var devicesSection: Node {
    section(Words.devicesAndTokens) {
      card("menu") {
        menuItem(.plus, Words.pairAnotherDevice) { $0.showPairingCode() }
        menuItem(.key, Words.createToken) { $0.askForNewToken() }
      }
      tokenList
    }
  }

  private mutating func askToUnpair() {
    confirm(Words.askUnpair, Words.unpairHelp(hasChanges: sync.ledger.hasUnsent), button: Words.stopSyncing) {
      $0.unpair()
    }
  }

  /// If the server cannot be told, the token stays in its list, where another device can revoke it.
  private mutating func unpair() {
    guard let pairing else { return }
    askServer(.revoking(pairing.tokenID)) { _, _ in }
    startSyncing(with: nil)
    openSync()
    say(Words.didUnpair)
  }
}
