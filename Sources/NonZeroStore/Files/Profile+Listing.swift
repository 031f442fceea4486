import NonZeroCore

extension Profile {
  /// Those that have a database in the data folder, by name.
  package static func all(in folder: String) throws -> [Profile] {
    try File(path: folder).names().compactMap { name in
      name.removing(suffix: ".sqlite").flatMap(Profile.init).flatMap { $0.fileName == name ? $0 : nil }
    }
  }
}
