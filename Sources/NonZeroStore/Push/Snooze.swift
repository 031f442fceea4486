import NonZeroCore

/// A habit's reminder that one device has put off.
package struct Snooze: Sendable {
  package let habit: HabitID
  package let day: Day
  package let until: Int64

  package init(habit: HabitID, day: Day, until: Int64) {
    self.habit = habit
    self.day = day
    self.until = until
  }
}
