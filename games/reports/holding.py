"""A player's reports, as accounts merges and exports them."""

from base64 import b64encode

from accounts.holdings import Holding
from accounts.models import Player
from games.reports.models import Report

#: What the author wrote and was told. The staff's notes are not theirs.
EXPORTED = (
    *("id", "created_at", "game", "kind", "title", "description"),
    *("details", "error", "status", "closed_at", "reply"),
)


def merge(guest: Player, player: Player) -> None:
    Report.objects.filter(author=guest).update(author=player)
    Report.objects.filter(accused=guest).update(accused=player)


def export(player: Player) -> list[dict[str, object]]:
    return [
        {
            **{field: getattr(report, field) for field in EXPORTED},
            "images": [
                f"data:image/webp;base64,{b64encode(picture.webp).decode()}"
                for picture in report.screenshots.all()
            ],
        }
        for report in player.reports.prefetch_related("screenshots").order_by("id")
    ]


REPORTS = Holding(name="reports", models=(Report,), merge=merge, export=export)
