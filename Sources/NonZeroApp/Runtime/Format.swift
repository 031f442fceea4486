import NonZeroCore

/// The ways that a date is written. The shell's `locale.js` lists their options in the same order.
package enum DateStyle: Int, Sendable {
  /// Friday 25 December
  case full
  /// 25 Dec 2026
  case withYear
  /// 25 Dec
  case short
  /// December 2026
  case monthAndYear
  /// Dec
  case month
  /// Friday
  case weekday
  /// Fri
  case shortWeekday
  /// F
  case narrowWeekday
}

/// Dates and numbers as the person's locale writes them.
struct Format {
  let decimalMark: String
  let groupMark: String
  let formatDay: @Sendable (Day, DateStyle) -> String

  func date(_ day: Day, _ style: DateStyle) -> String { formatDay(day, style) }

  /// With the year only where it is not this one.
  func date(_ day: Day, near today: Day) -> String { date(day, day.year == today.year ? .short : .withYear) }

  /// With the weekday in this year, and with the year in any other.
  func fullDate(_ day: Day, near today: Day) -> String {
    date(day, day.year == today.year ? .full : .withYear)
  }

  func name(of weekday: Weekday, _ style: DateStyle = .weekday) -> String {
    date(Day(number: 7).wholeWeek(startingOn: weekday).lowerBound, style)
  }

  func number(_ whole: Int) -> String { localised(String(whole)) }

  func number(_ amount: Amount) -> String { localised(amount.description) }

  func number(_ value: Double, places: Int = 0) -> String { localised(value.decimalText(places: places)) }

  func percent(_ fraction: Double) -> String { Words.percent(number(fraction * 100)) }

  /// Without its unit. Timed minutes are shown to a tenth, rounded down so that a goal never looks reached early.
  func number(_ amount: Amount, of measure: Measure) -> String {
    guard measure == .duration, amount.thousandths >= 100 else { return number(amount) }
    return number(Amount(thousandths: amount.thousandths / 100 * 100))
  }

  func quantity(_ amount: Amount, of habit: Habit) -> String {
    Words.quantity(number(amount, of: habit.measure), unit: Words.unit(of: habit))
  }

  /// `18:42`, or `1:18:42` from an hour on.
  func stopwatch(seconds: Int64) -> String {
    let minutes = Int(seconds / 60 % 60)
    let rest = Int(seconds % 60).padded(to: 2)
    return seconds < 3600 ? "\(minutes):\(rest)" : "\(seconds / 3600):\(minutes.padded(to: 2)):\(rest)"
  }

  /// As it would be typed, so that a field can be read back unchanged.
  func editable(_ amount: Amount?) -> String {
    amount?.description.pieces(separatedBy: ".").joined(separator: decimalMark) ?? ""
  }

  func reader(for measure: Measure) -> AmountReader {
    AmountReader(durations: measure == .duration, decimalComma: usesDecimalComma)
  }

  var usesDecimalComma: Bool { decimalMark == "," }

  private func localised(_ plain: String) -> String {
    if let magnitude = plain.removing(prefix: "-") { return "−" + localised(magnitude) }
    let parts = plain.pieces(separatedBy: ".")
    var whole = ""
    for (index, digit) in parts[0].unicodeScalars.enumerated() {
      if index > 0, (parts[0].utf8.count - index) % 3 == 0 { whole += groupMark }
      whole.unicodeScalars.append(digit)
    }
    return parts.count == 2 ? whole + decimalMark + parts[1] : whole
  }
}
