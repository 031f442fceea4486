import NonZeroCore
import NonZeroSync

// Keeps the ledger in the same transactions as the data.

extension App {
  /// Gives each change that is about to be stored its unsent rows. No feature has to remember to.
  mutating func noteUnsentChanges() {
    for index in effects.indices {
      guard case .commit(let pages, let discarded, let rows, isFromServer: false) = effects[index],
        !pages.isEmpty
      else { continue }
      effects[index] = .commit(pages, discarding: discarded, ledger: rows + sync.ledger.enqueue(pages))
      sync.activity.pausedUntil = 0
      if !isPaired { sync.hasUnnotedChanges = true }
    }
  }

  /// Takes in a stored row of the ledger, and returns whether it could be read.
  mutating func takeIn(ledgerRow bytes: [UInt8]) -> Bool {
    guard let row = LedgerRow(bytes: bytes) else { return false }
    // Whatever it logged on a habit that is gone would never show again.
    if row.dropsRecords, storage.pagesGiven > 0 {
      sync.holdsDroppedRecords = true
      effects.append(.reload)
    }
    let before = pairing
    sync.ledger.read(row)
    guard pairing != before else { return true }
    sync.activity = SyncActivity()
    // The tab that paired may not have seen this one's latest changes.
    guard isPaired, sync.hasUnnotedChanges else { return true }
    if sync.holdsDroppedRecords {
      syncAfresh()
    } else {
      store(sync.ledger.enqueue(ownTracker.library.pages))
    }
    return true
  }

  /// Forgets what either side is thought to have, so that all data is compared again.
  mutating func startSyncing(with pairing: Pairing?) {
    store(sync.ledger.start(with: pairing))
    sync.activity = SyncActivity()
    sync.hasUnnotedChanges = false
  }

  /// For when stored rows are gone, so that the cursor no longer tells the truth.
  mutating func syncAfresh() {
    if isPaired { startSyncing(with: pairing) }
  }

  /// Merges what the server sent, and stores it together with the new cursor.
  mutating func takeIn(_ reply: SyncReply, to exchange: Ledger.Exchange) throws(PageError) {
    var own = ownTracker
    let keysBefore = own.library.pages.map { $0.key }
    let (pages, rows) = try sync.ledger.finish(exchange, with: reply, in: &own)
    ownTracker = own
    guard !rows.isEmpty else { return }
    let kept = pages.filter { !own.catalog.hasErased($0.key) }
    let erased = keysBefore.filter(own.catalog.hasErased)
    effects.append(.commit(kept, discarding: erased, ledger: rows, isFromServer: true))
    closeSheetWithoutSubject()
  }

  private mutating func store(_ rows: [LedgerRow]) {
    effects.append(.commit([], ledger: rows))
  }
}
