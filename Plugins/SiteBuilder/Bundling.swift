import Foundation

extension File {
  /// A module and all that it imports, as one file. Fetching each by itself would slow every opening.
  static func bundle(of entry: String, in folder: URL, as path: String) throws -> File {
    let arguments = [folder.appending(path: entry).path, "--bundle", "--format=esm"]
    return File(path: path, contents: try esbuild(arguments))
  }

  /// JavaScript or CSS without its comments and indentation.
  func compacted() throws -> File {
    let language = URL(filePath: path).pathExtension
    return File(path: path, contents: try Self.esbuild(["--loader=\(language)"], input: contents))
  }

  /// Names are left as they are, so that an error's stack can be read.
  private static func esbuild(_ arguments: [String], input: Data? = nil) throws -> Data {
    let flags = ["--minify-whitespace", "--charset=utf8", "--log-level=warning"]
    return try execute(findProgram("esbuild"), arguments + flags, input: input)
  }
}
