import NonZeroCore
import NonZeroFormats

extension App {
  func sessionScreen(_ album: Album) -> Node {
    let session = photos.session
    guard let angle = session.angle(in: album) else { return reviewScreen(album) }
    return screen("photo-session", title: Words.Photos.session) {
      backBar {
        heading(Words.Photos.view(from: angle))
        button("plain", Words.skip) { $0.photos.session.pass(angle) }.flag("disabled", session.shot != nil)
      }
      sessionSteps(album, current: angle)
      viewfinder(guide: album.guide(for: angle, before: session.day))
      div { session.problem.map(problemText) }
      if let shot = session.shot { previewControls(shot) } else { cameraControls(for: angle) }
      caption(Words.Photos.privacy).adding(class: "footer")
    }
  }

  private func sessionSteps(_ album: Album, current: PhotoAngle) -> Node {
    let missing = album.missingAngles(on: photos.session.day)
    return div("photo-steps") {
      for angle in PhotoAngle.usual {
        let isTaken = !missing.contains(angle)
        button("", action: { $0.photos.session.turn(to: PhotoSession.Request(angle: angle)) }) {
          progressBar(isTaken ? 1 : 0)
          Words.Photos.name(of: angle)
        }
        .labelled(Words.Photos.step(angle, isTaken: isTaken))
        .with("aria-current", angle == current ? "step" : nil)
        .flag("disabled", photos.session.shot != nil)
      }
      button("", action: { $0.askForCustomAngle() }) {
        progressBar(0)
        Words.Photos.otherAngle
      }
      .with("aria-current", current.step == nil ? "step" : nil)
      .flag("disabled", photos.session.shot != nil)
    }
    .grouped(as: Words.Photos.angle)
  }

  @Markup private func previewControls(_ shot: PhotoSession.Shot) -> Node {
    div("buttons") {
      button("pill", Words.Photos.retake) { $0.discardShot() }.flag("disabled", photos.session.isBusy)
      button("pill primary", Words.Photos.usePhoto) { $0.keep(shot) }.flag("disabled", photos.session.isBusy)
    }
    .keyed("preview")
    if photos.session.problem != nil {
      button("plain", Words.Photos.keepElsewhere) {
        $0.share(shot.jpeg, named: shot.photo.day.description + ".jpg", type: "image/jpeg")
      }
    }
    if shot.photo.day != photos.session.day {
      caption(Words.Photos.filedUnder(format.date(shot.photo.day, near: today))).adding(class: "footer")
    }
    if shot.wasScaled { caption(Words.Photos.wasScaled).adding(class: "footer") }
  }

  private func reviewScreen(_ album: Album) -> Node {
    let day = photos.session.day
    let taken = album.photos.filter { $0.day == day }
    return screen("photo-review", title: Words.Photos.review) {
      backBar()
      heading(Words.Photos.review)
      caption(Words.Photos.reviewHelp(taken.count, on: format.fullDate(day, near: today)))
        .adding(class: "subtitle")
      div("photo-review") {
        for photo in taken {
          div {
            thumbnail(photo)
            button("plain", Words.Photos.retake) {
              $0.photos.session.turn(to: PhotoSession.Request(angle: photo.angle, replacing: photo))
            }
            .labelled(Words.Photos.retake(photo.angle))
          }
        }
      }
      card("menu") {
        for angle in album.missingAngles(on: day) {
          menuItem(.camera, Words.Photos.take(angle)) {
            $0.photos.session.turn(to: PhotoSession.Request(angle: angle))
          }
        }
        menuItem(.plus, Words.Photos.addAngle) { $0.askForCustomAngle() }
      }
      div("buttons") { button("pill primary", Words.done) { $0.goBack() } }
      caption(Words.Photos.privacy).adding(class: "footer")
    }
  }

  private mutating func askForCustomAngle() {
    photos.session.cancelCountdown()
    askForAngle(Words.Photos.addAngle, initial: nil, button: Words.next) { app, angle in
      app.photos.session.turn(to: PhotoSession.Request(angle: angle))
      app.sheet = nil
    }
  }
}
