"""`manage.py simulate`: scripted battles in, their outcomes out."""

import json
import sys

from django.core.management.base import BaseCommand

from games.pokerpg.engine.battle.scripted import answer


class Command(BaseCommand):
    help = "Plays a JSON battle per line of stdin, under fixed luck (docs/pokerpg/battle.md)."
    requires_system_checks = ()

    def handle(self, *args: str, **options: object) -> None:
        for line in sys.stdin.buffer:
            self.stdout.write(json.dumps(answer(line.decode(errors="replace"))))
            self.stdout.flush()
