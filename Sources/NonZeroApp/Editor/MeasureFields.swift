import NonZeroCore

extension App {
  /// The measure, and only what that measure needs.
  @Markup func measureFields(_ editor: EditorState) -> Node {
    let form = editor.form
    let measures = measuresOnOffer(editor)
    if measures.count > 1 {
      chips(
        Words.howToLog,
        measures.map { measure in
          formChoice(Words.name(of: measure), isChosen: form.measure == measure) { $0.measure = measure }
        })
    }
    caption(form.hasLimit ? Words.limitHelp : Words.help(for: form.measure))
    if form.allowsLimits { directionChoice(form) }
    if form.hasLimit {
      field(.limit, Words.limit(in: form.measure), .number, placeholder: Words.limitPlaceholder).node()
    }
    if form.hasGoal { targetFields(form) }
    if form.allowsLimits { periodChoice(form) }
    if form.measure.takesUnit { unitFields(editor) }
    if form.measure.isQuantity { tapFields(form) }
    if form.measure == .checklist {
      field(.items, Words.itemsOnePerLine, .lines, placeholder: Words.itemsPlaceholder).node()
    }
  }

  private func measuresOnOffer(_ editor: EditorState) -> [Measure] {
    editor.habit.flatMap(habit).map { tracker.measures(openTo: $0) } ?? Measure.allCases
  }

  private func directionChoice(_ form: HabitForm) -> Node {
    let choices = [
      formChoice(Words.buildUp, isChosen: !form.isLimit) { $0.isLimit = false },
      formChoice(Words.cutDown, isChosen: form.isLimit) { $0.isLimit = true },
    ]
    return segmented(Words.direction, choices).adding(class: "wide").keyed("direction")
  }

  func targetFields(_ form: HabitForm) -> Node {
    div("pair") {
      field(.minimum, Words.minimum(in: form.measure), .number, placeholder: Words.optional).node()
      field(.goal, Words.goal(in: form.measure), .number, placeholder: Words.optional).node()
    }
    .keyed("targets")
  }

  private func periodChoice(_ form: HabitForm) -> Node {
    let periods: [Period?] = [nil, .week, .month]
    let choices = periods.map { period in
      formChoice(Words.per(period), isChosen: form.period == period) { $0.period = period }
    }
    return segmented(Words.countedPer, choices).adding(class: "wide").keyed("period")
  }

  @Markup private func unitFields(_ editor: EditorState) -> Node {
    let unit = editor.form[.unit]
    let common = [""] + (editor.form.measure == .reading ? Words.readingUnits : Words.countUnits)
    let isCustom = editor.isNamingUnit || !common.contains(unit)
    let presets = common.map { preset in
      Choice(preset.nonEmpty ?? Words.none, isChosen: !isCustom && unit == preset) { app in
        app.editor?.isNamingUnit = false
        app.editForm { $0[.unit] = preset }
      }
    }
    let custom = Choice(Words.custom, isChosen: isCustom) { app in
      app.editor?.isNamingUnit = true
      app.effects.append(.focus(id: HabitForm.Input.unit.fieldID))
    }
    labelledChips(Words.unit, presets + [custom])
    if isCustom { field(.unit, Words.customUnit, .line).node() }
  }

  @Markup private func tapFields(_ form: HabitForm) -> Node {
    let usualStep = format.editable(form.measure.usualStep)
    field(.step, Words.step(in: form.measure), .number, placeholder: usualStep).node()
    if form.measure == .duration {
      toggle(Words.preferTimer, isOn: form.prefersTimer) { $0.editForm { $0.prefersTimer.toggle() } }
    }
  }

  func labelledChips(_ label: String, _ choices: [Choice]) -> Node {
    div("field") {
      span("label", text: label)
      chips(label, choices)
    }
    .keyed(label)
  }
}
