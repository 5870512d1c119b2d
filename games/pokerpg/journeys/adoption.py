"""Which pack a journey should be on, and what a new one would do to those under way."""

from accounts.models import Player
from games.packs.editions import Edition
from games.packs.models import ChannelName
from games.packs.permissions import is_tester
from games.packs.published import pack_number
from games.pokerpg.content.sections import assemble
from games.pokerpg.engine.content import Content
from games.pokerpg.engine.journey.play import can_adopt
from games.pokerpg.engine.journey.saves import UnreadableSaveError
from games.pokerpg.journeys.models import Journey
from games.pokerpg.journeys.storage import Save

#: A forecast opens no more saves than this, the last played first.
MOST_OPENED = 100


def pack_offered_to(save: Save) -> int:
    """A journey begun on the test channel follows it, until its player leaves the testers."""
    if not save.state.standing.is_on_test_channel:
        return pack_number()
    player = Player.objects.select_related("user").get(pk=save.player_id)
    # Staff who signed in only to the admin play as guests.
    may_test = player.is_guest or is_tester(player)
    return pack_number(ChannelName.TEST if may_test else ChannelName.LIVE)


def forecast(live: Edition, candidate: Edition) -> str | None:
    content = candidate.derive(assemble)
    if content == live.derive(assemble):
        return None
    journeys = Journey.objects.under_way().filter(is_test=False)
    if not (total := journeys.count()):
        return "PokéRPG: nenhuma jornada em andamento."
    takes = [_would_take(row, content) for row in journeys.order_by("-played_at")[:MOST_OPENED]]
    among = "" if len(takes) == total else f" Entre as {len(takes)} mais recentes:"
    waiting = takes.count(False)
    rest = f", e {_some(waiting, 'espera')} por estar no meio de algo que muda" if waiting else ""
    return (
        f"PokéRPG: {total} jornada{'s' * (total > 1)} em andamento.{among} "
        f"{_some(sum(takes), 'recebe').capitalize()} a mudança na hora{rest}."
    )


def _would_take(row: Journey, content: Content) -> bool:
    try:
        save = Save.of(row)
    except UnreadableSaveError:
        return False
    return can_adopt(save.state, save.content, content)


def _some(count: int, verb: str) -> str:
    return f"{count or 'nenhuma'} {verb}{'m' * (count > 1)}"
