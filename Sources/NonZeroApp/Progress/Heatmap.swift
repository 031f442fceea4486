import NonZeroCore

extension App {
  /// A tap on a day goes to it. Today's calendar does the same with larger targets.
  func heatmapCard(_ report: ProgressReport) -> Node {
    let year = shownYear(around: progressState.year)
    let totals = report.totals(in: year)
    let activeDays = Words.activeDays(totals.activeDays, format.number(totals.activeDays))
    // Two halves keep the cells large enough to see on a phone.
    let middle = year.lowerBound.wholeWeek(startingOn: weekStart).lowerBound + 27 * 7
    return figureCard(Words.yourYear, note: activeDays, help: Words.heatmapHelp) {
      div("heatmap") {
        weekColumns(year.lowerBound...middle - 1) { heatCell(report[$0]) }
        weekColumns(middle...year.upperBound) { heatCell(report[$0]) }
      }
      .with("role", "img")
      .labelled(Words.heatmapLabel(activeDays, perfect: format.number(totals.perfectDays)))
      .on(.pick, goToPickedDay)
      heatLegend
      yearPicker(progressState.year, since: report.firstDay) { $0.progressState.year = $1 }
    }
  }

  private func heatCell(_ tally: DayTally?) -> Node {
    guard let tally else { return cell(nil) }
    return heatCell(level: tally.heat).with("data-pick", tally.day.description)
  }

  private func heatCell(level: Int) -> Node { element("i", "cell heat-\(level)") }

  private var heatLegend: Node {
    div("legend") {
      span(text: Words.nothingDone)
      span {
        for level in 0...4 { heatCell(level: level) }
      }
      span(text: Words.perfectDay)
    }
    .decorative()
  }
}
