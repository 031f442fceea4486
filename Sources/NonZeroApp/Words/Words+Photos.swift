import NonZeroFormats

extension Words {
  enum Photos {
    static let title = "Photos"
    static let progressPhotos = "Progress photos"
    static let privacy = "Photos stay on this device. They are never synced or sent to a server."
    static let onlyCopy =
      "This device holds the only copy, and backups leave photos out. Save them to a zip now and then."
    static let notInBackups = "Not in backups. Save them to a zip."
    static let notInSample =
      "The sample has no photos, and your own stay out of it. Leave the sample to see them."
    static let notFound = "This photo was deleted, or the link is from another device."
    static let angle = "Angle"
    static let knownAngles = "Known angles"
    static let otherAngle = "Other"

    static func name(of angle: PhotoAngle) -> String {
      angle.step.map { ["Front", "Side", "Back"][$0] } ?? angle.text
    }

    static func name(_ angle: PhotoAngle, on date: String) -> String { "\(name(of: angle)), \(date)" }
    static func nameTheAngle(longest: Int) -> String {
      "Give the angle a name of 1 to \(longest) characters."
    }
    private static func counted(_ count: Int) -> String { plural(count, "1 photo", "\(count) photos") }

    // MARK: The timeline

    static let menu = "More for photos"
    static let noneYet = "A photo now and then shows the change that a mirror hides."
    static let noneMatch = "No photo matches."
    static let all = "All"
    static let challenge = "Challenge"
    static let takeToday = "Take today’s photos"
    static let blurAll = "Blur all until tapped"
    static let deleteAll = "Delete all photos"
    static let deleteHelp =
      "Deleting removes the picture and its thumbnail from this device. It cannot be undone."

    static func nextStep(missing: [PhotoAngle]) -> String {
      guard let next = missing.first else { return "Review today" }
      return missing == PhotoAngle.usual ? "Take photos" : "Next: \(view(from: next))"
    }

    static func attempt(at name: String, from date: String) -> String { "\(name), from \(date)" }
    static func blurred(_ name: String) -> String { "\(name), blurred" }
    static func askDeleteAll(_ count: Int) -> String { "Delete \(counted(count))?" }
    static func didDelete(_ count: Int) -> String { "Deleted \(counted(count))" }

    // MARK: One photo, and two

    static let previous = "Previous photo"
    static let next = "Next photo"
    static let zoomIn = "Zoom in"
    static let zoomOut = "Zoom out"
    static let blurOne = "Blur this photo"
    static let editPhoto = "Edit photo"
    static let dateTaken = "Date taken"
    static let chooseAPastDate = "Choose today or an earlier date."
    static let compare = "Compare"
    static let firstAndLatest = "First and latest"
    static let sideBySide = "Side by side"
    static let slider = "Slider"
    static let divider = "Divider"
    static let swap = "Swap"

    static func reveal(_ name: String) -> String { "Show \(name)" }
    static func compare(with name: String) -> String { "Compare with \(name)" }
    static func choose(having count: Int) -> String { count == 0 ? "Tap two" : "One more" }
    static func earlier(isLeft: Bool) -> String { isLeft ? "Earlier on the left" : "Earlier on the right" }
    static func later(isLeft: Bool) -> String { isLeft ? "Later on the left" : "Later on the right" }

    static func apart(_ days: Int, _ number: String) -> String {
      days == 0 ? "The same day" : plural(days, "1 day apart", "\(number) days apart")
    }
  }
}

// MARK: A session

extension Words.Photos {
  static let session = "Photo session"
  static let takePhoto = "Take the photo"
  static let cancelTimer = "Cancel the timer"
  static let choosePhoto = "Choose a photo"
  static let switchCamera = "Switch camera"
  static let grid = "Grid"
  static let guide = "Overlay of the last photo"
  static let torch = "Torch"
  static let preview = "The new photo"
  static let retake = "Retake"
  static let usePhoto = "Use photo"
  static let keepElsewhere = "Share or save it elsewhere"
  static let review = "Review"
  static let addAngle = "Add another angle"
  static let cameraGaveNothing = "The camera gave no picture. Try again."

  static func view(from angle: PhotoAngle) -> String {
    angle.step == nil ? angle.text : "\(name(of: angle)) view"
  }

  static func step(_ angle: PhotoAngle, isTaken: Bool) -> String {
    view(from: angle) + (isTaken ? ", taken" : "")
  }

  static func take(_ angle: PhotoAngle) -> String { "Take the \(name(of: angle).lowercased()) view" }
  static func takeFor(_ habit: String) -> String { "Take today’s photos for \(habit)" }
  static func retake(_ angle: PhotoAngle) -> String { "Retake \(name(of: angle))" }
  static func seconds(_ count: Int) -> String { "\(count)s" }
  static func selfTimer(_ seconds: Int) -> String { "Self-timer: " + (seconds == 0 ? "off" : "\(seconds)s") }
  static func filedUnder(_ date: String) -> String { "This was taken on \(date), so it goes under that day." }

  static func didComplete(_ habits: [String], on date: String?) -> String {
    Words.logged(habits.joined(separator: ", "), on: date, Words.done)
  }

  static func reviewHelp(_ count: Int, on date: String) -> String {
    count == 0 ? "No photos for \(date)" : "\(counted(count)) saved for \(date)"
  }

  static func explain(_ camera: PhotoSession.Camera) -> String {
    switch camera {
    case .starting, .ready, .readyWithTorch: "Starting the camera…"
    case .refused: "The camera is not allowed. Allow it in the browser’s settings, or choose a photo."
    case .missing: "No camera is available. Choose a photo instead."
    case .insecure: "The live camera needs an HTTPS address. Choose a photo instead."
    }
  }
}

// MARK: Adding, saving and restoring

extension Words.Photos {
  static let addFromLibrary = "Add from the library"
  static let add = "Add"
  static let addHelp = "Each goes under the day on which it was taken. Its location is not kept."
  static let adding = "Adding photos…"
  static let saveAll = "Save all to a zip"
  static let saving = "Packing photos…"
  static let restore = "Restore from a zip"
  static let restoring = "Restoring photos…"
  static let stop = "Stop"
  static let noZipSaved = "No zip was saved."
  static let nothingRestored = "Nothing was restored."
  static let notAPhotoZip = "This zip does not hold photos saved by NonZero."
  static let zipIsNewer = "This zip comes from a newer NonZero. Update the app to restore it."
  static let wasScaled =
    "Large pictures are kept at 2,048 pixels on the long side. Originals are not changed."
  static let notAnImage = "That file is not a picture that this browser can read. Try a JPEG or a PNG."
  static let storeIsFull =
    "There is no room for more photos on this device. Those already saved are safe. Make room, then try again."
  static let storeIsNewer = "These photos were stored by a newer NonZero. Update the app to see them."
  static let storeRefused =
    "The browser refused to store or read photos, as it may in a private window. Nothing was changed."

  static func askAdd(_ count: Int) -> String { "Add \(counted(count))" }
  static func progress(_ done: Int, of total: Int) -> String { total == 0 ? "" : "\(done) of \(total)" }
  static func didPack(_ count: Int) -> String { "Packed \(counted(count))." }
  static func lookInDownloads(for name: String) -> String { "Look for \(name) in your downloads." }

  static func didAdd(_ count: Int, of total: Int) -> String {
    count == total ? "Added \(counted(count))." : "Added \(count) of \(counted(total))."
  }

  static func alreadyHere(_ count: Int) -> String {
    Words.plural(count, "1 was", "\(count) were") + " here already."
  }

  static func undated(_ count: Int) -> String {
    "\(count) had no date taken, so the file’s date was used. Open a photo to edit its date."
  }

  static func damagedEntries(_ count: Int) -> String { "The zip’s list is damaged for \(counted(count))." }

  static func leftOut(_ names: [String]) -> String {
    let more = names.count > 3 ? " and \(names.count - 3) more" : ""
    return "Left out, as no readable picture: \(names.prefix(3).joined(separator: ", "))\(more)."
  }
}
