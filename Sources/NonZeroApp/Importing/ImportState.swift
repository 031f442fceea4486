import NonZeroCore

struct ImportState {
  /// Counts the pieces of work that were begun, so that the answers of an earlier one are ignored.
  var job = 0
  var percent = 0
  /// What takes back the last restore. A backup leaves no batch behind, so it lasts until the app is closed.
  var lastRestore: (batch: ImportBatch, undo: RestoreUndo)?
}

extension App {
  typealias AfterStoring = (inout App, [Page]) -> Void

  /// Each of them has to be unpacked to take in more, which takes milliseconds.
  private static let heldPagesPerStep = 4

  /// Has the worker do something with a copy of the data, while a sheet shows how far it is. Closing the sheet
  /// stops it.
  /// - Parameter file: Takes the place of the chosen one.
  mutating func work(
    _ title: String, on task: [JSON.Member], file: [UInt8]? = nil, then finish: @escaping Questions.Handler
  ) {
    let job = showProgress(title)
    let pages = tracker.library.pages.map { $0.bytes }
    let details = JSON.object(task + [JSON.Member("pages", JSON(pages.count))])
    ask(service: "imports", "work", details, attachments: pages + (file.map { [$0] } ?? [])) { app, answer in
      guard app.imports.job == job else { return }
      guard app.isAwaiting(job, title) else { return app.stopWork() }
      if answer.isLast { return finish(&app, answer) }
      app.imports.percent = answer.value["percent"].tally
    }
  }

  @discardableResult
  mutating func showProgress(_ title: String) -> Int {
    imports.job += 1
    imports.percent = 0
    present(title) { app in
      progressBar(Double(app.imports.percent) / 100)
      caption(Words.Imports.progress(app.imports.percent))
    }
    return imports.job
  }

  func isAwaiting(_ job: Int, _ title: String) -> Bool {
    imports.job == job && sheet?.content(self)?.title == title
  }

  private mutating func stopWork() {
    imports.job += 1
    ask(service: "imports", "stop")
  }

  /// Stores the pages at once, all or none, and then takes them into memory a few at a time.
  mutating func store(imported stored: [[UInt8]], then finish: @escaping AfterStoring) {
    do {
      let pages = try Page.pages(stored: stored)
      effects.append(.commit(pages))
      takeIn(imported: pages, from: 0, job: showProgress(Words.Imports.saving), then: finish)
    } catch {
      explainFailedImport(error.message)
    }
  }

  private mutating func takeIn(
    imported pages: [Page], from start: Int, job: Int, then finish: @escaping AfterStoring
  ) {
    let held = Set(ownTracker.library.pages.map { $0.key.text })
    var (end, heldCount) = (start, 0)
    while end < pages.count, heldCount < Self.heldPagesPerStep {
      if held.contains(pages[end].key.text) { heldCount += 1 }
      end += 1
    }
    do {
      try ownTracker.merge(pages: Array(pages[start..<end]))
    } catch {
      return report(problem: error.message)
    }
    guard end < pages.count else {
      if isAwaiting(job, Words.Imports.saving) { sheet = nil }
      return finish(&self, pages)
    }
    if imports.job == job { imports.percent = end * 100 / pages.count }
    ask(service: "imports", "pause") { [end] app, _ in
      app.takeIn(imported: pages, from: end, job: job, then: finish)
    }
  }
}
