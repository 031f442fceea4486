/// What a subcommand answers with.
enum Reply {
  case lines([Line])
  /// Encoded already.
  case json([UInt8])
  /// Text in a format of its own, such as CSV or iCalendar.
  case file([UInt8])
}
