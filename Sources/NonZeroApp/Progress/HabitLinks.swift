import NonZeroCore

extension App {
  /// The way to each habit's page. To-dos have no figures, and habits that are put away are on the Habits tab.
  var habitLinks: Node? {
    let habits = habits(on: .list).filter { $0.rules.last.schedule != .once }
    guard !habits.isEmpty else { return nil }
    return section(Words.habitsLately) {
      card("menu habit-links") {
        for habit in habits { latelyLink(tracker.report(of: habit)) }
      }
    }
  }

  private func latelyLink(_ report: HabitReport) -> Node {
    let rate = report.completionRate(in: report.timeFrame(days: 30))
    let figure = report.isScheduled ? format.percent(of: rate) : nil
    return habitLink(report.habit, detail: caption(lately(report, rate: rate)), figure: figure)
  }

  private func lately(_ report: HabitReport, rate: Rate) -> String {
    guard report.isScheduled else { return Words.daysCompleted(rate.hits, format.number(rate.hits)) }
    let streak = report.score.streak
    let lead = rate.judged > 0 ? describe(rate, of: report.rateUnit) : summary(of: report.rules.schedule)
    return Words.list([lead] + record(streak: streak.current, streak.unit, completed: 0))
  }
}
