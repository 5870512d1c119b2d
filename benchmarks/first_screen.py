"""What PokéRPG's first screen downloads, and how soon a newcomer can play on throttled 4G.

The network and the slowed processor are Lighthouse's "Slow 4G" phone. Every run has a cold cache.
"""

import gzip
import statistics
import sys
from dataclasses import dataclass

from playwright.sync_api import Browser, sync_playwright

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

#: Notes when the first button is painted, taps it at once, and notes the tutorial's first balloon.
NEWCOMER = """
window.seen = {};
new MutationObserver(() => {
  for (const [name, selector] of [["title", ".welcome button"], ["tour", ".tour-balloon"]]) {
    const found = document.querySelector(selector);
    if (name in seen || !found) continue;
    seen[name] = null;
    requestAnimationFrame(() => setTimeout(() => {
      seen[name] = performance.now();
      found.click();
    }));
  }
}).observe(document, { childList: true, subtree: true });
"""
SCRIPTS = """() => performance.getEntriesByType("resource")
  .filter(({ name }) => name.endsWith(".js"))
  .map(({ name, startTime }) => [name, startTime])"""


@dataclass(frozen=True)
class Moment:
    seconds: float
    #: Of every script asked for until then, needed or not.
    kilobytes: float


def visit(browser: Browser, url: str) -> dict[str, Moment]:
    context = browser.new_context(**SCREENS["phone"], service_workers="block")
    page = context.new_page()
    page.add_init_script(NEWCOMER)
    devtools = context.new_cdp_session(page)
    devtools.send("Network.enable")
    devtools.send("Network.emulateNetworkConditions", NETWORK)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": PROCESSOR_SLOWDOWN})
    page.goto(f"{url}/pokerpg/")
    seen = page.wait_for_function("() => seen.tour && seen", polling=250).json_value()
    scripts = [
        (asked, len(gzip.compress(page.request.get(address).body())) / 1000)
        for address, asked in page.evaluate(SCRIPTS)
    ]
    context.close()
    return {
        name: Moment(at / 1000, sum(size for asked, size in scripts if asked <= at))
        for name, at in seen.items()
    }


def median_of(moments: list[Moment]) -> Moment:
    seconds = statistics.median(each.seconds for each in moments)
    return Moment(seconds, max(each.kilobytes for each in moments))


def measure(url: str) -> bool:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium_path(playwright))
        visits = [visit(browser, url) for _ in range(RUNS)]
    title, tour = (median_of([each[name] for each in visits]) for name in ("title", "tour"))
    print(f"Median time of {RUNS} visits, and gzipped script")
    print(f"Target               {MOST_SECONDS:4.2f} s {MOST_KILOBYTES:4} KB")
    print(f"First screen         {title.seconds:4.2f} s {title.kilobytes:4.0f} KB")
    print(f"Inside the tutorial  {tour.seconds:4.2f} s {tour.kilobytes:4.0f} KB")
    return title.kilobytes < MOST_KILOBYTES and title.seconds <= MOST_SECONDS


if __name__ == "__main__":
    with default_server() as server:
        sys.exit(not measure(server.url))
