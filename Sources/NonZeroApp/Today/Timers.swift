import NonZeroCore

extension App {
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
