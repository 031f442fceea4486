import NonZeroCore

extension App {
  /// The buttons of a card: one tap for each measure.
  @Markup func logControls(_ item: HabitDay) -> Node {
    sessionButton(item)
    switch item.habit.measure {
    case .check, .effort, .checklist: markButton(item)
    case .reading: readingButton(item)
    case .duration where item.day == today:
      if item.habit.details.prefersTimer {
        addButton(item, isMain: false)
        timerButton(item, isMain: true)
      } else {
        timerButton(item, isMain: false)
        addButton(item, isMain: true)
      }
    case .count, .duration:
      if item.score.countedAmount > item.measured { subtractButton(item) }
      addButton(item, isMain: true)
    }
  }

  /// Logs a value for the day that the item was drawn for, whatever day it is by the time of the tap.
  func logging(_ value: LogValue, _ item: HabitDay) -> Action {
    let (id, day) = (item.habit.id, item.day)
    return { $0.log(value, for: id, on: day) }
  }

  private func markButton(_ item: HabitDay) -> Node {
    let name = item.habit.name
    let mark = button("round mark " + item.status.rawValue, action: logging(.tap, item)) {
      if item.status == .goal { Icon.check.node }
    }
    switch item.habit.measure {
    case .effort: return mark.labelled(Words.cycle(name, now: standing(of: item) ?? Words.no))
    case .checklist: return mark.labelled(item.status == .goal ? Words.untickAll(name) : Words.tickNext(name))
    default: return mark.labelled(Words.markDone(name)).pressed(item.status == .goal)
    }
  }

  private func readingButton(_ item: HabitDay) -> Node {
    let (id, day) = (item.habit.id, item.day)
    let isTaken = item.status == .goal
    return iconButton(
      isTaken ? .check : .edit, Words.enterReading(item.habit.name), isTaken ? "round solid" : "round"
    ) {
      $0.openDaySheet(id, on: day, typing: true)
    }
  }

  /// It goes quiet once the goal is reached, and never invites going toward a limit.
  func addButton(_ item: HabitDay, isMain: Bool) -> Node {
    let step = item.habit.details.step
    return button("round", action: logging(.add(step), item)) { "+" + format.number(step) }
      .adding(class: "solid", if: isMain && item.limit == nil && item.status != .goal)
      .labelled(Words.add(format.quantity(step, of: item.habit), to: item.habit.name))
      .keyed("add")
  }

  func subtractButton(_ item: HabitDay) -> Node {
    let step = item.habit.details.step
    let label = Words.subtract(format.quantity(step, of: item.habit), from: item.habit.name)
    return iconButton(.minus, label, "round", action: logging(.add(.zero - step), item)).keyed("subtract")
  }

  func timerButton(_ item: HabitDay, isMain: Bool) -> Node {
    let (id, day) = (item.habit.id, item.day)
    let timer =
      item.habit.timer == nil
      ? iconButton(.play, Words.startTimer(item.habit.name), "round") { $0.startTimer(id) }
      : iconButton(.pause, Words.pauseTimer(item.habit.name), "round running") {
        $0.pauseTimer(id, shownOn: day)
      }
    return timer.adding(class: "solid", if: (isMain && item.status != .goal) || item.habit.timer != nil)
      .keyed("timer")
  }

  func checklistChips(_ item: HabitDay) -> Node {
    let choices = item.rules.items.map { entry in
      let isTicked = item.isTicked(entry)
      return Choice(
        entry.text, isChosen: isTicked, choose: logging(.item(entry.text, isTicked: !isTicked), item))
    }
    return chips(Words.items(of: item.habit.name), choices).adding(class: "checklist")
  }
}
