/// A position in WebAssembly's binary format. It only ever reads what our own build has just written.
struct WasmReader {
  let bytes: [UInt8]
  var position: Int

  var nextByte: UInt8 { bytes[position] }

  mutating func byte() -> UInt8 {
    defer { position += 1 }
    return nextByte
  }

  /// LEB128. A negative number comes out as a positive one.
  @discardableResult
  mutating func number() -> Int {
    var value = 0
    var shift = 0
    while true {
      let group = byte()
      value |= Int(group & 0x7f) << shift
      if group < 0x80 { return value }
      shift += 7
    }
  }

  /// Passes over a length and that many bytes, and returns where those are.
  mutating func span() -> Range<Int> {
    let length = number()
    defer { position += length }
    return position..<position + length
  }

  mutating func name() -> String { String(decoding: bytes[span()], as: UTF8.self) }

  mutating func list<Item>(of item: (inout WasmReader) -> Item) -> [Item] {
    (0..<number()).map { _ in item(&self) }
  }

  func moved(to position: Int) -> WasmReader { WasmReader(bytes: bytes, position: position) }
}

/// The other way: a number as LEB128.
func wasmNumber(_ value: Int) -> [UInt8] {
  value < 0x80 ? [UInt8(value)] : [UInt8(value & 0x7f) | 0x80] + wasmNumber(value >> 7)
}
