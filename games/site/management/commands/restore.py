"""`restore`: a backup, of this version or an older one, into an empty database."""

import os
from pathlib import Path

from django.core.management import BaseCommand, CommandError, CommandParser, call_command
from django.utils.timezone import localtime

from games.site.backups import archive, texts
from games.site.serving.readiness import check_database


class Command(BaseCommand):
    help = "Restaura uma cópia de segurança num banco de dados vazio, SQLite ou PostgreSQL."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, help="o arquivo que `backup` gravou")

    def handle(self, *, file: Path, **_: object) -> None:
        check_database()
        try:
            manifest = archive.restore(file)
        except archive.BackupError as error:
            raise CommandError(error) from error
        rows, made_at = sum(manifest.rows.values()), localtime(manifest.made_at)
        self.stdout.write(texts.RESTORED.format(rows=rows, made_at=made_at))
        # Without the variable, the next start reads the restored file.
        if os.environ.get("SECRET_KEY", "") not in ("", archive.key_file().read_text()):
            self.stderr.write(texts.OTHER_KEY.format(file=archive.key_file()))
        call_command("bootstrap", stdout=self.stdout)
