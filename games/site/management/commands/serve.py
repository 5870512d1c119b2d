"""`serve`: bootstrap, then the whole site in one process."""

import signal
from contextlib import suppress

from django.conf import settings
from django.core.management import BaseCommand, CommandError, CommandParser, call_command
from django.db import connections

from accounts.admin_links import describe_link, owner_link
from games.site import texts
from games.site.serving.background import background_tasks
from games.site.serving.readiness import LOOPBACK, check_port


class Command(BaseCommand):
    help = "Prepara tudo e serve o site, com as tarefas em segundo plano, num só processo."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--port", type=int, default=8000, help="porta (padrão: 8000; 0 escolhe uma livre)"
        )

    def handle(self, *args: object, port: int, **options: object) -> None:
        # Until the server takes them over, both signals unwind the start-up like Ctrl-C.
        signal.signal(signal.SIGINT, signal.default_int_handler)
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        check_port(LOOPBACK, port)
        with suppress(KeyboardInterrupt):
            call_command("bootstrap", stdout=self.stdout)
            self.serve(port)
        self.stdout.write(texts.STOPPED)

    def serve(self, port: int) -> None:
        # Imported late, so that a busy port is reported without waiting for Twisted to load.
        from games.site.serving.web import serve_web

        admin_path = owner_link()
        connections.close_all()
        with background_tasks():
            if not serve_web(LOOPBACK, port, lambda port: self.announce(port, admin_path)):
                raise CommandError(texts.PORT_BUSY.format(port=port))

    def announce(self, port: int, admin_path: str | None) -> None:
        site = f"http://{LOOPBACK}:{port}"
        # A public site's output is collected, and read by more people than may enter the admin.
        admin = texts.ASK_FOR_ADMIN_LINK if settings.PRODUCTION else describe_link(site, admin_path)
        self.stdout.write(texts.SERVING.format(site=site, admin=admin))
        self.stdout.flush()
