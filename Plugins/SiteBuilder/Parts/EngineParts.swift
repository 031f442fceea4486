import Foundation

/// The engine as two downloads. `Web/shell/parts.js` joins them again.
struct EngineParts {
  /// Bytes of the whole module that the first part has something else in place of.
  private struct Gap {
    var range: Range<Int>
    var filler: [UInt8]
  }

  /// A body of three bytes: no variables, `unreachable`, `end`.
  private static let trap: [UInt8] = [3, 0x00, 0x00, 0x0b]

  /// A module in its own right, in which the functions that were left out trap.
  private(set) var first = Data()
  /// The whole's length, and the count of gaps. For each gap, how many bytes to take from the first part, how
  /// many of it to pass over, and how many to take from here. Then those bytes. Each number has 32 bits.
  private(set) var rest = Data()

  init(_ module: WasmModule, leavingOut later: Set<Int>) {
    let gaps = Self.gaps(in: module, for: later)
    var numbers = [module.bareLength, gaps.count]
    var position = 0
    for gap in gaps {
      first += module.bytes[position..<gap.range.lowerBound] + gap.filler
      numbers += [gap.range.lowerBound - position, gap.filler.count, gap.range.count]
      position = gap.range.upperBound
    }
    first += module.bytes[position..<module.bareLength]
    rest = numbers.map { UInt32($0).littleEndian }.withUnsafeBytes { Data($0) }
    for gap in gaps { rest += module.bytes[gap.range] }
  }

  /// The code section's length, which the gaps change, and then each run of functions that is left out.
  private static func gaps(in module: WasmModule, for later: Set<Int>) -> [Gap] {
    var runs: [Gap] = []
    for function in later.sorted() {
      let body = module.body(of: function).whole
      let before = runs.last?.range.upperBound == body.lowerBound ? runs.removeLast() : nil
      let start = before?.range.lowerBound ?? body.lowerBound
      runs.append(Gap(range: start..<body.upperBound, filler: (before?.filler ?? []) + trap))
    }
    let saved = runs.reduce(0) { $0 + $1.range.count - $1.filler.count }
    let code = module.code
    let length = code.whole.lowerBound..<code.contents.lowerBound
    return [Gap(range: length, filler: wasmNumber(code.contents.count - saved))] + runs
  }
}
