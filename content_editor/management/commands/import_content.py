"""Reads a folder, or one table's spreadsheet, into the draft. It publishes nothing."""

from collections.abc import Iterable
from pathlib import Path

from django.core.exceptions import PermissionDenied
from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.db import transaction

from accounts.management.authors import author_named
from accounts.models import User
from content_editor.spreadsheets import texts
from content_editor.spreadsheets.actions import import_sheet, plan_import
from content_editor.spreadsheets.catalogue import SHEETS
from content_editor.spreadsheets.grids import MAX_BYTES, FaultySheetError
from games.packs.actions import NotReleasedError, import_folder
from games.packs.changes import Change, changes_between
from games.packs.folders import BadFolderError
from games.packs.problems import Problem
from games.packs.sections import Section


class Command(BaseCommand):
    help = "Lê para o rascunho uma pasta de export_content, ou uma tabela em CSV ou XLSX."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("source", type=Path, help="a pasta ou, com --table, a planilha")
        parser.add_argument("--table", choices=SHEETS, help="a tabela que a planilha traz")
        parser.add_argument("--dry-run", action="store_true", help="só mostra o que mudaria")
        parser.add_argument("--by", help="em nome de quem (padrão: o primeiro superusuário)")

    def handle(
        self, *, source: Path, table: str | None, dry_run: bool, by: str | None, **_: object
    ) -> None:
        author = author_named(by)
        try:
            with transaction.atomic():
                if table:
                    count = self._import_sheet(table, source, author)
                else:
                    before, after = import_folder(source, by=author)
                    count = self._tell(changes_between(before, after), after.problems())
                transaction.set_rollback(dry_run)
        except (FaultySheetError, BadFolderError, NotReleasedError) as error:
            raise CommandError(f"{texts.NOTHING_IMPORTED}\n{error}") from error
        except PermissionDenied as error:
            raise CommandError(f"{author} não tem a permissão {error}.") from error
        except OSError as error:
            raise CommandError(f"Não deu para ler {source}: {error.strerror}.") from error
        self.stdout.write((texts.WOULD_IMPORT if dry_run else texts.IMPORTED).format(count=count))

    def _import_sheet(self, table: str, file: Path, by: User) -> int:
        with file.open("rb") as stream:
            plan = plan_import(SHEETS[table], stream.read(MAX_BYTES + 1))
        import_sheet(plan, by=by)
        for remark in plan.remarks:
            self.stderr.write(remark)
        return self._tell(plan.changes, plan.problems)

    def _tell(
        self, by_section: list[tuple[Section[object], list[Change]]], problems: Iterable[Problem]
    ) -> int:
        changes = [change for _, its in by_section for change in its]
        for change in changes:
            self.stdout.write(f"{change.label} ({change.kind})")
            for difference in change.differences:
                self.stdout.write(f"  {difference}")
        for problem in problems:
            self.stderr.write(texts.WOULD_BLOCK.format(problem=problem))
        return len(changes)
