extension Notice {
  package var json: JSON {
    [
      "id": .string(id), "time": JSON(time), "day": JSON(day), "title": .string(title), "body": .string(body),
      "habits": JSON(strings: habits.map { $0.text }),
      "mark": JSON(strings: habitsToMark.map { $0.text }),
      "badge": JSON(badge), "silent": .bool(isSilent),
    ]
  }
}

extension Tracker {
  /// Those that have times of their own, and are not archived.
  package var habitsWithReminders: [Habit] {
    habits.filter { !$0.isArchived && !$0.details.reminders.isEmpty }
  }

  /// What the command line and the API answer with.
  package var remindersJSON: JSON {
    let habits: [JSON] = habitsWithReminders.map { habit in
      let reminders = habit.details.reminders.map { $0.json }
      return ["id": .string(habit.id.text), "name": .string(habit.name), "reminders": .array(reminders)]
    }
    let next = upcomingNotices(limit: 5).map { $0.json }
    return ["settings": catalog.reminderSettings.json, "habits": .array(habits), "next": .array(next)]
  }
}
