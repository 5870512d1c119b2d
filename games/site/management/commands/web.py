"""`web`: one daphne of a site that runs as several processes."""

from django.core.management import BaseCommand, CommandError, CommandParser

from games.site import texts
from games.site.serving.readiness import LOOPBACK, check_back_ends, check_port


class Command(BaseCommand):
    help = "Atende páginas, API e sockets. Rode quantos quiser, atrás de um proxy."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--host", default=LOOPBACK, help=f"endereço (padrão: {LOOPBACK})")
        parser.add_argument("--port", type=int, default=8000, help="porta (padrão: 8000)")

    def handle(self, *, host: str, port: int, **_: object) -> None:
        check_port(host, port)
        check_back_ends()
        # Imported late, so that a mistake is reported without waiting for Twisted to load.
        from games.site.serving.web import serve_web

        def announce(port: int) -> None:
            self.stdout.write(texts.LISTENING.format(host=host, port=port))
            self.stdout.flush()

        if not serve_web(host, port, announce):
            raise CommandError(texts.PORT_BUSY.format(port=port))
