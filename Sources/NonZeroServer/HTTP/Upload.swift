import NonZeroStore

#if canImport(Glibc)
  import Glibc
#else
  import Darwin
#endif

/// A body too large for memory, in a private file that goes when its request ends.
final class Upload {
  /// In the data folder, since the system's temporary one is often held in memory.
  static let prefix = ".upload-"

  let path: String
  private let descriptor: Int32

  init(in folder: String) throws {
    var template = Array("\(folder)/\(Self.prefix)XXXXXX".utf8CString)
    let descriptor = mkstemp(&template)
    guard descriptor >= 0 else { throw FileError(path: folder) }
    self.descriptor = descriptor
    path = String(decoding: template.dropLast().map(UInt8.init(bitPattern:)), as: UTF8.self)
  }

  deinit {
    unlink(path)
    close(descriptor)
  }

  /// Those that a killed server left behind.
  static func removeAbandoned(in folder: String) {
    for name in (try? File(path: folder).names()) ?? [] where name.hasPrefix(prefix) {
      let file = File(path: "\(folder)/\(name)")
      // A younger one may belong to another server on this folder.
      if let age = file.ageInSeconds, age > 3600 { try? file.remove() }
    }
  }

  func append(_ bytes: UnsafeRawBufferPointer) throws {
    var written = 0
    while let start = bytes.baseAddress, written < bytes.count {
      let count = write(descriptor, start + written, bytes.count - written)
      guard count >= 0 || errno == EINTR else { throw FileError(path: path) }
      written += max(count, 0)
    }
  }
}
