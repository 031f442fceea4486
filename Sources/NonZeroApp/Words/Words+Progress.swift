import NonZeroCore

extension Words {
  static let progress = "Progress"
  static let noProgressYet = "Your streaks and charts will grow here, starting with your first habit."
  static let habitsLately = "Habits in the last 30 days"
  static let trends = "Trends"
  static let allTime = "All time"
  static let figuresFooter = "Tap a figure to see how it is counted. Limits count only on their own pages."

  static func star(_ streak: String) -> String { "⭐\u{A0}\(streak)" }

  // MARK: Figures across habits

  static let nonZeroStreak = "Non-zero streak"
  static let nonZeroStreakHelp =
    "The days in a row on which you did any habit, passing over days with nothing due."
  static let perfectStreak = "Perfect streak"
  static let perfectStreakHelp =
    "The days in a row on which you did every required habit, passing over days with nothing due."
  static let consistency = "Consistency"
  static let consistencyHelp =
    "A score from 0 to 100 over the last 30 days: a perfect day adds 11 to 20, more in a longer run, "
    + "and a day with a required habit missed takes 5."
  static let completionRate = "Completion rate"
  static let overallRateHelp =
    "How often a habit was done in the last 30 days, out of the times that one was done or missed."
  static let activeDays = "Active days"
  static let activeDaysHelp = "All the days on which you did any habit."
  static let perfectDays = "Perfect days"
  static let perfectDaysHelp =
    "All the days on which you did every required habit. Optional and skipped habits are not required."
  static let longestNonZero = "Longest streak"
  static let longestNonZeroHelp = "The longest that your non-zero streak has ever been."
  static let bestStreak = "Best perfect streak"
  static let bestStreakHelp = "The longest that your perfect streak has ever been."
  static let completed = "Completed"
  static let completedHelp = "Each habit counts once for every day on which it reached at least its minimum."
  static let dailyAverage = "Average per day"
  static let dailyAverageHelp =
    "All that you completed, divided by the days from your first entry through today."

  // MARK: Charts across habits

  static let completionsPerDay = "Completed per day"
  static let completionsHelp = "How many habits reached at least their minimum on each day."
  static let trend = "Completion trend"
  static let trendHelp =
    "The line is the completion rate of the seven days up to each day. The figure is that of the whole "
    + "time frame, against as many days before it."
  static let pointsPerDay = "Points per day"
  static let pointsHistoryHelp =
    "Each habit earns its value × its multiplier × a streak bonus × the share done, plus its reward at the goal."
  static let byType = "By type"
  static let byTypeHelp =
    "What you completed in the time frame, by the type that each habit has under More options."
  static let yourYear = "Your year"
  static let heatmapHelp =
    "Each square is a day, fuller the more of its required habits you did. Tap one to go to that day."
  static let nothingDone = "Nothing"

  static func inAll(_ total: String) -> String { "\(total) in all" }

  static func trend(_ rate: String, from before: String, isUp: Bool) -> String {
    isUp ? "\(rate), up from \(before)" : "\(rate), down from \(before)"
  }

  static func activeDays(_ count: Int, _ number: String) -> String {
    number + plural(count, " active day", " active days")
  }

  static func heatmapLabel(_ activeDays: String, perfect: String) -> String {
    "Heatmap: \(activeDays), \(perfect) perfect"
  }

  // MARK: The weekly review

  static let weeklyReview = "Weekly review"
  static let weeklyReviewHelp =
    "A week beside the one before it. While it runs, it is held against the same weekdays only, today’s included."
  static let thisWeek = "This week"
  static let thatWeek = "That week"
  static let weekBefore = "Week before"

  static func range(_ first: String, _ last: String) -> String {
    first == last ? first : "\(first) – \(last)"
  }

  // MARK: Milestones

  static let milestones = "Milestones"
  static let milestonesHelp =
    "Earned by your longest non-zero streak, by all that you completed and by your perfect days. "
    + "Dashed ones are still ahead."

  static func soFar(_ number: String) -> String { "\(number) so far" }

  static func emoji(for kind: Milestone.Kind) -> String {
    switch kind {
    case .streak: "🔥"
    case .completed: "🏅"
    case .perfectDays: "⭐"
    }
  }

  static func name(of milestone: Milestone) -> String {
    switch milestone.kind {
    case .streak(.days): "days in a row"
    case .streak(.weeks): "weeks in a row"
    case .streak(.months): "months in a row"
    case .streak(.times): "times in a row"
    case .completed: "completed"
    case .perfectDays: plural(milestone.target, "perfect day", "perfect days")
    }
  }

  // MARK: Any chart

  static let timeFrame = "Time frame in days"
  static let nothingInTimeFrame = "Nothing in this time frame yet."
  static let year = "Year"
  static let lastTwelveMonths = "Last 12 months"
  static let best = "Best"

  static func about(_ title: String) -> String { "About: \(title)" }
  static func millions(_ number: String) -> String { "\(number)M" }
  static func outOf(_ part: String, _ whole: String) -> String { "\(part)/\(whole)" }
  static func week(of date: String) -> String { "Week of \(date)" }
  static func titled(_ title: String, unit: String) -> String { unit.isEmpty ? title : "\(title) (\(unit))" }

  static func name(of frame: TimeFrame) -> String {
    switch frame {
    case .week: "7 days"
    case .all: "All"
    default: String(frame.rawValue)
    }
  }

  static func averages(by step: Series.Step) -> String {
    step == .week ? "Averaged by week" : step == .month ? "Averaged by month" : "Averaged by year"
  }

  static func chart(_ title: String, lowest: String, highest: String) -> String {
    "Chart of \(title): lowest \(lowest), highest \(highest)"
  }

  static func result(_ status: Status, isLimit: Bool) -> String {
    switch status {
    case .goal: isLimit ? "Within the limit" : "Goal reached"
    case .minimum: "Minimum reached"
    case .zero: isLimit ? "Over the limit" : "Not reached"
    case .open, .skipped, .rest: legend(for: status)
    }
  }
}
