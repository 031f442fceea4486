"""The app in Chromium with one history in it, and what can be measured there. Times are in milliseconds."""

import time
from pathlib import Path

from playwright.sync_api import BrowserContext

import database
import history
from app import App
from tab import ChromiumTab

PROBES = Path(__file__).parent / "probes.js"
RESTORE_TIMEOUT_MILLISECONDS = 300_000


class Phone:
    def __init__(self, context: BrowserContext, url: str) -> None:
        context.add_init_script(path=PROBES)
        context.set_default_timeout(RESTORE_TIMEOUT_MILLISECONDS)
        self.page = context.new_page()
        self.app = App(ChromiumTab(self.page), url).open()
        self.app.tab.wait_until_stored()

    def restore(self, backup: Path) -> float:
        """From choosing the file, through its preview, until it is on disk."""
        start = time.perf_counter()
        self.app.restore(backup)
        database.wait_for_transactions(self.app.tab)
        return (time.perf_counter() - start) * 1000

    def open(self) -> float:
        """In a new tab, as after the app was closed."""
        database.wait_until_folded(self.app.tab)
        closing = self.page
        closing.goto("about:blank")
        self.page = closing.context.new_page()
        self.app = App(ChromiumTab(self.page), self.app.url)
        # Asking the page again and again whether it is ready would hold it up.
        self.page.goto(f"{self.app.url}#/")
        opened_at = self.page.evaluate("probes.openedAt")
        closing.close()
        return opened_at

    def rows_read_on_opening(self) -> int:
        self.open()
        return self.page.evaluate("probes.rowsRead")

    def bytes_written_by_a_tap(self) -> int:
        """Leaves out the folding that follows."""
        self.open()
        self.taps(1)
        database.wait_until_saved(self.app.tab)
        return self.page.evaluate("probes.bytesWritten")

    def taps(self, count: int, slowdown: int = 1) -> list[float]:
        session = self.page.context.new_cdp_session(self.page)
        session.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
        times = self.page.evaluate("(count) => probes.timeTaps(count)", count)
        session.send("Emulation.setCPUThrottlingRate", {"rate": 1})
        session.detach()
        return times

    def open_progress(self) -> float:
        return self._follow('nav a[href="#/progress"]', "Progress")

    def open_habit(self) -> float:
        name = history.habit_name(1)
        return self._follow(f'article[aria-label="{name}"] a', name)

    def _follow(self, link: str, title: str) -> float:
        """Just after opening, when nothing that the screen needs has run yet."""
        self.open()
        return self.page.evaluate("([link, title]) => probes.timeLink(link, title)", [link, title])
