import CMicroHTTPD

/// Translates between one of libmicrohttpd's connections and `Request` and `Response`.
struct Connection {
  let handle: OpaquePointer

  var socket: Int32 { nonzero_connection_socket(handle) }

  func request(method: String, path: String) -> Request {
    Request(
      method: method, path: path, query: values(.GET_ARGUMENT_KIND), headers: values(.HEADER_KIND))
  }

  /// Returns whether the connection can go on.
  func send(_ response: Response) -> Bool {
    let reply = response.body.withUnsafeBytes { body in
      MHD_create_response_from_buffer(body.count, .init(mutating: body.baseAddress), .RESPMEM_MUST_COPY)
    }
    guard let reply else { return false }
    defer { MHD_destroy_response(reply) }
    for (name, value) in response.headers {
      guard MHD_add_response_header(reply, name, value) == .YES else { return false }
    }
    return MHD_queue_response(handle, response.status.rawValue, reply) == .YES
  }

  private func values(_ kind: MHD_ValueKind) -> [(String, String)] {
    let collect: MHD_KeyValueIterator = { storage, _, name, value in
      guard let storage, let name else { return .YES }
      let pairs = storage.assumingMemoryBound(to: [(String, String)].self)
      pairs.pointee.append((String(cString: name), value.map { String(cString: $0) } ?? ""))
      return .YES
    }
    var pairs: [(String, String)] = []
    withUnsafeMutablePointer(to: &pairs) { _ = MHD_get_connection_values(handle, kind, collect, $0) }
    return pairs
  }
}
