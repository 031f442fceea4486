import NonZeroCore

/// What a notification is about. It travels as the id, which iOS hands back with an answer.
struct NotificationSubject {
  let day: Day
  let time: Int64
  var habits: [HabitID] = []
  var habitsToMark: [HabitID] = []
}

extension NotificationSubject {
  init?(id: String) {
    guard let json = try? JSON(parsing: id), let day = json["day"].day, let time = json["time"].integer else {
      return nil
    }
    self.init(
      day: day, time: time, habits: json["habits"].strings.map(HabitID.init),
      habitsToMark: json["mark"].strings.map(HabitID.init))
  }
}
