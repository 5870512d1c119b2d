"""`manage.py` with the server's entropy fixed, so that a test meets the same rolls on every run.

The entropy is a constant, not a seeded stream: a journey's rolls then depend on its own commands
alone, and not on which tests or pages drew before it.
"""

import os
import random
import secrets

from config.cli import main

LUCK = os.environ.get("FLIPERAMA_TEST_LUCK", "0")

if __name__ == "__main__":
    secrets.randbits = lambda bits: random.Random(LUCK).getrandbits(bits)
    main()
