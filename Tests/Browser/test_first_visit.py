"""A first visit begins with one part of the engine, and loses nothing when the rest arrives or does not."""

import pytest

import database
import program
from app import App
from tab import ChromiumTab

REST = "rest.wasm"
IS_WAITING = 'document.querySelector("#app[aria-busy]")'


def log_a_starter(tab, site):
    app = App(tab, site.url).open("")
    app.tap("Next", "Next")
    tab.click('//button[b="Read"]')
    app.expect_screen("Today")
    tab.click('//article[@aria-label="Read"]//div[@class="controls"]/button[last()]')
    app.expect_card("Read", "🔥 1 ")
    return app


def test_habits_are_added_and_logged_with_the_first_load_alone(tab, static_host, site):
    with static_host.holding(REST):
        app = log_a_starter(tab, site)
        app.tap("Add a habit")
        app.fill("Name", "Stretch")
        app.tap("Save", "Stretch done", "Previous day", "Stretch done", "Back to today")
        app.expect_card("Stretch", "Done · 🔥 2 ")
        app.open_day_sheet("Stretch")
        app.expect_text("Note", within="dialog")

        loaded = {path.removeprefix("/") for path in static_host.asked if not path.endswith((REST, ".png"))}
        assert loaded <= program.first_load_paths((site.folder / "index.html").read_text())
        assert not tab.evaluate(f"Boolean({IS_WAITING})")


def test_a_screen_that_needs_the_rest_waits_for_it(tab, static_host, site):
    with static_host.holding(REST):
        app = log_a_starter(tab, site)
        app.tap("Progress")
        tab.wait_until(IS_WAITING)

    app.expect_screen("Progress")
    app.tap("Today")
    app.expect_card("Read", "🔥 1 ")


def test_the_whole_engine_takes_over_a_draft_and_stores_nothing_again(page, static_host, site):
    with static_host.holding(REST):
        app = log_a_starter(ChromiumTab(page), site)
        app.tap("Add a habit")
        app.fill("Name", "Stretch")
        database.wait_until_folded(app.tab)
        stored = database.rows(app.tab)

    app.tab.wait_until_stored()
    assert database.rows(app.tab) == stored
    app.save_habit()
    app.expect_card("Stretch")
    app.expect_card("Read", "🔥 1 ")


def test_a_rest_that_failed_to_come_is_fetched_again_when_it_is_needed(page, site):
    page.route(f"**/{REST}", lambda route: route.abort(), times=1)
    app = log_a_starter(ChromiumTab(page), site)

    app.tap("Progress")

    app.expect_screen("Progress")


@pytest.mark.parametrize("fault", ["missing", "truncated"])
def test_without_the_rest_the_app_says_so_and_keeps_what_was_logged(page, site, fault):
    rest = site.folder / f"v-{site.build}/{REST}"
    whole = rest.read_bytes()
    if fault == "missing":
        rest.unlink()
    else:
        rest.write_bytes(whole[:-1000])
    app = log_a_starter(ChromiumTab(page), site)

    app.tap("Progress")
    app.expect_text("Go online, then reload")

    rest.write_bytes(whole)
    app.reload()
    app.tap("Today")
    app.expect_card("Read", "🔥 1 ")
