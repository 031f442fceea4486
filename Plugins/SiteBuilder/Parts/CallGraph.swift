/// Which functions each function calls, or takes a pointer to.
struct CallGraph {
  /// In the code a function pointer is a constant like any other. Few others are this large, so the linker
  /// starts the pointers here. Taking one of those others for a pointer only keeps a function too many.
  static let firstPointer = 4100

  private var uses: [Int: [Int]] = [:]
  /// The exports, and those that only the data points to.
  private let roots: [Int]

  init(_ module: WasmModule) {
    var inData = module.table
    for function in module.functions {
      let found = References(in: module.body(of: function).contents, of: module.bytes)
      uses[function] = found.calls + found.constants.compactMap { module.table[$0] }
      for constant in found.constants { inData[constant] = nil }
    }
    roots = module.exportedFunctions + inData.values
  }

  /// The functions that can run without any of these running.
  func reachable(avoiding avoided: Set<Int>) -> Set<Int> {
    var reached: Set<Int> = []
    var waiting = roots
    while let function = waiting.popLast() {
      guard !avoided.contains(function), reached.insert(function).inserted else { continue }
      waiting += uses[function] ?? []
    }
    return reached
  }
}

/// The calls and constants in one function's instructions.
private struct References {
  private enum Opcode {
    static let branchTable: UInt8 = 0x0e
    static let call: UInt8 = 0x10
    static let callIndirect: UInt8 = 0x11
    static let loadsAndStores: ClosedRange<UInt8> = 0x28...0x3e
    static let constant: UInt8 = 0x41
    static let float: UInt8 = 0x43
    static let double: UInt8 = 0x44
    static let arithmetic: ClosedRange<UInt8> = 0x45...0x78
    static let prefix: UInt8 = 0xfc
    /// Blocks, branches, variables, the memory's size and 64-bit constants.
    static let withOneNumber: Set<UInt8> = [
      2, 3, 4, 0x0c, 0x0d, 0x20, 0x21, 0x22, 0x23, 0x24, 0x3f, 0x40, 0x42,
    ]
    /// After the prefix, `memory.copy` and `memory.fill` name their memories in this many bytes.
    static let bytesAfterPrefixed = [10: 2, 11: 1]
  }

  private(set) var calls: [Int] = []
  private(set) var constants: [Int] = []
  private var reader: WasmReader

  init(in body: Range<Int>, of bytes: [UInt8]) {
    reader = WasmReader(bytes: bytes, position: body.lowerBound)
    // The local variables: how many, and of which type.
    _ = reader.list { ($0.number(), $0.byte()) }
    while reader.position < body.upperBound { readInstruction() }
  }

  private mutating func readInstruction() {
    switch reader.byte() {
    case Opcode.call: calls.append(reader.number())
    case Opcode.constant: readConstant()
    case Opcode.callIndirect, Opcode.loadsAndStores: skip(numbers: 2)
    case Opcode.branchTable: skip(numbers: reader.number() + 1)
    case Opcode.float: reader.position += 4
    case Opcode.double: reader.position += 8
    case Opcode.prefix: skip(numbers: Opcode.bytesAfterPrefixed[reader.number()] ?? 0)
    case let other: if Opcode.withOneNumber.contains(other) { skip(numbers: 1) }
    }
  }

  /// One that is added, compared or used as a length is no function pointer.
  private mutating func readConstant() {
    let constant = reader.number()
    let isNumber = Opcode.arithmetic.contains(reader.nextByte) || reader.nextByte == Opcode.prefix
    if !isNumber { constants.append(constant) }
  }

  private mutating func skip(numbers count: Int) {
    for _ in 0..<count { reader.number() }
  }
}
