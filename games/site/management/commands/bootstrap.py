"""`bootstrap`: migrate, then load and publish whatever default content is missing."""

from django.core.management import BaseCommand, call_command

from games.site import texts
from games.site.bootstrap import run_steps
from games.site.serving.readiness import check_database


class Command(BaseCommand):
    help = "Prepara o banco de dados e publica o conteúdo padrão que faltar."

    def handle(self, *args: object, **options: object) -> None:
        self.say(f"• {texts.MIGRATING}")
        check_database()
        call_command("migrate", interactive=False, verbosity=0)
        run_steps(self.say)

    def say(self, line: str) -> None:
        self.stdout.write(line)
        self.stdout.flush()
