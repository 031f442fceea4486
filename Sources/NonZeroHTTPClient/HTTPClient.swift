/// Outgoing HTTP and HTTPS, on libcurl. It checks certificates, follows no redirect, and bounds both the
/// time and the size of a reply. Any thread may use it.
package struct HTTPClient: Sendable {
  package struct Request: Sendable {
    package var method: String
    package var url: String
    package var headers: [String: String]
    package var body: [UInt8]?

    package init(_ method: String, _ url: String, headers: [String: String] = [:], body: [UInt8]? = nil) {
      self.method = method
      self.url = url
      self.headers = headers
      self.body = body
    }
  }

  package struct Reply: Sendable {
    package var status: Int
    /// By their names in lower case.
    package var headers: [String: String]
    package var body: [UInt8]

    package init(status: Int, headers: [String: String] = [:], body: [UInt8] = []) {
      self.status = status
      self.headers = headers
      self.body = body
    }
  }

  /// For the whole of one request, from looking up the host to the reply's last byte.
  let timeout: Duration
  /// Headers included.
  let mostReplyBytes: Int
  /// A PEM file of the certificates to trust. Nil for the system's.
  let certificateFile: String?

  package init(
    timeout: Duration = .seconds(30), mostReplyBytes: Int = 1 << 20, certificateFile: String? = nil
  ) {
    self.certificateFile = certificateFile
    self.timeout = timeout
    self.mostReplyBytes = mostReplyBytes
  }

  /// Blocks until the reply is whole. Every status is a reply, a redirect's too.
  package func send(_ request: Request) throws(HTTPClientError) -> Reply {
    try Transfer(request, limitedBy: self).run()
  }
}
