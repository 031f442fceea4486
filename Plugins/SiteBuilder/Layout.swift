import Foundation

/// The site's files, arranged so that two versions can never mix.
///
/// Only what needs a fixed address is at the top. The rest is in `v-<build>/`, where the build is a hash of
/// every file, so a page can only ever load the code and styles that it was built with.
struct Layout {
  let build: String
  let files: [File]

  init(web: URL, engine: EngineParts) throws {
    let page = try File("index.html", in: web)
    let worker = try Self.worker(web: web)
    let icons = try File.all(in: web.appending(path: "icons"), extensions: ["png", "svg"])
    let fixed = [try File("manifest.webmanifest", in: web)] + icons
    let code = try Self.code(web: web, engine: engine)

    let build = Self.hash(of: [page, worker] + fixed + code)
    let assets = code.map { $0.moved(into: "v-\(build)") } + fixed
    self.build = build
    files =
      assets + [
        page.replacing(["{{build}}": build, "<!-- {{modules}} -->": Self.preloadLinks(for: assets)]),
        worker.replacing(["{{build}}": build, "{{sizes}}": Self.quotedSizes(of: assets)]),
      ]
  }

  /// One script, so that a browser installs all of the service worker or none of it.
  private static func worker(web: URL) throws -> File {
    let parts = try [File("sw.js", in: web)] + File.all(in: web.appending(path: "worker"), extensions: ["js"])
    return File(path: "sw.js", contents: Data(parts.map(\.contents).joined(separator: "\n".utf8)))
      .withoutComments
  }

  private static func code(web: URL, engine: EngineParts) throws -> [File] {
    let styles = try File.all(in: web.appending(path: "styles"), extensions: ["css"])
    let modules = try File.all(in: web.appending(path: "shell"), extensions: ["js"])
    let sheet = File(path: "app.css", contents: Data(styles.map(\.contents).joined(separator: "\n".utf8)))
    let text = [sheet] + modules.map { $0.moved(into: "shell") }
    // The rest is no module by itself, but hosts decide by the name what they compress.
    let parts = [
      File(path: "app.wasm", contents: engine.first), File(path: "rest.wasm", contents: engine.rest),
    ]
    return parts + text.map(\.withoutComments)
  }

  /// Without these a browser would discover the modules one round trip at a time.
  /// Those in folders of their own, such as the services, are loaded on demand.
  private static func preloadLinks(for files: [File]) -> String {
    files.filter { URL(filePath: $0.path).deletingLastPathComponent().lastPathComponent == "shell" }
      .map { #"<link rel="modulepreload" href="\#($0.path)">"# }
      .joined(separator: "\n    ")
  }

  /// A JSON object from path to length, escaped to stand inside a JavaScript string.
  /// What only the iPhone host loads is left out, since no browser should download it.
  private static func quotedSizes(of files: [File]) -> String {
    let members = files.filter { !$0.path.contains("/shell/host/") }
      .map { #"\"\#($0.path)\":\#($0.contents.count)"# }
    return "{\(members.joined(separator: ","))}"
  }

  /// 64-bit FNV-1a. It only has to tell our own builds apart, not to resist forgery.
  private static func hash(of files: [File]) -> String {
    var hash: UInt64 = 0xcbf2_9ce4_8422_2325
    for file in files {
      for byte in Array("\(file.path) \(file.contents.count)\n".utf8) + file.contents {
        hash = (hash ^ UInt64(byte)) &* 0x100_0000_01b3
      }
    }
    return String(format: "%016llx", hash)
  }
}
