import NonZeroCore

extension App {
  func habitFigures(_ report: HabitReport) -> Node {
    div("tiles figures") {
      if report.isScheduled {
        streakFigures(report.score.streak, isLimit: report.isLimit)
        averageFigure(report)
        recentRateFigure(report)
      } else {
        figure(format.number(report.score.completed), Words.daysDone, help: Words.daysDoneHelp)
        lastDoneFigure(report)
      }
    }
  }

  func lastDoneFigure(_ report: HabitReport) -> Node {
    let date = report.lastDone.map { format.date($0, near: today) }
    return figure(date ?? Words.notYet, Words.lastDone, help: Words.lastDoneHelp)
  }

  /// The completion rate and the goal rate of a time frame.
  func rateFigures(_ report: HabitReport, in range: ClosedRange<Day>) -> Node {
    let help = Words.completionHelp(report.rateUnit, isLimit: report.isLimit)
    return div("rates") {
      rateFigure(report.completionRate(in: range), Words.completionRate, help: help)
      if report.hasGoalRate {
        rateFigure(report.goalRate(in: range), Words.goalRate, help: Words.goalRateHelp)
      }
    }
  }

  private func rateFigure(_ rate: Rate, _ name: String, help: String) -> Node {
    let count = Words.outOf(format.number(rate.hits), format.number(rate.judged))
    let value = rate.judged > 0 ? Words.list([format.percent(of: rate), count]) : Words.noFigure
    return figure(value, name, help: help)
  }

  @Markup private func streakFigures(_ streak: Streak, isLimit: Bool) -> Node {
    let current = Words.compactStreak(format.number(streak.current), streak.unit)
    let longest = Words.compactStreak(format.number(streak.longest), streak.unit)
    figure(Words.flame(current), Words.currentStreak, help: Words.streakHelp(streak.unit, isLimit: isLimit))
    figure(Words.trophy(longest), Words.longestStreak, help: Words.longestStreakHelp)
  }

  private func averageFigure(_ report: HabitReport) -> Node {
    let measure = report.habit.measure
    let isAnswered = measure == .check || measure == .effort
    let value = report.sevenDayAverage.map { isAnswered ? format.percent($0) : format.brief($0) }
    let name = Words.titled(Words.sevenDayAverage, unit: isAnswered ? "" : Words.unit(of: report.habit))
    return figure(value ?? Words.noFigure, name, help: Words.sevenDayAverageHelp(measure))
  }

  private func recentRateFigure(_ report: HabitReport) -> Node {
    let rate = report.completionRate(in: report.timeFrame(days: 30))
    return figure(
      format.percent(of: rate), Words.recentRate,
      detail: rate.judged > 0 ? describe(rate, of: report.rateUnit) : nil,
      help: Words.completionHelp(report.rateUnit, isLimit: report.isLimit))
  }

  /// Such as "26 of 30 days".
  func describe(_ rate: Rate, of unit: Streak.Unit) -> String {
    Words.rate(format.number(rate.hits), of: format.number(rate.judged), rate.judged, unit)
  }
}
