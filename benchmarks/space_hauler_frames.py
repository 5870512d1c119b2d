"""Space Hauler's frame rate in Chromium, with 100 pirates under fire from ten defences."""

import shutil
import statistics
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
FRAMES = 360
#: 60, less the odd frame that any shared machine drops.
LEAST_FPS = 58


def frame_times(page: Page, script: Path) -> tuple[list[float], list[float]]:
    """Milliseconds between frames, and of script in each."""
    page.set_content('<body class="always-dark"><canvas id="space"></canvas><main id="hud"></main>')
    page.add_style_tag(path=script.with_suffix(".css"))
    page.add_script_tag(path=script)
    gaps, work = page.evaluate("frames => crowd.measure(frames)", FRAMES)
    return gaps, work


def main() -> int:
    slowest = float("inf")
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        subprocess.run(["node", ROOT / "tools/space-hauler/crowd.mjs", folder], check=True)
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for name, (viewport, density) in SCREENS.items():
            page = browser.new_page(viewport=viewport, device_scale_factor=density)
            gaps, work = frame_times(page, Path(folder) / "crowd.js")
            page.close()
            fps = 1000 / statistics.mean(gaps)
            slowest = min(slowest, fps)
            print(f"{name:<8} {fps:5.1f} fps, {statistics.median(work):4.1f} ms of script a frame")
    return int(slowest < LEAST_FPS)


if __name__ == "__main__":
    sys.exit(main())
