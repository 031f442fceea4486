import NonZeroCore
import NonZeroFormats

// `Web/shell/services/photos.js` is the other side. The album changes only once the store has.

extension App {
  mutating func askPhotos(
    _ function: String, _ details: JSON = [:], attachments: [[UInt8]] = [],
    then handler: @escaping Questions.Handler
  ) {
    ask(service: "photos", function, details, attachments: attachments, then: handler)
  }

  /// Reads the facts afresh, since another tab may have changed them.
  mutating func loadAlbum(then next: Action? = nil) {
    askPhotos("list") { app, answer in
      app.photos.obstacle = answer.photoProblem
      app.photos.album = answer.value["photos"].array.map { Album(stored: $0) }
      if answer.failure == nil { next?(&app) }
    }
  }

  /// Without a JPEG, it changes the facts of a photo that is there.
  mutating func store(_ photo: Photo, jpeg: [UInt8]? = nil, then next: @escaping Questions.Handler) {
    askPhotos("put", ["facts": photo.stored], attachments: jpeg.map { [$0] } ?? []) { app, answer in
      if answer.failure == nil {
        if app.photos.album?.photos.isEmpty == true { app.effects.append(.askToPersist) }
        app.photos.album?.put(photo)
      }
      next(&app, answer)
    }
  }

  mutating func update(_ photo: Photo) {
    store(photo) { app, answer in
      if let problem = answer.photoProblem { app.report(problem: problem) }
    }
  }

  mutating func deletePhotos(_ ids: [String], then next: Action? = nil) {
    askPhotos("remove", ["ids": .array(ids.map { .string($0) })]) { app, answer in
      if let problem = answer.photoProblem { return app.report(problem: problem) }
      for id in ids { app.photos.album?.remove(id) }
      next?(&app)
    }
  }

  mutating func askToDelete(_ photo: Photo, then next: Action? = nil) {
    confirm(Words.askDelete(name(of: photo)), Words.Photos.deleteHelp, button: Words.delete) {
      $0.deletePhotos([photo.id]) { app in
        app.say(Words.Photos.didDelete(1))
        next?(&app)
      }
    }
  }

  /// Opens the picker. The shell holds the files, and `next` is not called if none was chosen.
  mutating func chooseFiles(
    _ types: String, several: Bool = false, then next: @escaping (inout App, [JSON]) -> Void
  ) {
    askPhotos("choose", ["accept": .string(types), "multiple": .bool(several)]) { app, answer in
      if let files = answer.value["files"].array, !files.isEmpty { next(&app, files) }
    }
  }

  /// The day that the Exif data in a file's first bytes gives, unless that has yet to come.
  func dayTaken(startOfFile bytes: [UInt8]?) -> Day? {
    let day = bytes.flatMap { DateTaken(startOfFile: $0) }?.day(endingAt: tracker.catalog.settings.dayEnd)
    return day.map { min($0, today) }
  }
}

extension Answer {
  /// Whether the fault lay with one picture, and not with the store.
  var isNotAnImage: Bool { failure == "NotAnImage" }

  var photoProblem: String? {
    switch failure {
    case nil: nil
    case "QuotaExceededError": Words.Photos.storeIsFull
    case "VersionError": Words.Photos.storeIsNewer
    case "NotAnImage": Words.Photos.notAnImage
    case "NoPicture": Words.Photos.cameraGaveNothing
    default: Words.Photos.storeRefused
    }
  }
}
