"""`backup`: the database, the secret key and the uploads, into one file."""

from pathlib import Path

from django.core.management import BaseCommand, CommandError, CommandParser

from games.site.backups import archive, texts
from games.site.serving.readiness import check_database


class Command(BaseCommand):
    help = "Grava uma cópia de segurança de tudo num arquivo. O site pode ficar no ar."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, help="o arquivo a criar, como copia.zip")

    def handle(self, *, file: Path, **_: object) -> None:
        check_database()
        try:
            manifest = archive.back_up(file)
        except archive.BackupError as error:
            raise CommandError(error) from error
        self.stdout.write(texts.SAVED.format(file=file, rows=sum(manifest.rows.values())))
