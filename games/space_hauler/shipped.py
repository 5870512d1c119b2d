"""The committed balance, which the TypeScript tests and the autopilot read too."""

import json
from pathlib import Path

from games.packs.rows import Records


def default_balance() -> Records:
    """Also the shape of any balance: the game has code for these rows and fields, and no others."""
    records: Records = json.loads(Path(__file__).with_name("defaults.json").read_bytes())
    return records
