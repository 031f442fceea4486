import NonZeroCore
import NonZeroFormats

extension App {
  func timelineScreen(_ album: Album) -> Node {
    let listed = listedPhotos(in: album)
    return screen("photos", title: Words.Photos.title) {
      backBar { iconButton(.more, Words.Photos.menu) { $0.openPhotosMenu() }.with("aria-haspopup", "dialog") }
      heading(Words.Photos.title)
      caption(Words.Photos.privacy).adding(class: "subtitle")
      outcomeCard
      if album.photos.isEmpty {
        emptyState("📷", Words.Photos.noneYet) {
          link("pill primary", to: .photos(.session)) { Words.Photos.takeToday }
          button("pill", Words.Photos.addFromLibrary) { $0.chooseLibraryPhotos() }
        }
      } else {
        timelineActions(album, listed: listed)
        timelineFilters(album)
        if listed.isEmpty { emptyState("🔍", Words.Photos.noneMatch) } else { timelinePages(listed) }
      }
    }
    .flag("data-keeps-scroll")
  }

  private func timelineActions(_ album: Album, listed: [Photo]) -> Node {
    if let chosen = photos.timeline.chosen { return choosingBar(chosen, listed: listed) }
    let missing = album.missingAngles(on: today)
    return div("buttons") {
      link("pill primary", to: .photos(.session)) { Words.Photos.nextStep(missing: missing) }
      if album.photos.count > 1 { button("pill", Words.Photos.compare) { $0.photos.timeline.chosen = [] } }
    }
  }

  private func choosingBar(_ chosen: [Photo], listed: [Photo]) -> Node {
    div("bar-top sticky") {
      element("b", text: Words.Photos.choose(having: chosen.count)).with("role", "status")
      if let (first, latest) = firstAndLatest(among: listed) {
        button("plain", Words.Photos.firstAndLatest) { $0.compare(first, latest) }
      }
      iconButton(.close, Words.cancel) { $0.photos.timeline.chosen = nil }
    }
  }

  /// Of the most recent angle that has two photos.
  private func firstAndLatest(among listed: [Photo]) -> (Photo, Photo)? {
    for latest in listed {
      if let first = listed.last(where: { $0.angle == latest.angle }), first != latest {
        return (first, latest)
      }
    }
    return nil
  }

  private func timelineFilters(_ album: Album) -> Node {
    let chosen = photos.timeline.angle
    let all = Choice(Words.Photos.all, isChosen: chosen == nil) { $0.photos.timeline.angle = nil }
    let angles = album.angles.map { angle in
      Choice(Words.Photos.name(of: angle), isChosen: angle == chosen) { $0.photos.timeline.angle = angle }
    }
    return div("photo-filters") {
      challengeFilter
      chips(Words.Photos.angle, [all] + angles)
    }
  }

  private var challengeFilter: Node? {
    let chosen = challengeOfPhotos?.id
    let all = Choice(Words.Photos.all, isChosen: chosen == nil) { $0.photos.timeline.challenge = nil }
    let begun = tracker.catalog.challenges.filter { $0.start <= today }.map { challenge in
      let title = Words.Photos.attempt(at: challenge.name, from: format.date(challenge.start, near: today))
      return Choice(title, isChosen: challenge.id == chosen) { $0.photos.timeline.challenge = challenge.id }
    }
    return begun.isEmpty ? nil : card("menu") { picker(Words.Photos.challenge, [all] + begun) }
  }

  private func timelinePages(_ listed: [Photo]) -> Node {
    let rows = PhotoTimeline.rows(of: listed)
    let size = PhotoTimeline.rowsInPage
    return div("photo-timeline") {
      for page in 0..<(rows.count + size - 1) / size {
        timelinePage(page, rows: rows[page * size..<min(page * size + size, rows.count)])
      }
    }
  }

  private func timelinePage(_ page: Int, rows: ArraySlice<PhotoTimeline.Row>) -> Node {
    let isDrawn = photos.timeline.isDrawn(page: page)
    let box = div("photo-page") {
      for row in isDrawn ? rows : [] {
        if row.beginsDay { dayHeading(row.photos[0].day) }
        div("photo-row") {
          for photo in row.photos { thumbnail(photo) }
        }
      }
    }
    .styled("--rows", String(rows.count))
    .styled("--days", String(rows.count { $0.beginsDay }))
    .keyed(String(page))
    return isDrawn ? box : box.on(.appear) { $0.photos.timeline.pageInView = page }
  }

  private func dayHeading(_ day: Day) -> Node {
    let number = challengeOfPhotos.map { [Words.Challenges.day(day - $0.start + 1)] } ?? []
    return element("h2", text: Words.list(number + [format.fullDate(day, near: today)]))
  }

  func thumbnail(_ photo: Photo) -> Node {
    let tile = button("thumbnail", action: { $0.tap(photo) }) {
      picture(of: photo, isThumbnail: true)
      userText(Words.Photos.name(of: photo.angle))
    }
    .labelled(isHidden(photo) ? Words.Photos.blurred(name(of: photo)) : name(of: photo))
    .keyed(photo.id)
    if let chosen = photos.timeline.chosen { return tile.pressed(chosen.contains(photo)) }
    return tile.on(.swipe) { app, direction in
      if direction == "left" { app.askToDelete(photo) }
    }
  }

  private mutating func tap(_ photo: Photo) {
    guard let chosen = photos.timeline.chosen else {
      return isHidden(photo) ? photos.revealed.append(photo.id) : go(to: .photos(.photo(photo.id)))
    }
    guard let other = chosen.first, other != photo else {
      photos.timeline.chosen = chosen.isEmpty ? [photo] : []
      return
    }
    compare(other, photo)
  }
}
