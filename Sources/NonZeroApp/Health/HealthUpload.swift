import NonZeroCore
import NonZeroFormats
import NonZeroSync

// Only the program can read Apple's export. It answers with the records to add, which are then previewed, stored
// and taken back like those of any other file.

extension App {
  /// Returns whether the chosen file, which starts so, is Health's export.
  mutating func uploadIfHealthExport(head: [UInt8]) -> Bool {
    guard HealthExportSigns.isZip(head) || HealthExportSigns.isXML(head) else { return false }
    if isShowingSample {
      explainFailedImport(Words.healthNeedsOwnData)
    } else if let pairing {
      upload(to: pairing)
    } else {
      explainFailedImport(Words.healthExportNeedsServer)
    }
    return true
  }

  private mutating func upload(to pairing: Pairing) {
    let job = showProgress(Words.sendingHealthExport)
    let details: JSON = [
      "url": .string(pairing.address + HealthExportSigns.path), "token": .string(pairing.token),
    ]
    ask(service: "health", "upload", details) { app, answer in
      guard app.imports.job == job else { return }
      guard app.isAwaiting(job, Words.sendingHealthExport) else { return app.ask(service: "health", "stop") }
      if answer.isLast { return app.previewHealthExport(ServerReply(answer)) }
      // The last part stands for the server's reading, which it cannot report on.
      app.imports.percent = answer.value["percent"].tally * 9 / 10
    }
  }

  private mutating func previewHealthExport(_ reply: ServerReply) {
    let json = reply.json
    guard reply.problem == nil, let records = json["records"].array else {
      return explainFailedImport(reply.explanation)
    }
    let pages = Page.pages(of: records.compactMap { Record(json: $0) }).map { $0.bytes }
    let value: JSON = [
      "source": .string(ImportBatch.healthSource), "pages": JSON(pages.count), "plan": json["plan"],
    ]
    showPreview(of: Answer(Envelope(["value": value], attachments: pages)))
  }
}
