import NonZeroCore

// The habits whose type is Photo: their way into a session, and what a photo does for them.

extension App {
  /// Beside the habit's own button, which stays for a photo that was taken some other way.
  func sessionButton(_ item: HabitDay) -> Node? {
    guard item.awaitsPhoto, item.day == today else { return nil }
    return link("round solid", to: .photos(.session)) { Icon.camera.node }
      .labelled(Words.Photos.takeFor(item.habit.name))
      .keyed("camera")
  }

  /// For the sheet of a habit's day.
  func photoItems(_ item: HabitDay) -> Node? {
    guard item.habit.details.kind == .photo else { return nil }
    return div("menu") {
      if item.day == today { menuLink(.camera, Words.Photos.takeToday, to: .photos(.session)) }
      menuLink(.picture, Words.Photos.title, to: .photos(.timeline))
    }
  }

  /// The way in from Progress and from Challenges.
  var photosLink: Node {
    card("menu") { menuLink(.camera, Words.Photos.progressPhotos, to: .photos(.timeline)) }
  }

  /// Beside the backups in Settings, so that nobody takes those for a copy of their photos.
  var photosBackupItem: Node {
    menuLink(.camera, Words.Photos.progressPhotos, help: Words.Photos.notInBackups, to: .photos(.timeline))
  }

  /// Only the tick is a record. Nothing in it tells of the photo.
  mutating func completePhotoTasks(on day: Day) {
    guard !isShowingSample else { return }
    let waiting = tracker.habitsAwaitingPhoto(on: day)
    guard !waiting.isEmpty else { return }
    let commands = waiting.map { Command.log($0.id, on: day, .yes) }
    let date = day == today ? nil : format.date(day, near: today)
    perform(commands, saying: Words.Photos.didComplete(waiting.map { $0.name }, on: date))
  }
}
