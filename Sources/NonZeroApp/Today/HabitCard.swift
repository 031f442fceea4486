import NonZeroCore

extension App {
  func habitCard(_ item: HabitDay) -> Node {
    let (id, day) = (item.habit.id, item.day)
    let isLoggable = day <= today
    return element("article", "card habit") {
      div("row") {
        link("tile-link", to: .habit(id)) {
          emojiTile(item.habit.details)
          goalBadge(item)
        }
        .labelled(Words.history(of: item.habit.name))
        button("habit-text", action: { $0.openDaySheet(id, on: day) }) { cardText(item) }
          .with("aria-haspopup", "dialog")
        if isLoggable { div("controls") { logControls(item) } }
      }
      cardFooter(item)
      if isLoggable, item.habit.measure == .checklist, item.status != .goal, item.status != .skipped {
        checklistChips(item)
      }
    }
    .adding(class: "is-skipped", if: item.status == .skipped)
    .adding(class: "just-done", if: toast?.celebrates == id)
    .tinted(item.habit.details.color)
    .labelled(item.habit.name)
    .on(.longpress) { $0.openDaySheet(id, on: day) }
    .keyed(id.text)
  }

  /// The buttons of an amount stay the same at its goal, so the tile says that it is reached.
  private func goalBadge(_ item: HabitDay) -> Node? {
    guard item.habit.measure.isQuantity, item.status == .goal else { return nil }
    return span("goal-badge") { Icon.check.node }
  }

  @Markup private func cardText(_ item: HabitDay) -> Node {
    element("b") {
      userText(item.habit.name)
      Icon.expand.node
    }
    factsLine(cardFacts(item))
  }

  /// It has a row of its own, so the buttons stay under the finger when it comes or goes.
  private func cardFooter(_ item: HabitDay) -> Node? {
    let suggestion = suggestion(for: item)
    let fraction = barFraction(item, isSuggested: suggestion != nil)
    guard fraction != nil || suggestion != nil else { return nil }
    return div("row habit-footer") {
      if let fraction {
        progressBar(fraction).adding(class: "exceeded", if: item.limit != nil && fraction > 1)
      }
      suggestion.map(caption)
    }
  }

  private func suggestion(for item: HabitDay) -> String? {
    guard item.day == today, item.status != .goal, let amount = item.suggestion else { return nil }
    let yesterday = format.number(item.previousAmount, of: item.habit.measure)
    return Words.suggest(format.number(amount, of: item.habit.measure), after: yesterday)
  }

  private func cardFacts(_ item: HabitDay) -> [String] {
    var standing = standing(of: item)
    if isPlainAmount(item), item.status != .skipped {
      standing = standing.map { Words.onTheDay($0, isToday: item.day == today) }
    }
    var facts = [runningTime(item) ?? standing].compactMap { $0 }
    if item.isFromHealth { facts.append(Words.fromHealth) }
    if let period = periodStanding(of: item) { facts.append(period) }
    if let hint = minimumHint(for: item) { facts.append(hint) }
    if item.rules.schedule != .once, item.day <= today {
      let isAlone = facts.isEmpty && item.streak == 0
      facts += record(streak: item.streak, item.streakUnit, completed: item.completed, briefly: !isAlone)
    }
    if !item.entry.note.isEmpty { facts.append(Words.hasNote) }
    return facts.isEmpty ? [summary(of: item.rules.schedule)] : facts
  }

  /// Only while there is something under way.
  private func barFraction(_ item: HabitDay, isSuggested: Bool) -> Double? {
    guard item.habit.measure.isQuantity, item.status != .skipped else { return nil }
    let total = item.rules.target.period == nil ? nil : item.period
    let running = item.day == today ? item.habit.timer.map(tracker.millisecondsToday) ?? 0 : 0
    let gain = max(item.logged + Amount(thousandths: running / 60) - item.amount, .zero)
    let done = (total?.done ?? item.amount) + gain
    let fraction = done / max(total?.target ?? item.limit ?? item.goal, .smallest)
    let isUnderWay = (done > .zero || isSuggested) && item.hasTarget(beside: done)
    return isUnderWay && (fraction < 1 || item.limit != nil) ? fraction : nil
  }
}
