import NonZeroSite
import NonZeroStore

/// Serves the app's files, compressed and with the caching that suits each.
struct SiteRoutes: Sendable {
  private let build: String
  private var files: [String: SiteFile] = [:]

  init(_ site: Site) {
    build = site.build
    for file in site.files {
      files["/" + file.path] = file
    }
    files["/"] = files["/index.html"]
  }

  /// Nil if the path names no file.
  func respond(to request: Request) -> Response? {
    guard let file = files[request.path] else { return nil }
    let (encoding, body) = Self.bestForm(of: file, for: request)
    let tag = "\"\(build)-\(encoding ?? "identity")\""

    var headers = [
      "Content-Type": MediaType.of(file: file.path) ?? "application/octet-stream",
      "Cache-Control": file.isVersioned ? "public, max-age=31536000, immutable" : "no-cache",
      "ETag": tag,
      "Vary": "Accept-Encoding",
    ]
    headers["Content-Encoding"] = encoding
    return Response(
      status: Self.client(of: request, has: tag) ? .notModified : .ok, headers: headers, body: body)
  }

  private static func bestForm(of file: SiteFile, for request: Request) -> (encoding: String?, body: [UInt8])
  {
    for encoding in AcceptedEncodings(request).ranking(["br", "gzip"]) {
      if let body = encoding == "br" ? file.brotli() : file.gzip() { return (encoding, body) }
    }
    return (nil, file.contents())
  }

  /// A proxy may have marked the tag as weak.
  private static func client(of request: Request, has tag: String) -> Bool {
    request.items(ofHeader: "if-none-match").contains { $0 == tag || $0 == "W/\(tag)" || $0 == "*" }
  }
}
