import NonZeroCore

extension App {
  var todayScreen: Node {
    let report = tracker.report(on: shownDay)
    return screen("today", title: dayTitle) {
      todayHeader
      syncIndicator(atTop: true)
      if tracker.habits.isEmpty {
        firstHabitInvitation
      } else {
        if todayState.isSearching { searchPanel }
        div("today-columns") {
          div("today-overview") {
            if preferences.layout == .cards { weekStrip }
            daySummary(report)
            if preferences.layout == .cards, preferences.showsSummary { dayGrid(report) }
          }
          div("today-list") {
            if preferences.layout == .grid {
              dayGrid(report)
              challengeSections(challengeGroups, showingTasks: false)
            } else {
              cardList(report)
            }
          }
          .on(.swipe) { $0.step(days: $1 == "left" ? 1 : -1) }
        }
      }
      backupReminder
      syncIndicator(atTop: false)
    }
    .flag("data-keeps-scroll")
  }

  var dayTitle: String { title(of: shownDay) }

  func title(of day: Day) -> String {
    switch day - today {
    case 0: Words.today
    case -1: Words.yesterday
    case 1: Words.tomorrow
    default: format.date(day, .short)
    }
  }

  /// The grid shows a week at a time, so it moves by weeks.
  mutating func step(days: Int) {
    show(shownDay + (preferences.layout == .grid ? 7 * days : days))
  }

  private var todayHeader: Node {
    element("header", "today-header") {
      dateBar
      div("row wrap") {
        heading(dayTitle).adding(class: "grow")
        if !tracker.habits.isEmpty { layoutSwitch }
        addLink(Words.addHabit, to: .newHabit)
      }
    }
  }

  private var dateBar: Node {
    let date = format.fullDate(shownDay, near: today)
    let shortDate = format.date(shownDay, .shortWeekday) + " " + format.date(shownDay, near: today)
    let isGrid = preferences.layout == .grid
    return div("date-bar") {
      if tracker.habits.isEmpty {
        caption(date)
      } else {
        button("date", action: { $0.openCalendar() }) {
          span("long", text: date)
          span("short", text: shortDate).decorative()
          Icon.expand.node
        }
        .labelled(Words.chooseDay(showing: date))
        iconButton(.previous, isGrid ? Words.previousWeek : Words.previousDay) { $0.step(days: -1) }
          .shortcut("ArrowLeft")
        iconButton(.next, isGrid ? Words.nextWeek : Words.nextDay) { $0.step(days: 1) }.shortcut("ArrowRight")
        iconButton(.search, Words.searchAndFilter) { $0.toggleSearch() }.pressed(todayState.isSearching)
          .shortcut("/")
        iconButton(.more, Words.dayMenu) { $0.openDayMenu() }
      }
    }
  }

  private var layoutSwitch: Node {
    let choices = Preferences.Layout.allCases.map { layout in
      Choice(Words.name(of: layout), isChosen: preferences.layout == layout) {
        $0.preferences.layout = layout
      }
    }
    return segmented(Words.layout, choices)
  }

  private var searchPanel: Node {
    let filters = TodayState.Filter.allCases.map { filter in
      Choice(Words.name(of: filter), isChosen: todayState.filter == filter) { $0.choose(filter) }
    }
    let field = Field(
      id: "search", label: Words.search, kind: .line, value: todayState.query, placeholder: Words.search
    ) {
      $0.todayState.query = $1
    }
    return div("search") {
      field.node { iconButton(.close, Words.closeSearch) { $0.toggleSearch() } }
      chips(Words.filter, filters)
    }
    .with("role", "search")
    .keyed("search")
  }

  @Markup private var firstHabitInvitation: Node {
    emptyState("🌱", Words.noHabitsYet) {
      link("pill primary", to: .newHabit) { Words.addFirstHabit }
    }
    section(Words.orStartWith) { starters }
    div("row centered") { link("plain", to: .habits(.templates)) { Words.browseTemplates } }
  }
}
