"""Many profiles on one server, loaded by wrk."""

import json
import shutil
import subprocess
from pathlib import Path

from api import Api
from home import Home, wait_for_backups
from program import Server

PROFILES = 200
SECONDS = 10
SCRIPT = Path(__file__).parent / "crowd.lua"


def measure(home: Home, folder: Path) -> list[str]:
    """Each profile is a copy of the home's, with a token and a connection of its own."""
    folder.mkdir()
    server = Server(folder)
    tokens = []
    for number in range(PROFILES):
        shutil.copy(home.profile.data / "default.sqlite", folder / f"person-{number}.sqlite")
        tokens.append(Api(server, f"person-{number}").token)
    server.start()
    try:
        wait_for_backups(folder, PROFILES)
        return [
            f"{PROFILES} profiles, {name}: {load(server, request, tokens)}"
            for name, request in [
                ("logging", ["POST", f"/api/v1/habits/{home.habit}/log"]),
                ("reading today", ["GET", "/api/v1/today"]),
            ]
        ]
    finally:
        server.stop()


def load(server: Server, request: list[str], tokens: list[str]) -> str:
    options = ["--threads=1", f"--connections={PROFILES}", f"--duration={SECONDS}s", "--timeout=10s"]
    command = ["wrk", *options, f"--script={SCRIPT}", server.url, "--", *request, *tokens]
    output = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    figures = json.loads(output.splitlines()[-1])
    return f"{figures['rate']:,.0f} a second, p99 {figures['p99']:,.0f} ms, {figures['failed']} failed"
