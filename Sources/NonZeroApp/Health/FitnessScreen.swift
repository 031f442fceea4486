import NonZeroCore
import NonZeroSync

extension Icon {
  static let heart = Icon(
    path: "M12 19.5C6 15.5 4 12.5 4 9.5a4.2 4.2 0 018-1.8 4.2 4.2 0 018 1.8c0 3-2 6-8 10z")
}

extension App {
  private static let workoutsListed = 10

  var fitnessScreen: Node {
    let report = tracker.fitness
    return screen("fitness", title: Words.fitness) {
      backBar()
      heading(Words.fitness)
      if let instant = report.receivedAt {
        caption(lastCame(at: instant)).adding(class: "subtitle")
        exerciseToday(report)
        card { chartView(weekChart(report)) }
        section(Words.recentWorkouts) { recentWorkouts(report) }
      } else {
        emptyState("❤️", Words.noHealthYet)
      }
      section(Words.linkedHabits) { linkedHabits(report) }
      hostedHealth
      section(Words.healthData) {
        card("menu") {
          importItem(Words.importHealthExport)
          if !isHosted { menuItem(.heart, Words.setUpDailyHealth) { $0.explainDailyHealth() } }
        }
      }
      caption(Words.healthExportHelp).adding(class: "footer")
    }
  }

  /// The way there from Progress, once Health has brought something.
  var fitnessLink: Node? {
    tracker.healthReceivedAt.map { _ in card("menu") { menuLink(.heart, Words.fitness, to: .fitness) } }
  }

  private func lastCame(at instant: Int64) -> String {
    let day = tracker.now.moved(to: instant).day(endingAt: 0)
    return Words.healthLastCame(format.date(day, near: today), at: tracker.now.time(of: instant).description)
  }

  /// Rounded down, so that a target never looks reached early.
  private func minutes(_ amount: Amount) -> String { format.number(amount.double.rounded(.down)) }

  private func exerciseToday(_ report: FitnessReport) -> Node {
    let fraction = report.minutesToday / report.target
    return card("row exercise-today") {
      ring(fraction, format.percent(min(fraction, 9.99))).decorative()
      div("grow") {
        span(
          "big",
          text: Words.part(minutes(report.minutesToday), of: Words.minutes(format.number(report.target))))
        caption(Words.exerciseToday)
      }
    }
  }

  private func weekChart(_ report: FitnessReport) -> Chart {
    let unit = Chart.Notation.number(unit: Words.minutesUnit)
    let chart = Chart(Words.exerciseThisWeek, help: Words.exerciseHelp, report.series, as: .bars, in: unit)
    chart.note = Words.inAll(Words.minutes(minutes(report.minutesThisWeek)))
    let label = Words.target(.goal, format.brief(report.target.double))
    chart.targets = [Chart.Guide(kind: .goal, value: report.target.double, label: label)]
    return chart
  }

  private func recentWorkouts(_ report: FitnessReport) -> Node {
    guard !report.sessions.isEmpty else { return card { caption(Words.noRecentWorkouts) } }
    return card("menu") {
      for session in report.sessions.prefix(Self.workoutsListed) {
        workoutRow(session.workout, on: session.day)
      }
    }
  }

  private func workoutRow(_ workout: Workout, on day: Day) -> Node {
    let facts = [format.date(day, near: today), workout.isOutdoors.map(Words.place), workout.source.nonEmpty]
    return div("item") {
      span("grow") {
        Words.name(of: workout.type)
        factsLine(facts.compactMap { $0 })
      }
      element("b", text: Words.minutes(minutes(workout.minutes)))
    }
  }

  private func linkedHabits(_ report: FitnessReport) -> Node {
    guard !report.linked.isEmpty else { return card { caption(Words.linkHelp) } }
    return card("menu habit-links") {
      for item in report.linked {
        let facts = [item.rules.health.map(Words.name), standing(of: item)].compactMap { $0 }
        habitLink(item.habit, detail: factsLine(facts))
      }
    }
  }

  private mutating func explainDailyHealth() {
    present(Words.setUpDailyHealth) { app in
      paragraph(text: Words.dailyHealthHelp)
      if let pairing = app.pairing {
        bullets(Words.dailyHealthSteps, tag: "ol")
        element("code", "secret", text: pairing.address + "/api/v1/health")
      } else {
        paragraph(text: Words.dailyHealthNeedsServer)
      }
    }
  }
}
