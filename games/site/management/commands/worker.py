"""`worker`: one Celery worker of a site that runs as several processes."""

from celery import current_app
from django.core.management import BaseCommand

from games.site.serving.readiness import check_back_ends

#: Enough that a simulation or a slow push service does not hold up the rooms' deadlines.
THREADS = 4


class Command(BaseCommand):
    help = "Executa as tarefas em segundo plano. Rode quantos quiser."
    # Celery runs them.
    requires_system_checks = ()

    def handle(self, **_: object) -> None:
        check_back_ends()
        options = ["--without-mingle", "--without-gossip", "--without-heartbeat"]
        current_app.worker_main(
            ["--quiet", "worker", "--pool=threads", f"--concurrency={THREADS}", *options]
        )
