"""Space Hauler's frame rate in Chromium, with 100 pirates under fire from ten defences."""

import sys

from tests.support.frames import holds_sixty

BODY = '<body class="always-dark"><canvas id="space"></canvas><main id="hud"></main>'

if __name__ == "__main__":
    sys.exit(not holds_sixty("space-hauler/session/crowd.ts", BODY))
