import NonZeroCore

extension App {
  @Markup func scheduleFields(_ editor: EditorState) -> Node {
    let form = editor.form
    segmented(
      Words.when,
      [
        formChoice(Words.habit, isChosen: form.isRecurring) { if !$0.isRecurring { $0.repeats = .daily } },
        formChoice(Words.toDo, isChosen: form.repeats == .once) { $0.repeats = .once },
        formChoice(Words.event, isChosen: form.repeats == .anytime) { $0.repeats = .anytime },
      ]
    )
    .adding(class: "wide")
    if form.isRecurring { repeatChoice(form) }
    switch form.repeats {
    case .weekdays:
      weekdayChoice(Words.name(of: HabitForm.Repeat.weekdays), form.weekdays) { $0.weekdays.toggle($1) }
    case .perWeek, .perMonth: field(.times, Words.howManyTimes, .wholeNumber).node()
    case .rolling:
      div("pair") {
        field(.times, Words.howManyTimes, .wholeNumber).node()
        field(.days, Words.inHowManyDays, .wholeNumber).node()
      }
    case .daily, .once, .anytime: Node(.group)
    }
    caption(scheduleHelp(form)).with("aria-live", "polite").keyed("schedule-summary")
  }

  /// A limit or a total is judged on fixed days, so the flexible schedules are not offered with one.
  private func repeatChoice(_ form: HabitForm) -> Node {
    let needsFixedDays = form.hasLimit || (form.allowsLimits && form.period != nil)
    let options: [HabitForm.Repeat] =
      [.daily, .weekdays] + (needsFixedDays ? [] : [.perWeek, .perMonth, .rolling])
    let choices = options.map { option in
      formChoice(Words.name(of: option), isChosen: form.repeats == option) { $0.repeats = option }
    }
    return chips(Words.repeats, choices).keyed("repeats")
  }

  func weekdayChoice(
    _ label: String, _ chosen: Weekdays, toggle: @escaping (inout HabitForm, Weekday) -> Void
  ) -> Node {
    div("weekdays") {
      for weekday in orderedWeekdays {
        button("", format.name(of: weekday, .narrowWeekday)) { $0.editForm { toggle(&$0, weekday) } }
          .labelled(format.name(of: weekday))
          .pressed(chosen.contains(weekday))
      }
    }
    .grouped(as: label)
  }

  private func scheduleHelp(_ form: HabitForm) -> String {
    switch form.repeats {
    case .once: return Words.toDoHelp
    case .anytime: return Words.eventHelp
    default:
      do {
        try form.schedule.validate()
        return summary(of: form.schedule)
      } catch {
        return editor?.problem?.message == error.message ? "" : error.message
      }
    }
  }
}
