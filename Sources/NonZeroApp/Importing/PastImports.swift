import NonZeroCore
import NonZeroSync

extension App {
  /// Those that can be taken back.
  var pastImports: [ImportBatch] {
    guard let restore = imports.lastRestore, canUndoRestores else { return tracker.catalog.imports }
    return [restore.batch] + tracker.catalog.imports
  }

  /// A server would send the records straight back, and the iPhone's store drops none.
  var canUndoRestores: Bool { !isPaired && !isHosted }

  mutating func showPastImports() {
    present(Words.Imports.past) { app in
      if app.pastImports.contains(where: { $0.isRestore }) { caption(Words.undoRestoreHelp) }
      if app.pastImports.contains(where: { !$0.isRestore }) { caption(Words.Imports.undoHelp) }
      card("menu") {
        for batch in app.pastImports {
          div("item") {
            span("grow") {
              userText(batch.source)
              caption(
                Words.Imports.facts(
                  batch.entries, app.format.number(batch.entries), on: app.format.date(batch.day, .withYear)))
            }
            button("plain strong", Words.undo) { $0.undoImport(batch) }.labelled(
              Words.Imports.undo(batch.source))
          }
        }
      }
    }
  }

  mutating func undoImport(_ batch: ImportBatch) {
    let finish: Action = { $0.say(Words.Imports.didUndo(batch.source)) }
    guard pastImports.contains(where: { batch.isRestore ? $0 == batch : $0.id == batch.id }) else {
      return say(Words.Imports.cannotUndo)
    }
    if batch.isRestore { return undoRestore(then: finish) }
    work(Words.Imports.undoing, on: [JSON.Member("retract", .string(batch.id))]) { app, answer in
      guard answer.value["type"].string == "plan" else {
        app.sheet = nil
        return app.say(Words.Imports.cannotUndo)
      }
      app.store(imported: answer.attachments) { app, _ in finish(&app) }
    }
  }

  private mutating func undoRestore(then finish: Action) {
    guard let undo = imports.lastRestore.take()?.undo, let pages = try? ownTracker.takeBack(undo) else {
      return say(Words.Imports.cannotUndo)
    }
    let rows = sync.ledger.noteDroppedRecords()
    effects.append(.commit(pages.filter { !$0.isEmpty }, discarding: pages.map { $0.key }, ledger: rows))
    sheet = nil
    finish(&self)
  }
}
