import NonZeroCore

extension App {
  @Markup func challengeFigures(_ report: ChallengeReport) -> Node {
    let streak = report.streak
    let help = Words.Challenges.streakHelp(isStrict: report.challenge.details.isStrict)
    div("tiles figures") {
      figure(Words.flame(format.number(streak.current)), Words.currentStreak, help: help)
      figure(Words.trophy(format.number(streak.longest)), Words.longestStreak, help: help)
      figure(
        format.percent(of: report.completionRate), Words.Challenges.rate, help: Words.Challenges.rateHelp)
      figure(format.number(report.consistency), Words.consistency, help: Words.Challenges.consistencyHelp)
    }
    dayMap(report)
  }

  func challengeCharts(_ report: ChallengeReport) -> Node {
    let trend = Chart(
      Words.trend, help: Words.Challenges.trendHelp, report.trend(weekStart: weekStart), as: .line,
      in: .percent)
    return section(Words.trends) {
      for task in report.tasks where task.habit.measure == .reading && !task.habit.isDeleted {
        card("stack") { chartView(readingsChart(of: task.habit, in: report)) }
      }
      card("stack") {
        chartView(trend)
        breakdownView(report.breakdown)
      }
    }
  }

  /// Every day of the challenge, the ones to come included. A tap goes to the day, as Today's calendar does.
  private func dayMap(_ report: ChallengeReport) -> Node {
    let summary = Words.Challenges.completeDays(report.completeDays)
    return figureCard(Words.Challenges.dayByDay, note: summary, help: Words.Challenges.dayByDayHelp) {
      div("challenge-days") {
        for index in 0..<report.challenge.length {
          dayCell(report[report.challenge.start + index], index + 1)
        }
      }
      .adding(class: "long", if: report.challenge.length > 100)
      .with("role", "img")
      .labelled(Words.Challenges.mapLabel(summary, missed: report.missedDays.count))
      .on(.pick, goToPickedDay)
      legend([.goal, .minimum, .zero, .open], names: Words.Challenges.legend).decorative()
    }
  }

  private func dayCell(_ day: ChallengeDay?, _ number: Int) -> Node {
    cell(day?.shape).with("data-pick", day?.day.description).with("data-number", String(number))
  }

  /// A weight is a line between its own lowest and highest values, and is never summed.
  private func readingsChart(of habit: Habit, in report: ChallengeReport) -> Chart {
    let readings = report.readings(of: tracker.report(of: habit), weekStart: weekStart)
    let unit = habit.details.unit
    let chart = Chart(
      Words.titled(habit.name, unit: unit), help: Words.help(for: .readings), readings.series,
      as: .closeUpLine,
      in: .number(unit: unit))
    if let change = readings.change {
      chart.note = Words.Challenges.change(format.quantity(change, of: habit), isUp: change > .zero)
    }
    return chart
  }
}

extension ChallengeDay {
  /// The cell that stands for it. A missed day is half filled if any of its tasks was done.
  var shape: Status {
    switch result {
    case .complete: .goal
    case .missed: done > 0 ? .minimum : .zero
    case .open: .open
    case .rest: .rest
    }
  }
}
