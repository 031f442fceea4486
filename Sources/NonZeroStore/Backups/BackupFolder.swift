import NonZeroCore

#if canImport(Glibc)
  import Glibc
#else
  import Darwin
#endif

/// Where a profile's backups are kept: `backups/PROFILE` in the data folder. Each is a whole database.
package struct BackupFolder {
  private static let suffix = ".sqlite"
  private static let daysKept = 7
  private static let monthsKept = 6

  let dataFolder: String
  let profile: Profile
  package let path: String

  package init(dataFolder: String, profile: Profile) {
    self.dataFolder = dataFolder
    self.profile = profile
    path = "\(File(path: dataFolder).resolved.path)/backups/\(profile.name)"
  }

  /// Sorted by name, and so by day.
  package func paths() throws -> [String] { try names().map { "\(path)/\($0)\(Self.suffix)" } }

  /// Makes the day's backup unless it is there, and only then removes those that are no longer kept.
  package func makeDaily(on today: Day) throws {
    guard try !names().contains(today.description) else { return }
    _ = try make { file(named: today.description) }
    let days = try names().compactMap(Day.init)
    for day in Self.expired(among: days, on: today) { unlink(file(named: day.description).path) }
  }

  /// One that is never removed. Returns its path.
  package func make(on today: Day, label: String) throws -> String {
    try make { unusedFile(on: today, label: label) }
  }

  /// Keeps the latest days, and the first backup of each of the latest months. They are counted and not
  /// dated, so a clock that jumps removes no more than any other day would.
  static func expired(among days: [Day], on today: Day) -> [Day] {
    let past = days.filter { $0 <= today }.sorted()
    let firstsOfMonths = past.filter { day in past.first(where: day.wholeMonth.contains) == day }
    let kept = past.suffix(daysKept) + firstsOfMonths.suffix(monthsKept)
    return past.filter { !kept.contains($0) }
  }

  /// Checks the database first, so that damage never takes the place of a good backup.
  private func make(at choose: () -> File) throws -> String {
    let store = try Store(folder: dataFolder, profile: profile, access: .read, inspection: .thorough)
    var made = ""
    try DataFolder(path: path).exclusively {
      made = choose().path
      try store.copy(to: made)
    }
    return made
  }

  private func unusedFile(on today: Day, label: String) -> File {
    var file = file(named: "\(today)-\(label)")
    for number in 2... {
      if file.revision.isEmpty { break }
      file = self.file(named: "\(today)-\(label)-\(number)")
    }
    return file
  }

  private func file(named name: String) -> File { File(path: "\(path)/\(name)\(Self.suffix)") }

  private func names() throws -> [String] {
    try File(path: path).names().compactMap { $0.removing(suffix: Self.suffix) }
  }
}
