"""`beat`: the clock of a site that runs as several processes."""

import signal
from contextlib import suppress

from django.core.management import BaseCommand

from games.site.serving.background import new_beat
from games.site.serving.readiness import check_back_ends


class Command(BaseCommand):
    help = "Agenda as tarefas periódicas. Rode um só."
    # They would load every view, which this process never calls.
    requires_system_checks = ()

    def handle(self, **_: object) -> None:
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        with suppress(KeyboardInterrupt):
            check_back_ends()
            new_beat().start()
