import NonZeroCore

extension App {
  var progressScreen: Node {
    screen("progress", title: Words.progress) {
      tabHeader(Words.progress)
      if tracker.habits.isEmpty {
        emptyState("🌱", Words.noProgressYet) { link("pill primary", to: .newHabit) { Words.addHabit } }
        photosLink
      } else {
        progressOverview(tracker.progressReport)
      }
    }
    .flag("data-keeps-scroll")
  }

  @Markup private func progressOverview(_ report: ProgressReport) -> Node {
    currentFigures(report)
    photosLink
    fitnessLink
    completionsCard(report)
    heatmapCard(report)
    reviewCard(report)
    habitLinks
    section(Words.trends) { trendsCard(report) }
    section(Words.allTime) {
      allTimeFigures(report)
      milestoneCard(report.milestones, help: Words.milestonesHelp)
    }
    caption(Words.figuresFooter).adding(class: "footer")
  }

  private func currentFigures(_ report: ProgressReport) -> Node {
    let figures = report.statistics
    let rate = report.totals(in: report.timeFrame(days: 30)).completionRate
    return div("tiles figures") {
      figure(
        Words.flame(format.number(figures.nonZeroStreak)), Words.nonZeroStreak, help: Words.nonZeroStreakHelp)
      figure(
        Words.star(format.number(figures.perfectStreak)), Words.perfectStreak, help: Words.perfectStreakHelp)
      figure(format.number(figures.consistency), Words.consistency, help: Words.consistencyHelp)
      figure(format.percent(of: rate), Words.completionRate, help: Words.overallRateHelp)
    }
  }

  private func allTimeFigures(_ report: ProgressReport) -> Node {
    let figures = report.statistics
    return div("tiles records") {
      figure(format.number(figures.activeDays), Words.activeDays, help: Words.activeDaysHelp)
      figure(format.number(figures.perfectDays), Words.perfectDays, help: Words.perfectDaysHelp)
      figure(format.number(report.longestNonZeroStreak), Words.longestNonZero, help: Words.longestNonZeroHelp)
      figure(format.number(figures.bestStreak), Words.bestStreak, help: Words.bestStreakHelp)
      figure(format.number(figures.completed), Words.completed, help: Words.completedHelp)
      figure(format.number(figures.average, places: 1), Words.dailyAverage, help: Words.dailyAverageHelp)
    }
  }
}
