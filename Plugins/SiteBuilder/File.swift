import Foundation

/// A file of the site, named by its path from the site's root.
struct File {
  let path: String
  let contents: Data

  /// Reads the files anywhere under a folder that have one of these extensions, in name order.
  static func all(in folder: URL, extensions: Set<String>) throws -> [File] {
    try paths(under: folder)
      .filter { extensions.contains(URL(filePath: $0).pathExtension) }
      .map { try File($0, in: folder) }
  }

  /// Several files' contents, one after the other.
  static func joining(_ files: [File], as path: String) -> File {
    File(path: path, contents: Data(files.map(\.contents).joined(separator: "\n".utf8)))
  }

  func moved(into folder: String) -> File {
    File(path: "\(folder)/\(path)", contents: contents)
  }

  func replacing(_ placeholders: KeyValuePairs<String, String>) -> File {
    var text = String(decoding: contents, as: UTF8.self)
    for (placeholder, value) in placeholders {
      text = text.replacingOccurrences(of: placeholder, with: value)
    }
    return File(path: path, contents: Data(text.utf8))
  }
}

extension File {
  init(_ path: String, in folder: URL) throws {
    self.init(path: path, contents: try Data(contentsOf: folder.appending(path: path)))
  }
}
