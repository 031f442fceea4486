import CMicroHTTPD
import NonZeroSite
import NonZeroStore

/// Serves the app and the API, on threads of its own, from its creation until `stop()`.
package final class Server {
  package static let defaultHost = "127.0.0.1"
  package static let defaultPort: UInt16 = 8420

  /// The port in use, which the system picks when asked for port 0.
  package let port: UInt16
  let household: Household
  private let host: String
  private let daemon: Daemon
  private let jobs: JobRunner

  package convenience init(site: Site, configuration: Configuration) throws(ServerError) {
    try self.init(site: site, configuration: configuration, features: Feature.all)
  }

  init(site: Site, configuration: Configuration, features: (Household) -> [Feature]) throws(ServerError) {
    let (given, limits) = (configuration.host, configuration.limits)
    host = given.hasPrefix("[") && given.hasSuffix("]") ? String(given.dropFirst().dropLast()) : given
    let socket = try ListeningSocket(host: host, port: configuration.port)
    port = socket.port
    household = Household(configuration)
    let features = features(household)
    let router = Router(site: site, features: features, household: household)
    let reception = Reception(router: router, limits: limits)
    let certificate = configuration.certificate
    guard
      let daemon = Daemon(
        socket: socket.descriptor, limits: limits, certificate: certificate, reception: reception)
    else { throw certificate == nil ? .cannotStart(reason: "libmicrohttpd refused") : .unusableCertificate }
    self.daemon = daemon
    let watch = Job(name: "Connections", pauseSeconds: 1) { reception.connections.dropLate() }
    jobs = JobRunner(features.flatMap(\.jobs) + [watch], log: configuration.log)
  }

  deinit {
    stop()
  }

  /// Where a browser on this machine finds the app.
  package var address: String {
    let scheme = household.configuration.certificate == nil ? "http" : "https"
    return switch host {
    case "0.0.0.0", "::": "\(scheme)://127.0.0.1:\(port)/"
    case _ where host.contains(":"): "\(scheme)://[\(host)]:\(port)/"
    default: "\(scheme)://\(host):\(port)/"
    }
  }

  /// Finishes the requests that are being answered, then closes every connection and database and frees the
  /// port. Stopping again does nothing.
  package func stop() {
    household.beginStopping()
    daemon.stop()
    jobs.stop()
    household.close()
  }

  /// Suits the whole process to many threads and open files. Call it once, before opening any database.
  package static func prepareProcess() {
    nonzero_keep_one_heap()
    nonzero_allow_open_files(8192)
    Store.prepareForManyThreads()
  }
}
