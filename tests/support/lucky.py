"""`manage.py` with the server's entropy fixed, so that a test meets the same rolls on every run.

The entropy is a constant, not a seeded stream: a journey's rolls then depend on its own commands
alone, and not on which tests or pages drew before it.
"""

import os
import random
import secrets

from config.cli import main
from games.pokerpg.engine.room import limits

LUCK = os.environ.get("FLIPERAMA_TEST_LUCK", "0")

if __name__ == "__main__":
    secrets.randbits = lambda bits: random.Random(LUCK).getrandbits(bits)
    # Three browsers on a busy machine may need longer for a turn than players are given.
    limits.TURN_SECONDS = 900
    main()
