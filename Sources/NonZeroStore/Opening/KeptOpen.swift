/// A store that a long-running process can keep open.
package protocol DatabaseFile: AnyObject {
  /// Whether its file was moved, removed or replaced since it was opened. Writes would then be lost.
  var hasMoved: Bool { get }
}

/// Opens a store when it is first needed, and again whenever its path leads to another file.
package struct KeptOpen<Opened: DatabaseFile> {
  private let open: @Sendable (Store.Access) throws -> Opened
  private var opened: Opened?

  package init(_ open: @escaping @Sendable (Store.Access) throws -> Opened) {
    self.open = open
  }

  package mutating func store(for access: Store.Access) throws -> Opened {
    if let opened, !opened.hasMoved { return opened }
    close()
    do {
      let store = try open(.write)
      opened = store
      return store
    } catch let error as StoreError where access == .read && [.readOnly, .diskFull].contains(error.cause) {
      // Not kept, so that writing works again as soon as the disk does.
      return try open(.read)
    }
  }

  package mutating func close() {
    opened = nil
  }
}
