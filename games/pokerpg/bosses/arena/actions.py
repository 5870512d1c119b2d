"""Every write to a fight in the Arena. A turn, its items and its prize commit together."""

import json
import secrets
from collections.abc import Iterator, Sequence

from django.db import transaction

from accounts.models import Player
from games.pokerpg.bosses.actions import award_win, claim_attempt, lock, spend
from games.pokerpg.bosses.arena.queries import ArenaRound, fight_of, round_of, team_from_hall
from games.pokerpg.bosses.models import ArenaFight
from games.pokerpg.bosses.queries import stock_of
from games.pokerpg.content.published import content_of, live_content, live_pack_number
from games.pokerpg.engine.battle.api import Outcome
from games.pokerpg.engine.bosses import arena
from games.pokerpg.engine.bosses.calendar import boss_of
from games.pokerpg.engine.bosses.prizes import raid_gifts
from games.pokerpg.engine.content import Content
from games.pokerpg.engine.dice import STATE_BITS, Dice
from games.pokerpg.engine.narration import bosses as words
from games.pokerpg.engine.refusal import Refusal
from games.pokerpg.engine.views.beats import Beat, Line


@transaction.atomic
def start(player: Player, week: int, picks: Sequence[tuple[int, str | None]]) -> ArenaRound:
    lock(player.pk)
    if (found := fight_of(player)) and not found[0].is_over:
        raise Refusal(words.FIGHT_UNDER_WAY)
    pack = live_pack_number()
    boss = boss_of(week, content_of(pack))
    if boss is None:
        raise Refusal(words.NO_BOSS)
    team, lent = team_from_hall(player.pk, picks)
    claim_attempt(player.pk, week)
    bout, beats = arena.open_bout(boss, week, team, lent, Dice(secrets.randbits(STATE_BITS)))
    ArenaFight.objects.filter(player=player).delete()
    return _save(ArenaFight(player=player, pack=pack), bout, beats)


@transaction.atomic
def perform(player: Player, revision: int, command: arena.ArenaCommand) -> ArenaRound:
    lock(player.pk)
    found = fight_of(player)
    if found is None:
        raise Refusal(words.NO_FIGHT)
    fight, bout = found
    if revision != fight.revision:
        raise Refusal(words.FIGHT_MOVED_ON)
    content = content_of(fight.pack)
    bout.dice.stir(secrets.randbits(STATE_BITS))
    played = arena.play(bout, command, stock_of(player.pk), content)
    spend(player.pk, played.spent)
    if bout.battle.outcome is Outcome.WON:
        told = [Beat(line) for line in _reward(player, bout, content)]
        arena.note(bout, told)
        played.beats += told
    fight.revision += 1
    return _save(fight, bout, played.beats)


def leave(player: Player) -> None:
    """Puts a finished fight away. One under way stays."""
    ArenaFight.objects.filter(player=player, is_over=True).delete()


def _reward(player: Player, bout: arena.Bout, content: Content) -> Iterator[Line]:
    spoils = award_win(player.pk, bout.week, bout.boss, live_content())
    prize = words.prize_text(raid_gifts(bout.boss), content)
    yield words.payout(prize, is_due=spoils.has_prize)
    yield from spoils.medals(live_content())


def _save(fight: ArenaFight, bout: arena.Bout, beats: list[Beat]) -> ArenaRound:
    fight.bout = json.dumps(arena.dump(bout), ensure_ascii=False)
    fight.is_over = bout.battle.outcome is not None
    fight.save()
    return round_of(fight, bout, beats)
