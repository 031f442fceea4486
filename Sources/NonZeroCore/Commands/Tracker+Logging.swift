extension Tracker {
  mutating func log(_ value: LogValue, for habit: Habit, on day: Day) throws(Refusal) -> [Edit] {
    try requireLoggable(habit, on: day)
    let current = report(of: habit, on: day)
    let entry = Entity.entry(habit.id, day)
    if value == .skip { return [entry.setting(Entry.skipField, to: .bool(true))] }
    return liftingSkip(of: current) + (try edits(logging: value, over: current))
  }

  func note(_ text: String, for habit: Habit, on day: Day) throws(Refusal) -> [Edit] {
    try requireLoggable(habit, on: day)
    let note = try TextField.note.checked(text)
    guard note != library.entry(of: habit.id, on: day).note else { return [] }
    return [Entity.entry(habit.id, day).setting(Entry.noteField, to: note.isEmpty ? .null : .string(note))]
  }

  func requireLoggable(_ habit: Habit, on day: Day) throws(Refusal) {
    guard try day.checked() <= today else { throw .futureDay(day) }
    if habit.isArchived, habit.rules.value(on: day).isArchived { throw .habitIsArchived(habit.name) }
  }

  func liftingSkip(of current: HabitDay) -> [Edit] {
    guard current.status == .skipped else { return [] }
    return [Entity.entry(current.habit.id, current.day).setting(Entry.skipField, to: .bool(false))]
  }

  /// A skip that was lifted earlier says nothing about a new vacation or archiving, which it would override.
  func forgettingLiftedSkips(of habit: Habit, where isCovered: (Day) -> Bool) -> [Edit] {
    library.entries(of: habit.id).filter { $0.skip == false && isCovered($0.day) }
      .map { Entity.entry(habit.id, $0.day).setting(Entry.skipField, to: .null) }
  }

  private mutating func edits(logging value: LogValue, over current: HabitDay) throws(Refusal) -> [Edit] {
    switch value {
    case .skip, .unskip: return []
    case .yes: return try raise(current, to: try current.amountForYes())
    case .kinda where current.habit.measure == .effort: return try set(current, to: .half)
    case .kinda: return try raise(current, to: try current.amountForKinda())
    case .no: return try set(current, to: .zero)
    case .set(let amount): return try set(current, to: amount)
    case .add(let amount): return try add(amount, to: current)
    case .item(let text, let isTicked): return [tick(try current.item(matching: text), isTicked, on: current)]
    case .tap: return try edits(logging: try current.valueOfTap(), over: current)
    }
  }

  private mutating func raise(_ current: HabitDay, to amount: Amount) throws(Refusal) -> [Edit] {
    current.amount >= amount ? [] : try set(current, to: amount, onlyRaises: current.habit.measure.isQuantity)
  }

  private mutating func set(_ current: HabitDay, to amount: Amount, onlyRaises: Bool = false) throws(Refusal)
    -> [Edit]
  {
    try current.requireValid(amount)
    if current.habit.measure == .checklist { return tickItems(on: current, until: amount) }
    let seen = try operations(on: current).standingIDs
    let operation = Operation.set(amount, replacing: seen, onlyRaises: onlyRaises)
    return [edit(making: operation, on: current, id: writer.makeID())]
  }

  private mutating func add(_ increment: Amount, to current: HabitDay) throws(Refusal) -> [Edit] {
    guard current.habit.measure != .reading else { throw .readingsAreNotSummed }
    guard increment.thousandths.magnitude <= Amount.largest.thousandths else {
      throw .amountOutOfRange(increment.description)
    }
    let result = max(current.amount + increment, .zero)
    guard max(result, current.measured) != current.amount else { return [] }
    guard current.habit.measure.isQuantity else { return try set(current, to: result) }
    try current.requireValid(result)
    return try settlingSum(on: current, at: current.amount)
      + [edit(making: .add(result - current.amount), on: current, id: writer.makeID())]
  }

  /// Operations can sum to less than zero or than Health measured, or to more than a day holds, and an increment
  /// would vanish in the difference. So the amount that it starts from is set first.
  mutating func settlingSum(on current: HabitDay, at amount: Amount) throws(Refusal) -> [Edit] {
    let log = try operations(on: current)
    guard log.sum == amount else { return try set(current, to: amount, onlyRaises: log.sum < amount) }
    let entry = Entity.entry(current.habit.id, current.day)
    return log.countsImport ? [entry.setting(ImportBatch.extendedField, to: .bool(true))] : []
  }

  private mutating func operations(on current: HabitDay) throws(Refusal) -> OperationLog {
    OperationLog(fields: try fields(of: Entity.entry(current.habit.id, current.day).name))
  }

  func edit(making operation: Operation, on current: HabitDay, id: String) -> Edit {
    Entity.entry(current.habit.id, current.day).setting(Operation.field(for: id), to: operation.stored)
  }

  /// Ticks the first items that are open, or unticks the last that are ticked.
  private func tickItems(on current: HabitDay, until amount: Amount) -> [Edit] {
    let difference = Int((amount - current.amount).thousandths / 1000)
    let isTicking = difference > 0
    let candidates = current.rules.items.filter { current.isTicked($0) != isTicking }
    let chosen = isTicking ? candidates.prefix(difference) : candidates.suffix(-difference)
    return chosen.map { tick($0, isTicking, on: current) }
  }

  private func tick(_ item: ChecklistItem, _ isTicked: Bool, on current: HabitDay) -> Edit {
    Entity.entry(current.habit.id, current.day).setting(Entry.tickField(for: item.id), to: .bool(isTicked))
  }
}
