"""Chromium at the size of a phone, driven by Playwright."""

import os
import shutil
from contextlib import AbstractContextManager
from pathlib import Path

from playwright.sync_api import Browser, BrowserContext, BrowserType, Playwright, sync_playwright

from program import ROOT

# Where `make test` puts Playwright's own Chromium, on systems that do not package one.
DOWNLOADS = ROOT / ".tools/chromium"

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}

# Chromium takes this name for loopback, but does not trust it as it does localhost: it stands for plain
# HTTP on a home network.
INSECURE_HOST = "home-server.test"
ARGUMENTS = [
    f"--host-resolver-rules=MAP {INSECURE_HOST} 127.0.0.1",
    "--no-proxy-server",
    "--use-fake-device-for-media-stream",
]

REPORT_VIOLATIONS = """
addEventListener("securitypolicyviolation", (event) => {
  reportError(new Error(`CSP: ${event.violatedDirective} refused ${event.blockedURI}`));
});
"""


def start_playwright() -> AbstractContextManager[Playwright]:
    os.environ["PLAYWRIGHT_BROWSERS_PATH"] = str(DOWNLOADS)
    return sync_playwright()


def launch_light(browser_type: BrowserType) -> Browser:
    """The engine without the desktop's windows, which would double what a test costs.

    It shows no notifications, and always allows the camera.
    """
    program = {} if DOWNLOADS.exists() else {"executable_path": shutil.which("chromium-headless-shell")}
    return browser_type.launch(args=[*ARGUMENTS, "--use-fake-ui-for-media-stream"], **program)


def launch(browser_type: BrowserType) -> Browser:
    return browser_type.launch(args=ARGUMENTS, **whole_program())


def launch_with_disk(browser_type: BrowserType, folder: Path) -> BrowserContext:
    """A phone whose settings and storage are in a folder. Those of `new_phone` are only in memory."""
    return browser_type.launch_persistent_context(folder, args=ARGUMENTS, **whole_program(), **PHONE)


def whole_program() -> dict[str, object]:
    return {"channel": "chromium"} if DOWNLOADS.exists() else {"executable_path": shutil.which("chromium")}


def new_phone(browser: Browser, errors: list[str], **options: object) -> BrowserContext:
    """A device with empty storage. Uncaught errors and CSP violations in its pages go to `errors`."""
    context = browser.new_context(**(PHONE | options))
    context.set_default_timeout(10_000)
    context.add_init_script(REPORT_VIOLATIONS)
    context.on("weberror", lambda event: errors.append(event.error.stack or event.error.message))
    return context
