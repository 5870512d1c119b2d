"""Who is a friend of whom."""

from dataclasses import dataclass

from django.db.models import Q, QuerySet

from accounts.cards import PlayerCard, card_of
from accounts.models import FRIEND_CODE_LENGTH, Block, Friendship, Player

#: Without the letters and digits that are taken for each other.
CODE_ALPHABET = "ABCDEFGHJKLMNPQRSTUVWXYZ23456789"


@dataclass(frozen=True, slots=True)
class Acquaintance:
    code: str
    card: PlayerCard


@dataclass(frozen=True, slots=True, kw_only=True)
class Circle:
    friends: list[Acquaintance]
    received: list[Acquaintance]
    sent: list[Acquaintance]
    blocked: list[Acquaintance]


def player_with_code(typed: str) -> Player | None:
    """In any letter case, and with or without spaces and hyphens."""
    code = "".join(typed.upper().replace("-", " ").split())
    if len(code) != FRIEND_CODE_LENGTH or any(letter not in CODE_ALPHABET for letter in code):
        return None
    return Player.objects.filter(friend_code=code).first()


def between(one: Player, other: Player) -> QuerySet[Friendship]:
    return Friendship.objects.filter(Q(asker=one, asked=other) | Q(asker=other, asked=one))


def friend_with_code(player: Player, code: str) -> Player | None:
    """None for anybody but a friend, so that a stranger's code tells nothing."""
    other = player_with_code(code)
    return other if other and between(player, other).filter(is_accepted=True).exists() else None


def circle_of(player: Player) -> Circle:
    circle = Circle(friends=[], received=[], sent=[], blocked=[])
    ties = Friendship.objects.filter(Q(asker=player) | Q(asked=player))
    for tie in ties.select_related("asker", "asked").order_by("created_at"):
        is_asker = tie.asker_id == player.pk
        group = circle.friends if tie.is_accepted else circle.sent if is_asker else circle.received
        group.append(_acquaintance(tie.asked if is_asker else tie.asker))
    blocks = Block.objects.filter(blocker=player).select_related("blocked").order_by("pk")
    circle.blocked.extend(_acquaintance(block.blocked) for block in blocks)
    return circle


def _acquaintance(player: Player) -> Acquaintance:
    return Acquaintance(player.friend_code or "", card_of(player))
