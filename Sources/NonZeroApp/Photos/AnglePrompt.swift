import NonZeroCore
import NonZeroFormats

extension App {
  /// Asks for an angle in a sheet: a tap on one that is known, or a new name. `submit` closes the sheet.
  mutating func askForAngle(
    _ title: String, initial: PhotoAngle?, button name: String,
    @Markup more: @escaping (App) -> Node = { _ in Node(.group) },
    submit: @escaping (inout App, PhotoAngle) -> Void
  ) {
    let initialName = initial.map { Words.Photos.name(of: $0) } ?? ""
    let known = (photos.album?.angles ?? []).filter { initial != nil || $0.step == nil }
    presentForm(title, button: name, initial: [.name: initialName]) { app in
      let current = PhotoAngle(app.typed(.name))
      let choices = known.map { angle in
        let name = Words.Photos.name(of: angle)
        return Choice(name, isChosen: angle == current) { $0.sheet?.typed[.name] = name }
      }
      app.sheetField(.name, Words.Photos.angle, .line).node()
      chips(Words.Photos.knownAngles, choices)
      more(app)
    } submit: { app in
      guard let angle = PhotoAngle(app.typed(.name)) else {
        return app.report(problem: Words.Photos.nameTheAngle(longest: PhotoAngle.longestName))
      }
      submit(&app, angle)
    }
  }
}
