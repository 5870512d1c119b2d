"""Measures a scene's frame rate in Chromium, for the benchmarks.

A scene is a module that exports `start(argument)`, and `hold(frames)`, which gives the seconds
that so many frames took.
"""

import subprocess
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.support.browser import chromium_path

ROOT = Path(__file__).parents[2]
SCREENS = {
    "desktop": ({"width": 1280, "height": 800}, 1),
    "phone": ({"width": 360, "height": 740}, 2),
}
WARM_UP_FRAMES = 90
FRAMES = 300
#: 60, less the odd frame that any shared machine drops.
LEAST_FPS = 58


def measure(page, folder, body, argument):
    """Frames a second, and the main thread's CPU milliseconds in each, which load affects less."""
    page.set_content(body)
    for sheet in folder.glob("*.css"):
        page.add_style_tag(path=sheet)
    page.add_script_tag(path=folder / "scene.js")
    page.evaluate("argument => scene.start(argument)", argument)
    page.evaluate("frames => scene.hold(frames)", WARM_UP_FRAMES)
    devtools = page.context.new_cdp_session(page)
    devtools.send("Performance.enable", {"timeDomain": "threadTicks"})
    seconds = page.evaluate("frames => scene.hold(frames)", FRAMES)
    metrics = devtools.send("Performance.getMetrics")["metrics"]
    busy = next(metric["value"] for metric in metrics if metric["name"] == "TaskDuration")
    return FRAMES / seconds, busy * 1000 / FRAMES


def holds_sixty(source, body, arguments=("",)):
    """Prints a line for each argument on each screen."""
    slowest = float("inf")
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        subprocess.run(["node", ROOT / "tools/bundle-scene.mjs", source, folder], check=True)
        browser = playwright.chromium.launch(executable_path=chromium_path(playwright))
        for argument in arguments:
            for name, (viewport, density) in SCREENS.items():
                page = browser.new_page(viewport=viewport, device_scale_factor=density)
                fps, work = measure(page, Path(folder), body, argument)
                page.close()
                slowest = min(slowest, fps)
                print(f"{name:<8} {fps:5.1f} fps, {work:4.1f} ms of CPU a frame  {argument}")
    return slowest >= LEAST_FPS
