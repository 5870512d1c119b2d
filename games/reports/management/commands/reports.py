"""Lists and closes reports from a terminal."""

import re
from argparse import ArgumentParser, ArgumentTypeError

from django.core.exceptions import PermissionDenied
from django.core.management import BaseCommand, CommandError
from django.db import transaction
from django.utils import timezone

from accounts.management.authors import author_named
from games.reports import texts
from games.reports.models import OPEN, Report, Status
from games.reports.refusals import ReportError
from games.reports.triage import actions

QUEUES: dict[str, tuple[Status, ...]] = {
    "open": OPEN,
    "all": tuple(Status),
    **{status.value: (status,) for status in Status},
}


def numbers(text: str) -> list[int]:
    parts = [part.strip().lstrip("#") for part in text.split(",") if part.strip()]
    if not parts or not all(re.fullmatch(r"[0-9]{1,9}", part) for part in parts):
        raise ArgumentTypeError(f"“{text}” não é uma lista de números, como 57,58")
    return [int(part) for part in parts]


class Command(BaseCommand):
    help = "Lista, resolve, arquiva ou reabre relatos. Sem opções, lista os abertos."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--list", dest="queue", nargs="?", const="open", choices=QUEUES, help="padrão: open"
        )
        for option in ("--resolve", "--archive", "--reopen"):
            parser.add_argument(option, type=numbers, action="extend", default=[], metavar="N,N")
        parser.add_argument("--note", default="", help="a resposta, que o jogador lê")
        parser.add_argument("--by", metavar="USUÁRIO", help="padrão: o primeiro superusuário")

    def handle(
        self,
        *args: str,
        queue: str | None,
        resolve: list[int],
        archive: list[int],
        reopen: list[int],
        note: str,
        by: str | None,
        **options: object,
    ) -> None:
        if note and not (resolve or archive):
            raise CommandError("--note acompanha --resolve ou --archive.")
        named = [*set(resolve), *set(archive), *set(reopen)]
        if len(set(named)) < len(named):
            raise CommandError("Um relato não pode receber duas ordens de uma vez.")
        if named:
            user = author_named(by)
            try:
                with transaction.atomic():
                    changed = [
                        *actions.close(resolve, Status.RESOLVED, by=user, reply=note),
                        *actions.close(archive, Status.ARCHIVED, by=user, reply=note),
                        *actions.reopen(reopen, by=user),
                    ]
            except ReportError as refusal:
                raise CommandError(f"{refusal} Nada foi alterado.") from None
            except PermissionDenied:
                raise CommandError(texts.NOT_A_TRIAGER.format(user=user)) from None
            self.stdout.write(texts.changed(report.pk for report in changed))
        if queue or not named:
            reports = Report.objects.filter(status__in=QUEUES[queue or "open"]).order_by("-id")
            self.stdout.write("\n".join(map(_line, reports)) or "Nenhum relato.")


def _line(report: Report) -> str:
    return (
        f"#{report.pk:<5} {timezone.localtime(report.created_at):%d/%m/%Y %H:%M}  "
        f"{report.get_status_display():<9}  {report.get_kind_display():<8}  "
        f"{report.get_game_display():<13}  {report.title}"
    )
