import NonZeroSite
import Testing

@testable import NonZeroServer

struct SiteMemoryTests {
  @Test func onlyTheFormThatIsSentIsDecoded() {
    let decoded = Locked<[String]>([])
    let decode: @Sendable (String) -> [UInt8] = { form in
      decoded.with { $0.append(form) }
      return Array(form.utf8)
    }
    let file = SiteFile(path: "a.js", contents: decode("plain"), gzip: decode("gzip"), brotli: decode("br"))
    let routes = SiteRoutes(Site(build: "abc", files: [file]))
    let request = Request(method: "GET", path: "/a.js", query: [], headers: [("Accept-Encoding", "gzip, br")])

    #expect(routes.respond(to: request)?.body == Array("br".utf8))
    #expect(decoded.with { $0 } == ["br"])
  }
}
