/// iOS's notification centre.
public protocol Notifier: Sendable {
  func permission() async -> Permission
  func askPermission() async
  func pendingIDs() async -> [String]
  func deliveredIDs() async -> [String]
  func add(_ notification: LocalNotification) async
  /// Whether pending or delivered.
  func remove(ids: [String]) async
  func setBadge(_ count: Int) async
}

public enum Permission: String, Sendable {
  case notAsked, refused
  /// For Health it means only that the person has answered, since iOS keeps secret what they allowed.
  case given
  case unavailable
}
