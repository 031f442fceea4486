import CCurl

/// One request on one libcurl handle.
final class Transfer {
  /// A static is initialised once and under a lock, which older libcurls need.
  private static let isLibraryReady = curl_global_init(Int(CURL_GLOBAL_SSL)) == CURLE_OK
  private static let secondsToConnect = 10

  private let handle: UnsafeMutableRawPointer
  private var headerList: UnsafeMutablePointer<curl_slist>?
  private var reply = HTTPClient.Reply(status: 0)
  private var bytesAllowed: Int

  init(_ request: HTTPClient.Request, limitedBy client: HTTPClient) throws(HTTPClientError) {
    guard Self.isLibraryReady, let handle = curl_easy_init() else { throw .failed("libcurl could not start") }
    self.handle = handle
    bytesAllowed = client.mostReplyBytes
    try aim(at: request.url)
    try setHeaders(request.headers)
    try setBody(request.body)
    try set(CURLOPT_CUSTOMREQUEST, pointer: request.method)
    try set(CURLOPT_TIMEOUT_MS, number: max(1, Int(client.timeout / .milliseconds(1))))
    try set(CURLOPT_CONNECTTIMEOUT, number: Self.secondsToConnect)
    if let file = client.certificateFile { try set(CURLOPT_CAINFO, pointer: file) }
    // Timeouts would otherwise use a signal, which is not safe among threads.
    try set(CURLOPT_NOSIGNAL, number: 1)
  }

  deinit {
    curl_easy_cleanup(handle)
    curl_slist_free_all(headerList)
  }

  func run() throws(HTTPClientError) -> HTTPClient.Reply {
    try listen(for: CURLOPT_WRITEFUNCTION, context: CURLOPT_WRITEDATA) { bytes, _, count, context in
      Transfer.receive(bytes, count, context) { $0.body += $1 }
    }
    try listen(for: CURLOPT_HEADERFUNCTION, context: CURLOPT_HEADERDATA) { bytes, _, count, context in
      Transfer.receive(bytes, count, context) { $0.addHeader(line: $1) }
    }
    try check(curl_easy_perform(handle))
    reply.status = nonzero_curl_status(handle)
    return reply
  }

  // MARK: The request

  /// libcurl speaks two dozen protocols, and guesses one where the address names none.
  private func aim(at url: String) throws(HTTPClientError) {
    let isWeb = ["http://", "https://"].contains { url.lowercased().utf8.starts(with: $0.utf8) }
    guard isWeb, !url.utf8.contains(0) else { throw .badAddress }
    try set(CURLOPT_URL, pointer: url)
    // A proxy from the environment is on another machine, whose loopback is not ours.
    if Self.isLoopback(url) { try set(CURLOPT_PROXY, pointer: "") }
  }

  private static func isLoopback(_ url: String) -> Bool {
    let authority = url.split(separator: "/").dropFirst().first ?? ""
    return ["localhost", "127.0.0.1", "[::1]"].contains { authority == $0 || authority.hasPrefix($0 + ":") }
  }

  private func setHeaders(_ headers: [String: String]) throws(HTTPClientError) {
    // An empty `Expect` saves the round trip that libcurl would spend before a large body.
    for line in headers.map({ "\($0): \($1)" }) + ["Expect:"] {
      guard line.utf8.allSatisfy({ (0x20...0x7E).contains($0) }) else { throw .badHeader }
      guard let longer = curl_slist_append(headerList, line) else { throw .failed("memory ran out") }
      headerList = longer
    }
    try set(CURLOPT_HTTPHEADER, pointer: headerList)
  }

  private func setBody(_ body: [UInt8]?) throws(HTTPClientError) {
    guard let body else { return }
    try set(CURLOPT_POSTFIELDSIZE, number: body.count)
    // Given no pointer, as an empty array may, libcurl would read the body from standard input.
    try set(CURLOPT_COPYPOSTFIELDS, pointer: body.isEmpty ? [0] : body)
  }

  // MARK: The reply

  private func listen(
    for option: CURLoption, context: CURLoption, _ callback: curl_write_callback
  ) throws(HTTPClientError) {
    try check(nonzero_curl_set_callback(handle, option, callback))
    try set(context, pointer: Unmanaged.passUnretained(self).toOpaque())
  }

  /// Returns how many bytes were taken. Fewer than were offered ends the transfer.
  private static func receive(
    _ bytes: UnsafeMutablePointer<CChar>?, _ count: Int, _ context: UnsafeMutableRawPointer?,
    keep: (inout HTTPClient.Reply, UnsafeRawBufferPointer) -> Void
  ) -> Int {
    guard let context else { return 0 }
    let transfer = Unmanaged<Transfer>.fromOpaque(context).takeUnretainedValue()
    transfer.bytesAllowed -= count
    guard transfer.bytesAllowed >= 0 else { return 0 }
    keep(&transfer.reply, UnsafeRawBufferPointer(start: bytes, count: count))
    return count
  }

  // MARK: libcurl

  private func set(_ option: CURLoption, number: Int) throws(HTTPClientError) {
    try check(nonzero_curl_set_number(handle, option, number))
  }

  private func set(_ option: CURLoption, pointer: UnsafeRawPointer?) throws(HTTPClientError) {
    try check(nonzero_curl_set_pointer(handle, option, pointer))
  }

  private func check(_ code: CURLcode) throws(HTTPClientError) {
    switch code {
    case CURLE_OK: return
    case CURLE_URL_MALFORMAT: throw .badAddress
    case CURLE_COULDNT_RESOLVE_HOST: throw .unknownHost
    case CURLE_COULDNT_CONNECT: throw .noConnection
    case CURLE_SSL_CONNECT_ERROR: throw .notHTTPS
    case CURLE_PEER_FAILED_VERIFICATION: throw .untrustedCertificate
    case CURLE_SSL_CACERT_BADFILE: throw .badCertificateFile
    case CURLE_GOT_NOTHING: throw .hungUp
    case CURLE_OPERATION_TIMEDOUT: throw .timedOut
    default: throw bytesAllowed < 0 ? .replyTooLarge : .failed(String(cString: curl_easy_strerror(code)))
    }
  }
}

extension HTTPClient.Reply {
  fileprivate mutating func addHeader(line: UnsafeRawBufferPointer) {
    guard let colon = line.firstIndex(of: UInt8(ascii: ":")) else { return }
    let words = String(decoding: line[(colon + 1)...], as: UTF8.self).split { $0.isWhitespace }
    headers[String(decoding: line[..<colon], as: UTF8.self).lowercased()] = words.joined(separator: " ")
  }
}
