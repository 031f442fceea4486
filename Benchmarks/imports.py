"""Times imports of ten years of history, and of ten times as much. `make bench` runs it.

usage: imports.py [program] [app]      (both by default)
"""

import json
import random
import shutil
import sys
from collections.abc import Iterator
from datetime import timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

import chromium
import database
import history
from home import COMMAND_SECONDS
from phone import Phone
from program import ROOT, Profile, Server
from results import Result, table
from timing import medians, timed

HABITS = 30
DAYS = 3650
ROUNDS = 3
BUDGET_MILLISECONDS = 2000
ALLOWED_GROWTH = 12

# Notes the longest time for which the page could not have answered a tap.
WATCH_PAUSES = """() => {
  window.longestPause = 0;
  new PerformanceObserver((tasks) => {
    for (const task of tasks.getEntries()) longestPause = Math.max(longestPause, task.duration);
  }).observe({ type: "longtask" });
}"""


def done_days(number: int) -> list[str]:
    chance = random.Random(number)
    days = (history.yesterday() - timedelta(back) for back in reversed(range(DAYS)))
    return [day.isoformat() for day in days if chance.random() < history.CHANCE_OF_AN_ENTRY]


def beaver(habit_count: int) -> str:
    habits = [
        {
            "name": history.habit_name(number),
            "records": [{"day": day, "done": True} for day in done_days(number)],
        }
        for number in range(habit_count)
    ]
    return json.dumps({"habits": habits})


def spreadsheet(habit_count: int) -> str:
    rows = (
        f"{day},{history.habit_name(number)},12\n"
        for number in range(habit_count)
        for day in done_days(number)
    )
    return "Date,Habit,Amount\n" + "".join(rows)


def backup(habit_count: int) -> str:
    return history.backup(habit_count, DAYS, history.yesterday())


FORMATS = {"Beaver's JSON": beaver, "A spreadsheet": spreadsheet, "A backup": backup}


def write(folder: Path, name: str, habit_count: int) -> Path:
    path = folder / f"{FORMATS[name].__name__}-{habit_count}"
    path.write_text(FORMATS[name](habit_count))
    return path


def time_import(file: Path) -> float:
    data = file.with_suffix(".data")
    milliseconds = timed(Profile(data, COMMAND_SECONDS).run, "import", file)
    shutil.rmtree(data)
    return milliseconds


def measure_program(folder: Path) -> Iterator[Result]:
    for name in FORMATS:
        usual, large = medians(
            [write(folder, name, count) for count in (HABITS, HABITS * 10)], time_import, ROUNDS
        )
        yield Result(name, "ms", usual, budget=BUDGET_MILLISECONDS)
        yield Result("Ten times as much", "ms", large, usual, allowed_ratio=ALLOWED_GROWTH)


def import_in_app(phone: Phone, file: Path, button: str) -> None:
    phone.app.tab.choose_file(file)
    phone.page.get_by_role("button", name=button, exact=True).click()
    phone.page.get_by_role("heading", name="Today", level=1).wait_for()
    database.wait_for_transactions(phone.app.tab)


def measure_app(folder: Path) -> Iterator[Result]:
    server = Server(folder / "server")
    server.start()
    try:
        with chromium.start_playwright() as playwright:
            for name, button in [("Beaver's JSON", "Import"), ("A backup", "Restore")]:
                file = write(folder, name, HABITS)
                with chromium.launch_with_disk(playwright.chromium, file.with_suffix(".browser")) as context:
                    phone = Phone(context, server.url)
                    phone.page.evaluate(WATCH_PAUSES)
                    yield Result(f"{name} in the app", "ms", timed(import_in_app, phone, file, button))
                    yield Result("The page's longest pause", "ms", phone.page.evaluate("longestPause"))
    finally:
        server.stop()


PARTS = {"program": measure_program, "app": measure_app}


def main() -> None:
    wanted = sys.argv[1:] or PARTS
    if not set(wanted) <= set(PARTS):
        sys.exit(__doc__)
    with TemporaryDirectory(prefix="bench-", dir=ROOT / ".build") as name:
        print(table([result for part in wanted for result in PARTS[part](Path(name))], "Import", "30 habits"))


if __name__ == "__main__":
    main()
