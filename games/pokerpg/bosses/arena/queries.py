"""What the Arena's screen shows."""

import json
import logging
from collections.abc import Sequence
from dataclasses import dataclass

from accounts.models import Player
from games.pokerpg.bosses.models import ArenaFight
from games.pokerpg.bosses.queries import bosses_beaten, news_for, shop_for, stock_of
from games.pokerpg.careers.queries import hall_of
from games.pokerpg.content.published import content_of
from games.pokerpg.engine.battle.api import move_view
from games.pokerpg.engine.battle.events import Kind
from games.pokerpg.engine.bosses import arena
from games.pokerpg.engine.bosses.arena_viewing import bout_view
from games.pokerpg.engine.career.hall import summon
from games.pokerpg.engine.narration import bosses as words
from games.pokerpg.engine.narration.names import ability_tag, effect_tag, type_tag
from games.pokerpg.engine.pokemon import Pokemon
from games.pokerpg.engine.refusal import Refusal
from games.pokerpg.engine.views.arena import BoutView
from games.pokerpg.engine.views.basics import Look, MoveView, Tag
from games.pokerpg.engine.views.beats import Beat
from games.pokerpg.engine.views.bosses import PreparationShop

logger = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True, kw_only=True)
class Contender:
    """One of the Hall of Fame."""

    id: int
    name: str
    look: Look
    level: int
    types: list[Tag]
    ability: Tag
    item: Tag | None
    moves: list[MoveView]


@dataclass(frozen=True, slots=True, kw_only=True)
class ArenaRound:
    """A fight as it is now, and the beats that led to it from the revision before."""

    revision: int
    beats: list[Beat]
    bout: BoutView


@dataclass(frozen=True, slots=True, kw_only=True)
class ArenaLobby:
    week: int
    #: When the next attempt may start, in Unix seconds. None if it may now.
    ready_at: int | None
    is_prize_taken: bool
    beaten: list[str]
    hall: list[Contender]
    most_in_a_team: int
    shop: PreparationShop
    fight: ArenaRound | None


def lobby_for(player: Player) -> ArenaLobby:
    news, found = news_for(player.pk), fight_of(player)
    return ArenaLobby(
        week=news.week,
        ready_at=news.ready_at,
        is_prize_taken=news.is_prize_taken,
        beaten=bosses_beaten(player.pk),
        hall=[_contender(key, pokemon) for key, pokemon in famers_of(player.pk).items()],
        most_in_a_team=arena.MOST_IN_A_TEAM,
        shop=shop_for(player),
        fight=round_of(*found, []) if found else None,
    )


def famers_of(player_id: int) -> dict[int, Pokemon]:
    return {famer.pk: summon(json.loads(famer.pokemon)) for famer in hall_of(player_id)}


def team_from_hall(
    player_id: int, picks: Sequence[tuple[int, str | None]]
) -> tuple[list[Pokemon], dict[int, str]]:
    """`arena.line_up`, for ids in the player's own Hall of Fame and items in their own stock."""
    famers, chosen = famers_of(player_id), {famer for famer, _ in picks}
    if len(chosen) < len(picks) or not chosen <= famers.keys():
        raise Refusal(words.NOT_IN_HALL)
    pairs = [(famers[famer], item) for famer, item in picks]
    return arena.line_up(pairs, stock_of(player_id))


def fight_of(player: Player) -> tuple[ArenaFight, arena.Bout] | None:
    """One that this release cannot read is as none, or it would shut the Arena for good."""
    fight = ArenaFight.objects.filter(player=player).first()
    if fight is None:
        return None
    try:
        return fight, arena.load(json.loads(fight.bout))
    except (LookupError, TypeError, ValueError):
        logger.exception("The Arena fight of player %s cannot be read", player.pk)
        return None


def round_of(fight: ArenaFight, bout: arena.Bout, beats: list[Beat]) -> ArenaRound:
    view = bout_view(bout, stock_of(fight.player_id), content_of(fight.pack))
    return ArenaRound(revision=fight.revision, beats=beats, bout=view)


def _contender(key: int, pokemon: Pokemon) -> Contender:
    return Contender(
        id=key,
        name=pokemon.name,
        look=Look(pokemon.species_id, pokemon.is_shiny),
        level=pokemon.level,
        types=[type_tag(each) for each in pokemon.species.types],
        ability=ability_tag(pokemon.ability),
        item=effect_tag(Kind.ITEM, pokemon.item) if pokemon.item else None,
        moves=[move_view(known) for known in pokemon.moves],
    )
