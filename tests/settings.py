"""The product's settings, pointed at a throwaway data folder and cut off from PokéAPI."""

import atexit
import gc
import os
import shutil
import tempfile

from config.cli import ALLOCATIONS_BETWEEN_COLLECTIONS
from tests.support.machine import free_port, postgresql_address

gc.set_threshold(ALLOCATIONS_BETWEEN_COLLECTIONS)
os.environ["FLIPERAMA_DATA"] = tempfile.mkdtemp(prefix="fliperama-tests-")
os.environ["FLIPERAMA_UPSTREAM"] = "off"
# Tests play faster than people, all from one address. The fixture `real_rates` undoes it.
os.environ["FLIPERAMA_RATE_SCALE"] = "1000"
# Whatever database or Redis the shell points at holds somebody's real data.
os.environ.pop("DATABASE_URL", None)
os.environ.pop("REDIS_URL", None)
atexit.register(shutil.rmtree, os.environ["FLIPERAMA_DATA"], ignore_errors=True)
if os.environ.get("FLIPERAMA_TEST_DATABASE") == "postgresql":
    # tests/support/database.py starts it.
    os.environ["DATABASE_URL"] = postgresql_address(free_port())

from config.settings import *  # noqa: E402, F403

# A server that a test starts has a database of its own.
os.environ.pop("DATABASE_URL", None)

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
