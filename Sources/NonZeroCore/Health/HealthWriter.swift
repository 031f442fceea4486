/// Works out the edits that bring stored measurements up to date. It makes none for what is already there.
struct HealthWriter {
  private var tracker: Tracker
  private let data: HealthData
  private let origin: HealthOrigin
  private let linked: [Habit]
  private var edits: [Edit] = []
  private var intake = HealthIntake()

  init(tracker: Tracker, data: HealthData, origin: HealthOrigin) {
    self.tracker = tracker
    self.data = data
    self.origin = origin
    linked = tracker.habits.filter { $0.usesHealth }
  }

  mutating func run() throws(Refusal) -> (edits: [Edit], intake: HealthIntake) {
    for metric in HealthMetric.allCases { try writeTotals(of: metric) }
    try writeWorkouts()
    return (edits, intake)
  }

  // MARK: Totals

  private mutating func writeTotals(of metric: HealthMetric) throws(Refusal) {
    let given = data.tallies[metric.index].keys.sorted().map { Day(number: $0) }
    for day in given {
      guard let total = data.total(of: metric, on: day) else { continue }
      let isNeeded = (metric == .exercise && isRecent(day)) || links(on: day).contains(.metric(metric))
      if total.amount > .zero, !admits(day, isNeeded: isNeeded, as: .metric(metric)) { continue }
      try write(total, of: metric, on: day)
    }
    for day in completeDays(for: .metric(metric)) where data.total(of: metric, on: day) == nil {
      try write(TotalPart(amount: .zero), of: metric, on: day)
    }
  }

  private mutating func write(_ total: TotalPart, of metric: HealthMetric, on day: Day) throws(Refusal) {
    let fields = try fields(on: day)
    if origin.onlyAdds, total.amount <= HealthDay(day: day, fields: fields)[metric] { return }
    let field = metric.rawValue + "/" + origin.name
    let value = [TotalPart](stored: fields[field]).adding(total).stored
    guard value != fields[field] else { return }
    set(field, on: day, to: value)
    intake.totals += 1
  }

  // MARK: Workouts

  private mutating func writeWorkouts() throws(Refusal) {
    let prefix = HealthDay.workoutField + "/" + origin.name + "/"
    var byDay: [Int: [Workout]] = [:]
    for (workout, offset) in data.workouts {
      let day = data.day(
        of: workout.start, secondsEastOfUTC: offset, endingAt: tracker.catalog.settings.dayEnd)
      let isNeeded = isRecent(day) || links(on: day).contains { $0.admits(workout) }
      guard admits(day, isNeeded: isNeeded, as: .workouts) else { continue }
      byDay[day.number, default: []].addKeepingLongest(workout)
      guard byDay[day.number]?.count ?? 0 <= HealthDay.mostWorkouts else {
        throw .health(.tooManyWorkouts(day))
      }
    }
    for number in byDay.keys.sorted() {
      try write(byDay[number] ?? [], on: Day(number: number), prefix: prefix)
    }
    for day in completeDays(for: .workouts) {
      let given = (-1...1).flatMap { byDay[day.number + $0] ?? [] }.map { prefix + $0.id }
      for record in try fields(on: day).records where record.field.hasPrefix(prefix) {
        guard record.value != .null, !given.contains(record.field) else { continue }
        set(record.field, on: day, to: .null)
        intake.workouts += 1
      }
    }
  }

  /// The days on either side are searched too, since a change of zone can move a workout to one of them.
  private mutating func write(_ workouts: [Workout], on day: Day, prefix: String) throws(Refusal) {
    var nearby: [Record] = []
    for offset in -1...1 { nearby += try fields(on: day + offset).records }
    for workout in workouts {
      let field = prefix + workout.id
      let value = workout.stored
      let isKnown = nearby.contains { $0.value == value && (origin.onlyAdds || $0.field == field) }
      guard !isKnown else { continue }
      set(field, on: day, to: value)
      intake.workouts += 1
    }
  }

  // MARK: What is kept

  private func completeDays(for kind: HealthLink) -> [Day] {
    data.unread.contains(kind) ? [] : data.completeDays.map(Array.init) ?? []
  }

  private func isRecent(_ day: Day) -> Bool { day > tracker.today - FitnessReport.daysShown }

  private func links(on day: Day) -> [HealthLink] {
    linked.filter { !$0.rules.value(on: day).isArchived }.compactMap { $0.healthLink(on: day) }
  }

  /// Counts what it turns away. Tomorrow is let in, as the sender's zone may be ahead.
  private mutating func admits(_ day: Day, isNeeded: Bool, as link: HealthLink) -> Bool {
    guard day <= min(tracker.today + 1, .latest) else {
      intake.inTheFuture += 1
      return false
    }
    if isNeeded { return true }
    if intake.unneeded.last?.link != link { intake.unneeded.append((link, 0)) }
    intake.unneeded[intake.unneeded.count - 1].count += 1
    return false
  }

  private mutating func fields(on day: Day) throws(Refusal) -> Fields {
    try tracker.fields(of: Entity.entry(.health, day).name)
  }

  private mutating func set(_ field: String, on day: Day, to value: JSON) {
    edits.append(Entity.entry(.health, day).setting(field, to: value))
    intake.days.include(day)
  }
}

extension Workout {
  /// The same whenever it is sent, so that a corrected length replaces the one before.
  fileprivate var id: String { "\(start) \(type.name) \(source)".fingerprint }
}

extension [Workout] {
  /// Of two that would be stored in one field, only the longer stays.
  fileprivate mutating func addKeepingLongest(_ new: Workout) {
    guard let index = firstIndex(where: { $0.start == new.start && $0.id == new.id }) else {
      return append(new)
    }
    if new.minutes > self[index].minutes { self[index] = new }
  }
}
