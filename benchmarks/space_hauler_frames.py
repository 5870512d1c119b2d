"""Space Hauler's frame rate in Chromium, with 100 pirates under fire from ten defences."""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import Page, ViewportSize, sync_playwright

ROOT = Path(__file__).parents[1]
SCREENS: dict[str, tuple[ViewportSize, int]] = {
    "desktop": ({"width": 1280, "height": 800}, 1),
    "phone": ({"width": 360, "height": 740}, 2),
}
WARM_UP_FRAMES = 90
FRAMES = 300
#: 60, less the odd frame that any shared machine drops.
LEAST_FPS = 58


def measure(page: Page, script: Path) -> tuple[float, float]:
    """Frames a second, and the main thread's CPU milliseconds in each, which load affects less."""
    page.set_content('<body class="always-dark"><canvas id="space"></canvas><main id="hud"></main>')
    page.add_style_tag(path=script.with_suffix(".css"))
    page.add_script_tag(path=script)
    page.evaluate("crowd.start()")
    page.evaluate("frames => crowd.hold(frames)", WARM_UP_FRAMES)
    devtools = page.context.new_cdp_session(page)
    devtools.send("Performance.enable", {"timeDomain": "threadTicks"})
    seconds = page.evaluate("frames => crowd.hold(frames)", FRAMES)
    metrics = devtools.send("Performance.getMetrics")["metrics"]
    busy = next(metric["value"] for metric in metrics if metric["name"] == "TaskDuration")
    return FRAMES / seconds, busy * 1000 / FRAMES


def main() -> int:
    slowest = float("inf")
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        subprocess.run(["node", ROOT / "tools/space-hauler/crowd.mjs", folder], check=True)
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for name, (viewport, density) in SCREENS.items():
            page = browser.new_page(viewport=viewport, device_scale_factor=density)
            fps, work = measure(page, Path(folder) / "crowd.js")
            page.close()
            slowest = min(slowest, fps)
            print(f"{name:<8} {fps:5.1f} fps, {work:4.1f} ms of CPU a frame")
    return int(slowest < LEAST_FPS)


if __name__ == "__main__":
    sys.exit(main())
