"""`manage.py simulate`: scripted battles in, their outcomes out."""

import json
import sys

from django.core.management.base import BaseCommand

from games.pokerpg.engine.battle.scripted import answer


class Command(BaseCommand):
    help = "Plays one JSON battle per line of standard input, under fixed luck (docs/battle.md)."
    requires_system_checks = ()

    def handle(self, *args: str, **options: object) -> None:
        for line in sys.stdin.buffer:
            self.stdout.write(json.dumps(answer(line.decode(errors="replace"))))
            self.stdout.flush()
