"""The `fliperama` command."""

import gc
import os

from django.core.management import execute_from_command_line

#: Imports and battles make many short-lived containers, and the default of 700 keeps the collector
#: walking over them.
ALLOCATIONS_BETWEEN_COLLECTIONS = 50_000


def main() -> None:
    gc.set_threshold(ALLOCATIONS_BETWEEN_COLLECTIONS)
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
    execute_from_command_line()
