import NonZeroCore

extension App {
  /// In a day's sheet, a button works on top of what was typed there.
  mutating func log(_ value: LogValue, for id: HabitID, on day: Day) {
    saveTyped(for: id, on: day, then: value)
  }

  /// Returns whether the commands were accepted. A refusal is shown.
  @discardableResult
  mutating func log(_ commands: [Command], for id: HabitID, on day: Day) -> Bool {
    do {
      try tryLogging(commands, for: id, on: day)
      return true
    } catch {
      report(problem: error.message)
      return false
    }
  }

  /// Runs commands on one habit's day, says how it now stands, and celebrates a goal.
  mutating func tryLogging(_ commands: [Command], for id: HabitID, on day: Day) throws(Refusal) {
    let statusBefore = item(id, on: day)?.status
    let change = try attempt(commands)
    guard !change.records.isEmpty, let after = item(id, on: day) else { return }
    offerUndo(of: change, summary: summary(of: after))
    effects.append(.vibrate)
    if statusBefore != .goal, after.status == .goal, after.limit == nil { toast?.celebrates = id }
  }

  func item(_ id: HabitID, on day: Day) -> HabitDay? {
    habit(id).map { tracker.report(of: $0, on: day) }
  }

  private func summary(of item: HabitDay) -> String {
    let date = item.day == today ? nil : format.date(item.day, near: today)
    let facts = [standing(of: item) ?? Words.notDone] + (item.isFromHealth ? [Words.fromHealth] : [])
    return Words.logged(item.habit.name, on: date, Words.list(facts))
  }

  mutating func startTimer(_ id: HabitID) {
    guard let habit = habit(id) else { return }
    perform(.startTimer(id), saying: Words.timerStarted(habit.name))
    effects.append(.vibrate)
  }

  mutating func pauseTimer(_ id: HabitID, shownOn day: Day) {
    guard let habit = habit(id) else { return }
    guard saveTyped(for: id, on: day) else { return }
    if tracker.timerLooksForgotten(of: habit) { return askAboutForgottenTimer(of: habit) }
    log([.pauseTimer(id)], for: id, on: today)
  }

  private mutating func askAboutForgottenTimer(of habit: Habit) {
    guard let run = habit.timer else { return }
    let id = habit.id
    let ranFor = format.stopwatch(seconds: run.millisecondsRun(at: tracker.now) / 1000)
    let startDay = tracker.day(of: run)
    let target = habit.rules.value(on: today).target
    let goal = format.editable(target.goal ?? target.minimum)
    present(Words.timerForgotten) { app in
      paragraph(text: Words.timerRan(habit.name, for: ranFor))
      form(
        "stack",
        onSubmit: { $0.logInPlaceOfTimer(id, on: startDay, minutes: $0.sheet?.typed[.amount] ?? goal) }
      ) {
        app.sheetField(.amount, Words.minutesToLog, .number, initial: goal).node()
        submitButton("pill primary", Words.logTheseMinutes)
      }
      div("buttons") {
        button("pill", Words.discardTimer) { $0.finishTimer([.discardTimer(id)], of: id, on: startDay) }
        button("pill", Words.logWholeTime) { $0.finishTimer([.pauseTimer(id)], of: id, on: startDay) }
      }
    }
  }

  private mutating func logInPlaceOfTimer(_ id: HabitID, on day: Day, minutes typed: String) {
    do {
      let minutes = try format.reader(for: .duration).read(typed)
      finishTimer([.discardTimer(id), .log(id, on: day, .add(minutes))], of: id, on: day)
    } catch {
      report(problem: error.message)
    }
  }

  private mutating func finishTimer(_ commands: [Command], of id: HabitID, on day: Day) {
    if log(commands, for: id, on: day) { sheet = nil }
  }
}
