import NonZeroCore

extension App {
  func reviewCard(_ report: ProgressReport) -> Node {
    let review = report.review(weeksAgo: progressState.reviewedWeeksAgo)
    return figureCard(Words.weeklyReview, help: Words.weeklyReviewHelp) {
      weekStepper(review.days, firstDay: report.firstDay)
      element("table", "values review") {
        element("tr") {
          element("td")
          element("th", text: Words.weekBefore).with("scope", "col")
          element("th", text: review.days.contains(today) ? Words.thisWeek : Words.thatWeek)
            .with("scope", "col")
        }
        reviewRows(review.totals, before: review.before)
      }
    }
  }

  private func weekStepper(_ days: ClosedRange<Day>, firstDay: Day) -> Node {
    let dates = dates(from: days.lowerBound, through: days.upperBound)
    return div("row stepper") {
      caption(dates).adding(class: "grow").with("aria-live", "polite")
      iconButton(.previous, Words.previousWeek) { $0.progressState.reviewedWeeksAgo += 1 }
        .flag("disabled", days.lowerBound <= firstDay)
      iconButton(.next, Words.nextWeek) { $0.progressState.reviewedWeeksAgo -= 1 }
        .flag("disabled", days.contains(today))
    }
  }

  @Markup private func reviewRows(_ now: Totals, before: Totals) -> Node {
    countRow(Words.completed, now.completed, before: before.completed)
    reviewRow(
      Words.completionRate, format.percent(of: now.completionRate),
      before: format.percent(of: before.completionRate),
      isUp: now.completionRate.fraction ?? 0 > before.completionRate.fraction ?? 0)
    countRow(Words.activeDays, now.activeDays, before: before.activeDays)
    countRow(Words.perfectDays, now.perfectDays, before: before.perfectDays)
    if preferences.showsPoints {
      reviewRow(Words.points, wholePoints(now), before: wholePoints(before), isUp: now.points > before.points)
    }
  }

  private func countRow(_ name: String, _ count: Int, before: Int) -> Node {
    reviewRow(name, format.number(count), before: format.number(before), isUp: count > before)
  }

  /// Only a difference that can be read gets an arrow.
  private func reviewRow(_ name: String, _ value: String, before: String, isUp: Bool) -> Node {
    let hasChanged = value != before && value != Words.noFigure && before != Words.noFigure
    return tableRow(name) {
      element("td", text: before)
      element("td") {
        if hasChanged { span(isUp ? "up" : "down", text: isUp ? "↑ " : "↓ ").decorative() }
        element("b", text: value)
      }
    }
  }
}
