"""Chromium pages on a real server, which fail their test on any error in the console."""

import os
import shutil
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest
from playwright.sync_api import Error, expect, sync_playwright

from tests.support.machine import run_folder, unavailable

SCREENS = {
    "phone": {"viewport": {"width": 360, "height": 640}, "is_mobile": True, "has_touch": True},
    "landscape": {"viewport": {"width": 844, "height": 390}, "is_mobile": True, "has_touch": True},
    "desktop": {"viewport": {"width": 1440, "height": 900}},
}
# Generous, because a wait ends as soon as its condition holds.
PATIENCE_MS = 20_000
DOWNLOAD_SECONDS = 300


def chromium_path(playwright):
    """One on PATH, or else where Playwright keeps its own."""
    # The shell has no browser interface to draw, and opens a page in a quarter of the time.
    for name in ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"):
        if path := shutil.which(name):
            return Path(path)
    return Path(playwright.chromium.executable_path)


def find_chromium(playwright, tmp_path_factory):
    own = chromium_path(playwright)
    with run_folder(tmp_path_factory) as folder:
        attempt = folder / "chromium-download.log"
        if not own.exists() and not attempt.exists():
            command = [sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"]
            with attempt.open("w") as log, suppress(subprocess.TimeoutExpired):
                subprocess.run(command, stdout=log, stderr=log, timeout=DOWNLOAD_SECONDS)
    if not own.exists():
        unavailable("Chromium is not on PATH, and Playwright could not download its own")
    return own


@pytest.fixture(scope="module")
def browser(tmp_path_factory):
    """Lasts one file, not the run: while Playwright is up its event loop occupies this thread,
    which breaks async tests and Django's ORM. Keep those out of files that use a browser.
    """
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        path = os.fspath(find_chromium(playwright, tmp_path_factory))
        try:
            browser = playwright.chromium.launch(executable_path=path, args=["--disable-quic"])
        except Error as error:
            unavailable(f"Chromium does not start: {error.message.splitlines()[0]}")
        yield browser
        browser.close()


@pytest.fixture
def console_errors():
    """What the test's pages have complained of. A test that provokes an error clears it."""
    return []


def excuse_outage(console_errors, *other_signs):
    """Which network error Chromium logs depends on the instant at which the server went."""
    signs = ("net::ERR_", "WebSocket connection", *other_signs)
    console_errors[:] = [each for each in console_errors if not any(s in each for s in signs)]


@pytest.fixture
def violations():
    """What the content security policy has blocked. Clearing `console_errors` hides none."""
    return []


@pytest.fixture
def open_page(browser, server, console_errors, violations):
    """`open_page(screen, **context_options)`: a page in a browser profile of its own."""
    contexts = []

    def note_console(message):
        if message.type == "error":
            errors = violations if "Content Security Policy" in message.text else console_errors
            errors.append(f"{message.text} ({message.location['url']})")

    def note_request(request):
        if request.url.startswith("http") and not request.url.startswith("http://127.0.0.1:"):
            console_errors.append(f"Asked another host for {request.url}")

    def open_page(screen="phone", **options):
        defaults = {"base_url": server.url, "locale": "pt-BR", "timezone_id": "America/Sao_Paulo"}
        # With a service worker, PokéRPG would download Pyodide in every test.
        defaults["service_workers"] = "block"
        context = browser.new_context(**{**defaults, **SCREENS[screen], **options})
        contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        context.on("console", note_console)
        context.on("request", note_request)
        context.on("weberror", lambda failure: console_errors.append(str(failure.error)))
        return context.new_page()

    yield open_page
    errors = [*console_errors, *violations]
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture
def screen():
    """Override it with `@pytest.mark.parametrize("screen", ["phone", "desktop"])`."""
    return "phone"


@pytest.fixture
def page(open_page, screen):
    return open_page(screen)


@pytest.fixture
def admin_page(open_page, server):
    """A desktop page at /admin/, signed in as the superuser."""
    page = open_page("desktop")
    page.goto(server.admin_link())
    return page
