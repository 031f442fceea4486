import NonZeroCore

extension App {
  var weekStrip: Node {
    div("week") {
      for tally in tracker.tallies(for: shownWeek) {
        dayRingButton(tally) { caption(format.date(tally.day, .narrowWeekday)) }
      }
    }
    .grouped(as: Words.week)
    .on(.swipe) { $0.show($0.shownDay + ($1 == "left" ? 7 : -7)) }
    .keyed("week")
  }

  /// A day to go to, in a ring that fills as its habits are done.
  func dayRingButton(_ tally: DayTally, @Markup above: () -> Node = { Node(.group) }) -> Node {
    let day = tally.day
    let date = format.date(day, .full)
    return button("day", action: { $0.show(day) }) {
      above()
      ring(tally.doneFraction, String(day.dayOfMonth))
    }
    .labelled(day > today ? date : Words.day(date, done: format.percent(tally.doneFraction)))
    .pressed(day == shownDay)
    .with("aria-current", day == today ? "date" : nil)
  }

  mutating func openCalendar() {
    todayState.calendarMonth = nil
    present(Words.goToDay) { app in
      let shown = app.todayState.calendarMonth ?? app.shownDay
      let tallies = app.tracker.tallies(for: shown.wholeMonth)
      app.monthCalendar(around: shown) {
        $0.todayState.calendarMonth = $1
      } dayButton: {
        app.dayRingButton(tallies[$0 - tallies[0].day])
      }
      div("buttons") { app.backToTodayButton("pill") }
    }
  }

  func backToTodayButton(_ classes: String) -> Node {
    button(classes, Words.backToToday) { $0.show($0.today) }.shortcut("t")
  }

  /// The non-zero streak beside the day's progress.
  func daySummary(_ report: DayReport) -> Node {
    let streak = tracker.nonZeroStreak
    let progress = preferences.showsPoints ? report.progress : report.tally.doneFraction
    return card("summary") {
      div {
        span("big", text: Words.flame(format.number(streak)))
        caption(Words.nonZeroDays(streak))
      }
      div("grow") {
        div("row wrap") {
          caption(standing(of: report, isFull: progress >= 1)).adding(class: "grow")
          if preferences.showsPoints { pointsCounter(report) }
        }
        progressBar(progress).adding(class: progress < 0.5 ? "low" : progress <= 0.8 ? "middle" : "high")
      }
    }
    .keyed("summary")
  }

  private func standing(of report: DayReport, isFull: Bool) -> String {
    let tally = report.tally
    if tally.day > today { return Words.habitsPlanned(report.remaining) }
    if report.remaining > 0 { return Words.habitsLeft(report.remaining) }
    // Beside a bar that is far from full, "perfect" would read as a mistake.
    if tally.isPerfect { return isFull ? Words.perfectDay : Words.allNonZero }
    return tally.isNonZero || tally.isImperfect ? Words.habitsDone(tally.completed) : Words.nothingDue
  }

  /// CSS counts the number up. It cannot group digits, so a large one stands still.
  private func pointsCounter(_ report: DayReport) -> Node {
    let points = format.number(report.tally.points)
    return element("b", "points") {
      if report.tally.points < 999 {
        element("span", "counter").styled("--count", points).decorative()
        span("unseen", text: points)
      } else {
        points
      }
      report.pointsTarget > 0 ? Words.ofPoints(format.number(report.pointsTarget)) : Words.pointsUnit
    }
  }
}
