import EngineTestSupport
import Foundation
import Testing

@testable import NonZeroCore

@Suite struct PageTests {
  /// A page as format 1 stores it. People's data looks like this, so it must be readable for ever.
  private static let frozen = [UInt8](
    Data(
      base64Encoded: """
        AsiPhp0SHGVudHJ5L3J1bi8yMDI2gPifhfNmAjSSzwXAPggQUmFpbiDimJQAAgAIAAICeAIAAgAoZW50cnkvcnVuLzIwMjYt
        MDEtMDUACG5vdGUAFCJSYWluIOKYlCIACnBob25lgJi64PFmKAAACG9wL2EAFnsiYWRkIjoyLjV9CgACKAAGAmIEMHNldCI6
        NCwicmVwbGFjZXMiOlsiYSJdfQAMbGFwdG9wAiYCNgAMaXRlbS94AAh0cnVlDADDmgwmAjcACHNraXAIAAAKcGhvbmXA+vGk
        AQ==
        """, options: .ignoreUnknownCharacters)!)

  private static let frozenRecords = [
    #"["entry/run/2026-01-05","note","Rain ☔","1767614400000-phone"]"#,
    #"["entry/run/2026-01-05","op/a",{"add":2.5},"1767614400001-phone"]"#,
    #"["entry/run/2026-01-05","op/b",{"set":4,"replaces":["a"]},"1767614400002-laptop"]"#,
    #"["entry/run/2026-01-06","item/x",true,"1767614300000-laptop"]"#,
    #"["entry/run/2026-01-07","skip",true,"1767787200000-phone"]"#,
  ]

  private func expectFrozenContents(of page: Page) throws {
    #expect(page.key.text == "entry/run/2026")
    #expect(try page.records().map(\.json.text) == Self.frozenRecords)
    #expect(page.latestTime == 1_767_787_200_000)
    let days: [Day] = [.monday, .monday + 1, .monday + 2]
    #expect(page.entries.map(\.day) == days)
    #expect(page.entries.map(\.amount) == [4, 0, 0])
    #expect(page.entries.map(\.note) == ["Rain ☔", "", ""])
    #expect(page.entries.map(\.ticked) == [[], ["x"], []])
    #expect(page.entries.map(\.skip) == [nil, nil, true])
  }

  /// Bytes that pass the checksum, whatever they hold.
  private func sealed(_ body: [UInt8], format: Int = 1) -> [UInt8] {
    var seal = ByteWriter()
    seal.write(format)
    seal.write(body[...].checksum)
    return seal.bytes + body
  }

  private func body(of page: [UInt8]) throws -> [UInt8] {
    var input = ByteReader(page[...])
    for _ in ["format", "checksum"] { _ = try input.readNumber() }
    return Array(input.rest)
  }

  private func page(latestTime: Int64, summaryVersion: Int, records: [Record]) -> [UInt8] {
    var head = ByteWriter()
    head.write("entry/run/2026")
    head.write(latestTime)
    head.write(summaryVersion)
    head.write("")
    return sealed(head.bytes + RecordCoding.encode(records))
  }

  @Test(arguments: 3...9, ["a", "note", "op/a", "skip", "erased"])
  func aDayChangedInPlaceGivesTheBytesOfAPageMadeAfresh(day: Int, field: String) throws {
    var page = try Page(bytes: Self.frozen)
    var records = try page.records()
    // The second loses to the first, and the last is of another day.
    for (day, time) in [(day, Int64(9)), (day, 8), (day, 10), (6, 11)] {
      let stamp = Stamp(time: 1_767_614_400_000 + time, writer: "tablet")
      let record = Record(
        entity: "entry/run/2026-01-0\(day)", field: field, value: ["add": JSON(time)], stamp: stamp)
      var afresh = Page.pages(of: records)[0]
      records.append(record)

      #expect(try page.merge([record]) == afresh.merge([record]))
      #expect(page.bytes == afresh.bytes)
    }
  }

  @Test func theFirstFormatIsStillReadAndWritten() throws {
    let page = try Page(bytes: Self.frozen)
    try expectFrozenContents(of: page)
    #expect(Page.pages(of: try page.records()).map(\.bytes) == [Self.frozen])
  }

  @Test(arguments: [SummaryCoding.version - 1, SummaryCoding.version + 1])
  func aSummaryOfAnotherVersionIsMadeAgainFromTheRecords(version: Int) throws {
    let records = try Page(bytes: Self.frozen).records()
    try expectFrozenContents(of: Page(bytes: page(latestTime: 0, summaryVersion: version, records: records)))
  }

  @Test func aNewerFormatIsRefused() throws {
    let bytes = sealed(try body(of: Self.frozen), format: 2)
    #expect(throws: PageError.newerFormat) { try Page(bytes: bytes) }
  }

  @Test func anyChangedOrMissingByteIsNoticed() {
    for index in Self.frozen.indices {
      var changed = Self.frozen
      changed[index] ^= 1
      #expect(throws: PageError.self) { try Page(bytes: changed) }
      #expect(throws: PageError.damaged) { try Page(bytes: Array(Self.frozen[..<index])) }
    }
  }

  @Test(arguments: [Int64.max, -1])
  func aTimeThatNoStampCanHaveIsDamage(time: Int64) {
    let record = Record(entity: "pet/1", field: "name", value: .null, stamp: Stamp(time: time, writer: "w"))
    for (latestTime, records) in [(time, []), (0, [record])] {
      let bytes = page(latestTime: latestTime, summaryVersion: SummaryCoding.version, records: records)
      #expect(throws: PageError.damaged) { try Page(bytes: bytes).records() }
    }
  }

  @Test(arguments: SeededRandom.seeds(5))
  func pagesSurviveBeingStored(seed: Int) throws {
    for page in Device.afterRandomUse(SeededRandom(seed: seed), steps: 60).tracker.library.pages {
      let loaded = try Page(bytes: page.bytes)
      #expect(loaded.key == page.key)
      #expect(loaded.entries == page.entries)
      #expect(try loaded.records() == page.records())
      #expect(loaded.bytes == page.bytes)
    }
  }

  @Test(arguments: SeededRandom.seeds(6))
  func garbledPagesThatPassTheChecksumAreRefusedWholeOrStayUsable(seed: Int) throws {
    let random = SeededRandom(seed: seed)
    let stored = Device.afterRandomUse(random, steps: 20).tracker.library.pages.map(\.bytes)
    for _ in 0..<40 {
      var garbled = stored
      let index = random.index(in: garbled)
      garbled[index] = sealed(random.mutated(try body(of: garbled[index])))
      let device = Device(2, on: .monday + 4)
      if (try? device.tracker.merge(pages: garbled.map { try Page(bytes: $0) })) == nil {
        #expect(try device.records().isEmpty)
        continue
      }
      for _ in 0..<3 { device.act(random) }
      var reopened = Tracker(seed: 3, now: device.tracker.now)
      try reopened.merge(pages: device.tracker.library.pages.map { try Page(bytes: $0.bytes) })
      #expect(reopened.statistics == device.tracker.statistics)
    }
  }

  @Test func theHashOfStoredNamesIsFNV1a() {
    #expect(Array("foobar".utf8).hash64 == 0x8594_4171_f739_67e8)
    #expect("foobar".fingerprint == "8zsjkv7e125b8")
  }

  @Test func theUnpackedSizeCountsWhatEachRecordRepeats() throws {
    let records = try Page(bytes: Self.frozen).records()
    let texts = records.map { $0.entity + $0.field + $0.value.text + $0.stamp.writer }
    #expect(Page.unpackedSize(of: Self.frozen) == texts.joined().utf8.count + 5 * MemoryLayout<Record>.size)
  }
}
