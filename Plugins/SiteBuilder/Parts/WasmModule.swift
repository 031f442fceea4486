/// Where a WebAssembly module keeps its functions, and what they are called.
struct WasmModule {
  /// Bytes that begin with their own length.
  struct Sized {
    let whole: Range<Int>
    let contents: Range<Int>
  }

  private enum Section: UInt8 {
    case custom = 0
    case imports = 2
    case exports = 7
    case elements = 9
    case code = 10
  }

  private static let headerLength = 8

  let bytes: [UInt8]
  /// Imports are numbered first, and ours are all functions.
  private(set) var importCount = 0
  private(set) var exportedFunctions: [Int] = []
  /// The function that each function pointer stands for.
  private(set) var table: [Int: Int] = [:]
  private(set) var code = Sized(whole: 0..<0, contents: 0..<0)
  private(set) var bodies: [Sized] = []
  private(set) var mangledNames: [Int: String] = [:]
  /// The length without the custom sections, which come last and which a browser has no use for.
  private(set) var bareLength = headerLength

  init(bytes: [UInt8]) {
    self.bytes = bytes
    var reader = WasmReader(bytes: bytes, position: Self.headerLength)
    while reader.position < bytes.count {
      let kind = Section(rawValue: reader.byte())
      let section = Self.sized(&reader)
      if let kind { read(section, as: kind) }
      if kind != .custom { bareLength = reader.position }
    }
  }

  var functions: Range<Int> { importCount..<importCount + bodies.count }

  func body(of function: Int) -> Sized { bodies[function - importCount] }

  private mutating func read(_ section: Sized, as kind: Section) {
    var reader = WasmReader(bytes: bytes, position: section.contents.lowerBound)
    switch kind {
    case .imports: importCount = reader.number()
    case .exports: exportedFunctions = reader.list(of: Self.exportedFunction).compactMap { $0 }
    case .elements: readTable(&reader)
    case .code: (code, bodies) = (section, reader.list(of: Self.sized))
    case .custom: if reader.name() == "name" { readNames(&reader, until: section.contents.upperBound) }
    }
  }

  private static func sized(_ reader: inout WasmReader) -> Sized {
    let start = reader.position
    let contents = reader.span()
    return Sized(whole: start..<contents.upperBound, contents: contents)
  }

  private static func exportedFunction(_ reader: inout WasmReader) -> Int? {
    _ = reader.name()
    let isFunction = reader.byte() == 0
    let index = reader.number()
    return isFunction ? index : nil
  }

  /// The linker writes one segment: the count of one, its flags, `i32.const`, its start, `end`, its functions.
  private mutating func readTable(_ reader: inout WasmReader) {
    reader.position += 3
    let start = reader.number()
    reader.position += 1
    table = Dictionary(uniqueKeysWithValues: zip(start..., reader.list { $0.number() }))
  }

  private mutating func readNames(_ reader: inout WasmReader, until end: Int) {
    let ofFunctions: UInt8 = 1
    while reader.position < end {
      let kind = reader.byte()
      var names = reader.moved(to: reader.span().lowerBound)
      guard kind == ofFunctions else { continue }
      mangledNames = Dictionary(uniqueKeysWithValues: names.list { ($0.number(), $0.name()) })
    }
  }
}
