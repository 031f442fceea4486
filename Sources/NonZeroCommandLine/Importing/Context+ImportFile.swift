import NonZeroArchives
import NonZeroFormats

extension Context {
  /// The file that the first operand names. What comes through a pipe is kept in memory, up to a limit.
  func openFileToImport() throws -> InputFile {
    let path = arguments.operands[0]
    do {
      if path != "-", let file = try InputFile(regularFileAt: path) { return file }
      return InputFile(bytes: try Descriptor.contents(of: path, limit: Backup.mostBytes))
    } catch ArchiveError.unreadable(let reason) {
      throw Failure.refused("\(quoted(path)) cannot be read: \(reason). Name a file to import.")
    } catch {
      throw Failure.refused("\(quoted(path)) cannot be read: \(error). Name a file to import.")
    }
  }
}
