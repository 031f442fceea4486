import NonZeroCore
import NonZeroSync

extension App {
  /// Shows a one-time code for another device, and its link as a QR code.
  mutating func showPairingCode() {
    guard let address = pairing?.address else { return }
    askServer(ServerRequest("POST", "/api/v1/pairing-codes", json: ["address": .string(address)])) {
      app, reply in
      let json = reply.json
      guard let code = json["code"].string else {
        return app.report(problem: reply.explanation)
      }
      guard app.route == .sync else { return }
      app.present(Words.pairAnotherDevice) { _ in
        qrCode(rows: json["qr"].strings)
        element("code", "secret pairing-code", text: code)
        caption(Words.pairingCodeHelp(address))
        if isLoopback(address) { caption(Words.addressIsLocal) }
      }
      app.sheet?.onDismiss = { $0.loadTokens() }
    }
  }
}

private func isLoopback(_ address: String) -> Bool {
  ["http://127.", "http://localhost", "http://[::1]"].contains { address.hasPrefix($0) }
}

/// Dark on white in every theme, with the margin of four modules that scanners need.
private func qrCode(rows: [String]) -> Node {
  var path = ""
  for (y, row) in rows.enumerated() {
    for (x, module) in row.utf8.enumerated() where module == UInt8(ascii: "1") {
      path += "M\(x) \(y)h1v1h-1z"
    }
  }
  return element("svg", "qr") { element("path").with("d", path) }
    .with("viewBox", "-4 -4 \(rows.count + 8) \(rows.count + 8)")
    .with("role", "img")
    .labelled(Words.qrCode)
}
