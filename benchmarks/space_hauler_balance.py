"""The autopilot plays 200 runs of each strategy. Fails if a claim about the balance does."""

import subprocess
import sys

if __name__ == "__main__":
    sys.exit(subprocess.run(["node", "tools/space-hauler/autopilot.mjs"], check=False).returncode)
