"""The Saga's frame rate in Chromium on a crowded 100 by 100 map, walking and painting."""

import sys

from tests.support.frames import holds_sixty

BODY = '<body style="margin: 0; overflow: hidden"><canvas></canvas>'
TRIALS = ("walking by day", "walking at night")

if __name__ == "__main__":
    walks = holds_sixty("saga/proofs/marathon.ts", BODY, TRIALS)
    paints = holds_sixty("editor/world/proofs/painting.ts", BODY, ["painting in the editor"])
    sys.exit(not (walks and paints))
