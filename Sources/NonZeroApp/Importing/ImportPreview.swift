import NonZeroCore
import NonZeroSync

extension App {
  mutating func showPreview(of answer: Answer) {
    let plan = answer.value["plan"]
    let remarks = plan["remarks"].array ?? []
    let changesAnything = plan["changed"].bool == true
    guard changesAnything || !remarks.isEmpty else {
      sheet = nil
      return say(Words.Imports.addsNothing)
    }
    let isRestore = plan["batch"] == .null
    let hasWrongRows = remarks.contains { $0["kind"].string == Remark.Kind.wrong.rawValue }
    let question = isRestore ? Words.askRestore : Words.Imports.ask(answer.value["source"].string ?? "")
    present(changesAnything ? question : Words.Imports.nothingNew) { app in
      if changesAnything { bullets(app.lines(describing: plan, isRestore: isRestore)) }
      for kind in [Remark.Kind.wrong, .leftOut, .approximated] {
        let texts = remarks.filter { $0["kind"].string == kind.rawValue }.compactMap { $0["text"].string }
        if !texts.isEmpty {
          div("import-remarks " + kind.rawValue) {
            element("h3", text: Words.Imports.heading(for: kind))
            bullets(texts)
          }
        }
      }
      if changesAnything {
        caption(isRestore ? Words.restoreHelp : Words.Imports.help)
        if isRestore, !app.canUndoRestores { caption(Words.restoreIsFinal(isPaired: app.isPaired)) }
        div("buttons") {
          button("pill", Words.cancel) { $0.sheet = nil }
          button(
            "pill primary", isRestore ? Words.restore : Words.Imports.confirm(hasWrongRows: hasWrongRows)
          ) {
            $0.confirmImport(answer)
          }
        }
      } else {
        button("pill", Words.ok) { $0.sheet = nil }
      }
    }
  }

  private func lines(describing plan: JSON, isRestore: Bool) -> [String] {
    let phrases: [(key: String, phrase: ([String]) -> String)] = [
      ("added", Words.willAdd), ("updated", Words.willUpdate), ("filledIn", Words.willFillIn),
      ("broughtBack", Words.willBringBack),
      ("deleted", Words.willDelete),
    ]
    var lines: [String] = []
    for (key, phrase) in phrases {
      let names = plan[key].strings
      if !names.isEmpty { lines.append(phrase(names)) }
    }
    let (count, unreadable) = (plan["entries"].tally, plan["unreadable"].tally)
    if let first = plan["from"].day, let last = plan["through"].day {
      let (from, to) = (format.date(first, .withYear), format.date(last, .withYear))
      lines.append(Words.willBring(count, format.number(count), from: from, to: to, isRestore: isRestore))
    }
    if unreadable > 0 { lines.append(Words.cannotRead(unreadable)) }
    return lines.isEmpty ? [Words.willRestoreDetails] : lines
  }
}
