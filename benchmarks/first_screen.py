"""What PokéRPG's first screen downloads, and how soon a newcomer can play on throttled 4G.

The network and the slowed processor are Lighthouse's "Slow 4G" phone. Every run has a cold cache.
"""

import gzip
import statistics
import sys
from dataclasses import dataclass

from playwright.sync_api import Browser, Response, sync_playwright

from benchmarks._processes import default_server
from tests.support.browser import SCREENS, chromium_path

MOST_KILOBYTES = 150
MOST_SECONDS = 3.0
RUNS = 5
NETWORK = {
    "offline": False,
    "latency": 150,
    "downloadThroughput": 1_600_000 / 8,
    "uploadThroughput": 750_000 / 8,
}
PROCESSOR_SLOWDOWN = 4

#: Notes when the first button is painted, and then the tutorial's first balloon.
WATCH = """
window.seen = {};
new MutationObserver(() => {
  for (const [name, selector] of [["title", ".welcome button"], ["tour", ".tour-balloon"]]) {
    if (name in seen || !document.querySelector(selector)) continue;
    seen[name] = null;
    requestAnimationFrame(() => setTimeout(() => { seen[name] = performance.now(); }));
  }
}).observe(document, { childList: true, subtree: true });
"""


@dataclass(frozen=True)
class Visit:
    #: Of every script asked for before the first button could be tapped, and until all is quiet.
    needed_kilobytes: float
    later_kilobytes: float
    seconds_to_title: float
    seconds_from_tap_to_tour: float


def visit(browser: Browser, url: str) -> Visit:
    context = browser.new_context(**SCREENS["phone"], service_workers="block")
    page = context.new_page()
    page.add_init_script(WATCH)
    devtools = context.new_cdp_session(page)
    devtools.send("Network.enable")
    devtools.send("Network.emulateNetworkConditions", NETWORK)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": PROCESSOR_SLOWDOWN})
    scripts: list[Response] = []
    page.on("response", lambda each: scripts.append(each) if each.url.endswith(".js") else None)

    page.goto(f"{url}/pokerpg/", wait_until="networkidle")
    title = page.evaluate("seen.title")
    entries = "performance.getEntriesByType('resource').map(e => [e.name, e.startTime])"
    asked_at = dict(page.evaluate(entries))
    sizes = [(asked_at[each.url], len(gzip.compress(each.body())) / 1000) for each in scripts]

    tap = "() => { document.querySelector('.welcome button').click(); return performance.now(); }"
    tapped = page.evaluate(tap)
    tour = page.wait_for_function("() => seen.tour").json_value()
    context.close()
    return Visit(
        needed_kilobytes=sum(size for asked, size in sizes if asked <= title),
        later_kilobytes=sum(size for asked, size in sizes if asked > title),
        seconds_to_title=title / 1000,
        seconds_from_tap_to_tour=(tour - tapped) / 1000,
    )


def measure(url: str) -> bool:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium_path(playwright))
        visits = [visit(browser, url) for _ in range(RUNS)]
    needed = max(each.needed_kilobytes for each in visits)
    later = min(each.later_kilobytes for each in visits)
    title = statistics.median(each.seconds_to_title for each in visits)
    tour = statistics.median(each.seconds_from_tap_to_tour for each in visits)
    print(f"Gzipped script for the first screen: {needed:.0f} KB (target {MOST_KILOBYTES})")
    print(f"Fetched behind it:                   {later:.0f} KB")
    print(f"First button, median of {RUNS}:           {title:.2f} s (target {MOST_SECONDS})")
    print(f"From that tap to the tutorial:       {tour:.2f} s")
    return needed < MOST_KILOBYTES and title <= MOST_SECONDS


if __name__ == "__main__":
    with default_server() as server:
        sys.exit(not measure(server.url))
