import Foundation

/// Runs a program and returns its standard output. Its diagnostics go straight to the build's log.
@discardableResult
func execute(_ program: URL, _ arguments: [String], input: Data? = nil) throws -> Data {
  let pipe = Pipe()
  let ended = DispatchSemaphore(value: 0)
  let process = Process()
  process.executableURL = program
  process.arguments = arguments
  process.standardOutput = pipe
  process.standardInput = try input.map(temporaryFile)
  // `waitUntilExit` polls, which adds up over dozens of small files.
  process.terminationHandler = { _ in ended.signal() }
  try process.run()
  let output = pipe.fileHandleForReading.readDataToEndOfFile()
  ended.wait()
  guard process.terminationStatus == 0 else {
    throw BuildFailure("\(program.lastPathComponent) failed while building the web app.")
  }
  return output
}

/// A pipe would fill up while nobody reads the program's output. The file lasts as long as it is open.
private func temporaryFile(holding contents: Data) throws -> FileHandle {
  let file = FileManager.default.temporaryDirectory.appending(path: "nonzero-\(UUID())")
  try contents.write(to: file)
  defer { try? FileManager.default.removeItem(at: file) }
  return try FileHandle(forReadingFrom: file)
}
