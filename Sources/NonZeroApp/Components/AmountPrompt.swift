import NonZeroCore

extension App {
  /// Asks for one number in a sheet, and runs the command made of it. An emptied field gives nil.
  mutating func askForAmount(
    _ title: String, help: String, current: Amount, saying summary: String,
    command: @escaping (Amount?) -> Command
  ) {
    presentForm(title, initial: [.amount: format.editable(current)]) { app in
      caption(help)
      app.sheetField(.amount, Words.pointsPerHabit, .number).node()
    } submit: { app in
      let typed = app.typed(.amount)
      do throws(Refusal) {
        let amount = typed.trimmed.isEmpty ? nil : try app.format.reader(for: .count).read(typed)
        app.performAndClose(command(amount), saying: summary)
      } catch {
        app.report(problem: error.message)
      }
    }
  }
}
