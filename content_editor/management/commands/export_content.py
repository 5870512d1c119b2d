"""Writes the draft to a folder, or one of its tables to a spreadsheet."""

from pathlib import Path

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError, CommandParser

from content_editor.spreadsheets.catalogue import SHEETS
from content_editor.spreadsheets.grids import WRITERS
from games.packs import folders
from games.packs.sections import all_sections


class Command(BaseCommand):
    help = "Grava o rascunho numa pasta de arquivos YAML, ou uma tabela em CSV ou XLSX."

    def add_arguments(self, parser: CommandParser) -> None:
        where = parser.add_mutually_exclusive_group()
        where.add_argument("--to", type=Path, help="a pasta (padrão: content), ou a planilha")
        where.add_argument(
            "--as-defaults",
            action="store_true",
            help="grava no código do site o que o rascunho muda no conteúdo padrão",
        )
        parser.add_argument("--table", choices=SHEETS, help="só esta tabela, como planilha")

    def handle(self, *, to: Path | None, as_defaults: bool, table: str | None, **_: object) -> None:
        target = settings.EXPORTED_DEFAULTS if as_defaults else to or Path("content")
        try:
            if table:
                _write_sheet(table, target)
            else:
                _write_folder(target, only_departures=as_defaults)
        except OSError as error:
            raise CommandError(f"Não deu para gravar {target}: {error.strerror}.") from error
        self.stdout.write(f"Gravado em {target}.")


def _write_sheet(table: str, file: Path) -> None:
    if (write := WRITERS.get(file.suffix.lower().removeprefix("."))) is None:
        raise CommandError("Com --table, diga em --to um arquivo .csv ou .xlsx.")
    file.write_bytes(write(SHEETS[table].title, SHEETS[table].export()))


def _write_folder(folder: Path, *, only_departures: bool) -> None:
    for section in all_sections():
        records = folders.exported(section, section.compile())
        tables = (
            folders.departures(records, base=section.defaults()) if only_departures else records
        )
        folders.write_section(folder, section, tables)
