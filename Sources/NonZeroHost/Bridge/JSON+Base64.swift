import NonZeroCore

#if canImport(FoundationEssentials)
  import FoundationEssentials
#else
  import Foundation
#endif

// The message port carries only text.
extension JSON {
  init(base64 bytes: [UInt8]) { self = .string(Data(bytes).base64EncodedString()) }

  func base64Bytes() throws -> [UInt8] {
    guard let data = string.flatMap({ Data(base64Encoded: $0) }) else { throw HostError.malformed }
    return Array(data)
  }
}
