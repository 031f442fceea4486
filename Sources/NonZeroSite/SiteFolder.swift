#if canImport(FoundationEssentials)
  import FoundationEssentials
#else
  import Foundation
#endif

/// A folder that holds the app as static files, perhaps among files of its owner's.
///
/// A list in the folder names the files that are ours. No other file is ever replaced or deleted.
package struct SiteFolder {
  private static let listName = ".nonzero-files"

  private let folder: String

  package init(path: String) {
    folder = path
  }

  /// Makes the folder if it is missing, and replaces the version in it.
  ///
  /// A host may be serving the folder meanwhile, and the write may fail at any point. So each file appears
  /// whole, the page only after what it loads, and the old version's files go last.
  package func write(_ site: Site) throws(SiteFolderError) {
    guard !folder.isEmpty else { throw .notAFolder(folder) }
    let old = listedPaths()
    let new = Set(site.files.map(\.path))
    if let stranger = new.subtracting(old).sorted().first(where: exists) {
      throw .wouldReplace(location(of: stranger))
    }
    do {
      try writeList(old.union(new))
      for file in site.files.sorted(by: { Self.turn(of: $0) < Self.turn(of: $1) }) {
        try write(Data(file.contents()), to: file.path)
      }
      try old.subtracting(new).forEach(remove)
      try writeList(new)
    } catch {
      throw SiteFolderError(error, folder: folder)
    }
  }

  /// The service worker is last, since a browser that sees a new one fetches all the rest.
  private static func turn(of file: SiteFile) -> Int {
    switch file.path {
    case "sw.js": 3
    case "index.html": 2
    default: file.isVersioned ? 0 : 1
    }
  }

  private func listedPaths() -> Set<String> {
    let list = FileManager.default.contents(atPath: location(of: Self.listName)) ?? Data()
    let lines = String(decoding: list, as: UTF8.self).split(whereSeparator: \.isNewline)
    // However the list was edited, it cannot name a file outside the folder.
    return Set(lines.filter { !$0.split(separator: "/").contains("..") }.map(String.init))
  }

  private func writeList(_ paths: Set<String>) throws {
    try write(Data(paths.sorted().map { $0 + "\n" }.joined().utf8), to: Self.listName)
  }

  private func write(_ contents: Data, to path: String) throws {
    let file = URL(filePath: location(of: path))
    try FileManager.default.createDirectory(
      at: file.deletingLastPathComponent(), withIntermediateDirectories: true)
    try contents.write(to: file, options: .atomic)
  }

  /// Removes a file, and the folders around it that this leaves empty.
  private func remove(_ path: String) throws {
    var parts = path.split(separator: "/")
    while !parts.isEmpty {
      let entry = parts.joined(separator: "/")
      let children = (try? FileManager.default.contentsOfDirectory(atPath: location(of: entry))) ?? []
      guard children.isEmpty else { return }
      if exists(entry) { try FileManager.default.removeItem(atPath: location(of: entry)) }
      parts.removeLast()
    }
  }

  private func exists(_ path: String) -> Bool {
    FileManager.default.fileExists(atPath: location(of: path))
  }

  private func location(of path: String) -> String {
    folder.hasSuffix("/") ? folder + path : "\(folder)/\(path)"
  }
}
