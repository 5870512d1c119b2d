"""`bootstrap`: migrate, then load and publish whatever default content is missing."""

from django.core.management import BaseCommand, CommandError, call_command
from django.db import DatabaseError, connection

from games.site import texts
from games.site.bootstrap import run_steps


class Command(BaseCommand):
    help = "Prepara o banco de dados e publica o conteúdo padrão que faltar."

    def handle(self, *args: object, **options: object) -> None:
        self.say(f"• {texts.MIGRATING}")
        try:
            connection.ensure_connection()
        except DatabaseError as error:
            reason = str(error).partition("\n")[0]
            raise CommandError(texts.NO_DATABASE.format(reason=reason)) from None
        call_command("migrate", interactive=False, verbosity=0)
        run_steps(self.say)

    def say(self, line: str) -> None:
        self.stdout.write(line)
        self.stdout.flush()
