import NonZeroCore

extension Moment {
  /// The first instant of a day.
  func start(of day: Day, endingAt dayEnd: Int) -> Int64 { instant(of: TimeOfDay(hour: dayEnd), on: day) }
}

extension Tracker {
  /// The data as it will stand when the next day begins, if nothing is logged meanwhile.
  var atNextDay: Tracker {
    var next = self
    next.advance(to: now.moved(to: now.start(of: today + 1, endingAt: catalog.settings.dayEnd)))
    return next
  }
}
