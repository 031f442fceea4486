import EngineTestSupport
import Foundation
import NonZeroCore
import Testing

@testable import NonZeroFormats

@Suite struct ZipTests {
  /// Written by Python's `zipfile`: a folder, then a stored, a deflated and a bzip2 member, and a comment.
  private static let mixed = bytes(
    """
    UEsDBBQAAAgAAAAAIVwAAAAAAAAAAAAAAAAHAAAATMOkdWZlL1BLAwQUAAAIAAAAACFcJjn0ywkAAAAJAAAADAAAAEzDpHVmZS9h
    LnR4dDEyMzQ1Njc4OVBLAwQUAAAACAAAACFc22IBJQYAAABkAAAABQAAAGIudHh0S0qiPQAAUEsDBC4AAAAMAAAAIVxv37kGJQAA
    AAEAAAAFAAAAYy50eHRCWmg5MUFZJlNZEBGgBQAAAAEACAAgACEYRoLuSKcKEgICNACgUEsBAhQDFAAACAAAAAAhXAAAAAAAAAAA
    AAAAAAcAAAAAAAAAAAAAAIABAAAAAEzDpHVmZS9QSwECFAMUAAAIAAAAACFcJjn0ywkAAAAJAAAADAAAAAAAAAAAAAAAgAElAAAA
    TMOkdWZlL2EudHh0UEsBAhQDFAAAAAgAAAAhXNtiASUGAAAAZAAAAAUAAAAAAAAAAAAAAIABWAAAAGIudHh0UEsBAi4DLgAAAAwA
    AAAhXG/fuQYlAAAAAQAAAAUAAAAAAAAAAAAAAIABgQAAAGMudHh0UEsFBgAAAAAEAAQA1QAAAMkAAAAJAEEgY29tbWVudA==
    """)

  /// Written by Python's `zipfile`, with every size and offset in ZIP64's fields.
  private static let wide = bytes(
    """
    UEsDBC0AAAAAAAAAIVy5k6zu//////////8BABQAYQEAEAAFAAAAAAAAAAUAAAAAAAAAYWFhYWFQSwMELQAAAAAAAAAhXKf62wv/
    /////////wEAFABiAQAQAAUAAAAAAAAABQAAAAAAAABiYmJiYlBLAQItAy0AAAAAAAAAIVy5k6zu//////////8BABQAAAAAAAAA
    AACAAQAAAABhAQAQAAUAAAAAAAAABQAAAAAAAABQSwECLQMtAAAAAAAAACFcp/rbC///////////AQAcAAAAAAAAAAAAgAH/////
    YgEAGAAFAAAAAAAAAAUAAAAAAAAAOAAAAAAAAABQSwYGLAAAAAAAAAAtAC0AAAAAAAAAAAACAAAAAAAAAAIAAAAAAAAAjgAAAAAA
    AABwAAAAAAAAAFBLBgcAAAAA/gAAAAAAAAABAAAAUEsFBgAAAAACAAIAjgAAAHAAAAAAAA==
    """)

  private static func bytes(_ base64: String) -> [UInt8] {
    Array(Data(base64Encoded: base64, options: .ignoreUnknownCharacters)!)
  }

  private let day = Day(year: 2026, month: 3, day: 4)!

  @Test func theChecksumIsTheStandardOne() {
    #expect(Array("123456789".utf8).crc32 == 0xCBF4_3926)
    #expect([UInt8]().crc32 == 0)
  }

  @Test func anotherProgramsFileIsRead() throws {
    let members = try ZipDirectory.members(of: Self.mixed)
    #expect(members.map(\.name) == ["Läufe/", "Läufe/a.txt", "b.txt", "c.txt"])
    #expect(members.map(\.size) == [0, 9, 100, 1])
    #expect(try members[1].packedBytes(in: Self.mixed) == Array("123456789".utf8))
    #expect(try members[1].method() == .stored)
    #expect(try members[2].method() == .deflated)
    #expect(throws: ZipError.unsupported) { try members[3].method() }

    try members[2].check(Array(repeating: UInt8(ascii: "b"), count: 100))
    #expect(throws: ZipError.damaged) { try members[2].check(Array(repeating: 0, count: 100)) }
  }

  @Test func zip64IsRead() throws {
    let contents = try ZipDirectory.members(of: Self.wide).map { try $0.packedBytes(in: Self.wide) }
    #expect(contents == [Array("aaaaa".utf8), Array("bbbbb".utf8)])
  }

  @Test(arguments: [0, 1, 3]) func whatIsWrittenIsReadBack(count: Int) throws {
    let written = (0..<count).map { (name: "é/\($0).jpg", contents: [UInt8](repeating: 7, count: $0 * 300)) }
    let file = ZipWriter.file(of: written, on: day)
    let members = try ZipDirectory.members(of: file)
    #expect(members.map(\.name) == written.map(\.name))
    for (member, original) in zip(members, written) {
      #expect(try member.packedBytes(in: file) == original.contents)
      try member.check(original.contents)
    }
  }

  @Test func aFilePastFourGigabytesIsLaidOutAndReadInSteps() throws {
    var writer = ZipWriter()
    let headers = (0..<4).map { writer.header(for: "\($0)", size: 2_000_000_000, crc: 0, on: day) }
    let start: Int64 = 4 * 2_000_000_031
    let ending = writer.ending

    let directory = try ZipDirectory(tail: ending, fileSize: start + Int64(ending.count))
    #expect(directory.range.lowerBound == start)
    let members = try directory.members(in: Array(ending.prefix(directory.range.count)))
    #expect(try members[3].packedRange(header: headers[3]) == start - 2_000_000_000..<start)
  }

  @Test func aLockedMemberSaysSo() throws {
    var file = ZipWriter.file(of: [("a", [1])], on: day)
    let flagsInDirectory = 32 + 8
    file[flagsInDirectory] |= 1
    #expect(throws: ZipError.encrypted) { try ZipDirectory.members(of: file)[0].method() }
  }

  @Test func whatIsNoWholeZipIsRefused() {
    for file in [[], Array("name,date".utf8), Array(Self.mixed.dropLast(12))] {
      #expect(throws: ZipError.notAZip) { try ZipDirectory.members(of: file) }
    }
    #expect(throws: ZipError.damaged) { try ZipDirectory.members(of: Array(Self.mixed.dropFirst(40))) }
  }

  @Test func damageNeverTrapsOrPassesTheCheck() {
    let originals = ["", "123456789", "aaaaa", "bbbbb"].map { Array($0.utf8) }
    for seed in SeededRandom.seeds(1500) {
      let random = SeededRandom(seed: seed)
      let file = random.mutated(random.pick([Self.mixed, Self.wide]))
      for member in (try? ZipDirectory.members(of: file)) ?? [] {
        guard let bytes = try? member.packedBytes(in: file), (try? member.check(bytes)) != nil else {
          continue
        }
        #expect(originals.contains(bytes), "seed \(seed)")
      }
    }
  }
}

extension ZipMember {
  /// Its bytes as they are in the file: still deflated, if that is its method.
  fileprivate func packedBytes(in file: [UInt8]) throws -> [UInt8] {
    try file.zipBytes(at: packedRange(header: file.zipBytes(at: headerRange)))
  }
}
