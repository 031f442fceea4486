import NonZeroCore

extension App {
  /// Those that can be taken back. Undoing a restore deletes the habits that it added, and so would take along
  /// any that has been joined into one of them since.
  var pastImports: [ImportBatch] {
    guard let restore = imports.lastRestore, restore.joins == tracker.catalog.joins else {
      return tracker.catalog.imports
    }
    return [restore.batch] + tracker.catalog.imports
  }

  mutating func showPastImports() {
    present(Words.Imports.past) { app in
      caption(Words.Imports.undoHelp)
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
    if batch.isRestore { return store(imported: imports.lastRestore.take()?.undo ?? [], then: finish) }
    work(Words.Imports.undoing, on: [JSON.Member("retract", .string(batch.id))]) { app, answer in
      guard answer.value["type"].string == "plan" else {
        app.sheet = nil
        return app.say(Words.Imports.cannotUndo)
      }
      app.store(imported: answer.attachments, then: finish)
    }
  }
}
