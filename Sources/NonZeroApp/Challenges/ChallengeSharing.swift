import NonZeroCore
import NonZeroFormats

extension App {
  mutating func shareFile(of challenge: Challenge) {
    let bytes = ChallengeFile.write(tracker.plan(of: challenge))
    share(bytes, named: challenge.fileStem + ".challenge.json", type: "application/json")
  }

  /// Opens it in the builder. Nothing is stored until the person starts it.
  mutating func openChosenChallenge() {
    guard let bytes = device.chosenFile else { return refuseFile(Words.fileUnreadable) }
    do {
      let plan = try ChallengeFile.read(bytes)
      go(to: .challenges(.builder(nil)))
      beginDraft(plan, at: nil)
    } catch {
      refuseFile(error.message)
    }
  }

  /// The shell paints it, since only a browser has fonts and writes PNG.
  mutating func sharePicture(of report: ChallengeReport) {
    let challenge = report.challenge
    let figures = [
      (format.number(report.completeDays), Words.Challenges.daysComplete),
      (format.number(report.streak.longest), Words.longestStreak),
      (format.percent(of: report.completionRate), Words.Challenges.rate),
    ]
    let picture: JSON = [
      "name": .string(challenge.fileStem + ".png"),
      "icon": .string(challenge.details.icon),
      "title": .string(challenge.name),
      "subtitle": .string(Words.list([standing(of: report, on: today), dates(of: report)])),
      "days": .array((0..<challenge.length).map { JSON(report[challenge.start + $0]?.fraction ?? 0) }),
      "figures": .array(figures.map { ["value": .string($0.0), "label": .string($0.1)] }),
      "footer": .string(Words.appName),
    ]
    ask(service: "certificate", "share", picture) { $0.finishSharing($1) }
  }

  private mutating func refuseFile(_ message: String) {
    explain(Words.Challenges.notOpened, problem: message)
  }
}

extension Challenge {
  /// The plain letters and digits of its name, which every file system takes.
  fileprivate var fileStem: String {
    let letters = name.lowercased().utf8.map { byte in
      byte.isASCIIDigit || (UInt8(ascii: "a")...UInt8(ascii: "z")).contains(byte) ? byte : UInt8(ascii: " ")
    }
    let words = String(decoding: letters, as: UTF8.self).singleLine.pieces(separatedBy: " ")
    return words.joined(separator: "-").nonEmpty ?? "nonzero"
  }
}
