/// Why no reply came. It never repeats a header or a path, which may hold a secret.
package enum HTTPClientError: Error, Equatable, CustomStringConvertible {
  case badAddress
  case badHeader
  case unknownHost
  case noConnection
  case notHTTPS
  case untrustedCertificate
  case badCertificateFile
  case hungUp
  case timedOut
  case replyTooLarge
  /// In libcurl's words.
  case failed(String)

  /// A phrase to go inside a sentence.
  package var description: String {
    switch self {
    case .badAddress: "it is not an http:// or https:// address"
    case .badHeader: "a header holds a character that cannot be sent"
    case .unknownHost: "no host of that name was found"
    case .noConnection: "nothing answers there"
    case .notHTTPS: "it does not answer in HTTPS"
    case .untrustedCertificate: "its certificate is not trusted, has expired or is for another name"
    case .badCertificateFile: "the certificates to trust cannot be read"
    case .hungUp: "it hung up without an answer"
    case .timedOut: "it did not answer in time"
    case .replyTooLarge: "its reply is too large"
    case .failed(let reason): reason
    }
  }
}
