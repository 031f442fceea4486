/// What a shell may offer for the word under the cursor.
enum Suggestions {
  case words([String])
  case files, folders

  var lines: [Line] {
    switch self {
    case .words(let words): ["words"] + words.map { Line($0) }
    case .files: ["files"]
    case .folders: ["folders"]
    }
  }
}
