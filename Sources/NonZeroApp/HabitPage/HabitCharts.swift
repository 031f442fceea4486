import NonZeroCore

extension App {
  func amountsCard(_ report: HabitReport) -> Node {
    // A week of weighing is often a single dot.
    let frame = habitPage.amountsFrame ?? (report.habit.measure == .reading ? .month : .week)
    let range = report.timeFrame(days: frame.days)
    return card("stack") {
      timeFramePicker(frame) { $0.habitPage.amountsFrame = $1 }
      chartView(amountsChart(report.amountHistory(in: range, weekStart: weekStart), of: report.habit))
      if report.isScheduled { rateFigures(report, in: range) }
    }
  }

  func patternsCard(_ report: HabitReport) -> Node {
    let range = report.timeFrame(days: habitPage.patternsFrame.days)
    return card("stack") {
      timeFramePicker(habitPage.patternsFrame) { $0.habitPage.patternsFrame = $1 }
      if report.isScheduled {
        let strength = report.strength(in: range, weekStart: weekStart)
        chartView(Chart(Words.strength, help: Words.strengthHelp, strength, as: .line, in: .percent))
      }
      chartView(weekdaysChart(report.weekdays(in: range, weekStart: weekStart))).adding(class: "best-days")
    }
  }

  private func amountsChart(_ history: AmountHistory, of habit: Habit) -> Chart {
    let subject = history.subject
    let unit =
      switch subject {
      case .amounts, .readings, .totals: Words.unit(of: habit)
      case .answers, .days: ""
      }
    let chart = Chart(
      Words.titled(Words.title(of: subject), unit: unit), help: Words.help(for: subject), history.series,
      as: subject == .readings ? .closeUpLine : .bars,
      in: subject == .answers ? .percent : .number(unit: unit))
    addTarget(.limit, history.limit, to: chart)
    addTarget(.goal, history.goal, to: chart)
    addTarget(.minimum, history.minimum, to: chart)
    return chart
  }

  private func addTarget(_ kind: Chart.Guide.Kind, _ amount: Amount?, to chart: Chart) {
    guard let value = amount?.double else { return }
    let label =
      switch chart.notation {
      case .number: Words.target(kind, format.brief(value))
      case .percent: kind == .goal ? Words.yes : Words.kinda
      }
    chart.targets.append(Chart.Guide(kind: kind, value: value, label: label))
  }

  private func weekdaysChart(_ series: Series) -> Chart {
    let chart = Chart(Words.bestWeekdays, help: Words.bestWeekdaysHelp, series, as: .bars, in: .percent)
    var best: [String] = []
    for point in series.points where point.status == .goal {
      best.append(format.date(point.day, .shortWeekday))
    }
    chart.note = Words.list(best)
    return chart
  }
}
