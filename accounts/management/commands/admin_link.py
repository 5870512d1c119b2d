"""`admin_link`: print a fresh single-use link into the admin."""

from django.conf import settings
from django.core.management import BaseCommand, CommandError, CommandParser

from accounts import texts
from accounts.admin_links import describe_link, owner_link


class Command(BaseCommand):
    help = "Gera um link de uso único que entra na administração como o primeiro superusuário."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--site",
            default=settings.PUBLIC_URL or "http://127.0.0.1:8000",
            help="endereço do site (padrão: %(default)s)",
        )

    def handle(self, *args: object, site: str, **options: object) -> None:
        path = owner_link()
        if path is None:
            raise CommandError(texts.NO_OWNER)
        self.stdout.write(describe_link(site.rstrip("/"), path))
