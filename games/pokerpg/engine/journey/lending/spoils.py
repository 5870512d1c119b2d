"""Brings a room's fight home: the wear, the experience, the prizes and the cost of fainting."""

from copy import deepcopy

from games.pokerpg.engine import odds
from games.pokerpg.engine.career.counters import Deed, Measure, sighting_of
from games.pokerpg.engine.items.finding import find_item
from games.pokerpg.engine.journey import events
from games.pokerpg.engine.journey.battles import rewards
from games.pokerpg.engine.journey.battles.fainting import mourn_the_fallen, suffer_faint
from games.pokerpg.engine.journey.game import Game
from games.pokerpg.engine.journey.growing.evolving import offer_evolution
from games.pokerpg.engine.journey.growing.levels import settle_growth
from games.pokerpg.engine.journey.lending.changes import Knockout, Opponent, Spoils, Victory
from games.pokerpg.engine.journey.lending.events import CameTo, HelpedBeatGuardian
from games.pokerpg.engine.journey.modes import Fainting
from games.pokerpg.engine.journey.state import EncounterKind, Stream
from games.pokerpg.engine.pokemon import Pokemon, Status

KINDS = {
    Opponent.WILDS: EncounterKind.WILD,
    Opponent.ALPHA: EncounterKind.ALPHA,
    Opponent.LEGENDARIES: EncounterKind.LEGENDARIES,
    Opponent.BOSS: EncounterKind.WEEKLY,
}


def take_spoils(game: Game, spoils: Spoils) -> None:
    journey = game.journey
    levels = {pokemon.uid: pokemon.level for pokemon in journey.party}
    for item in spoils.used_items:
        journey.use_up(item)
    for uid, held in spoils.held_items:
        journey.member(uid).item = held if held in game.content.item_by_id else None
    for worn in spoils.worn:
        _wear(game, journey.member(worn.uid), deepcopy(worn))
    _note(game, spoils)
    kind = KINDS[spoils.victory.opponent if spoils.victory else Opponent.WILDS]
    for knockout in spoils.knockouts:
        _reward_knockout(game, knockout, kind)
    if spoils.victory:
        _reward_victory(game, spoils.victory, [each.foe for each in spoils.knockouts])
    _count_the_fallen(game, [journey.member(worn.uid) for worn in spoils.worn])
    if journey.result is None:
        for pokemon in list(journey.party):
            settle_growth(game, pokemon, levels[pokemon.uid])


def _wear(game: Game, pokemon: Pokemon, worn: Pokemon) -> None:
    pokemon.hp, pokemon.moves = min(worn.hp, pokemon.max_hp), worn.moves
    pokemon.status = Status.POISON if worn.status is Status.TOXIC else worn.status
    pokemon.sleep_turns = worn.sleep_turns
    if worn.feats != pokemon.feats:
        pokemon.feats = worn.feats
        offer_evolution(game, pokemon)


def _note(game: Game, spoils: Spoils) -> None:
    for foe in spoils.seen:
        game.events += sighting_of(foe)
    if spoils.hero_damage:
        game.events.append(Deed(Measure.DAMAGE, amount=spoils.hero_damage))


def _reward_knockout(game: Game, knockout: Knockout, kind: EncounterKind) -> None:
    foe = knockout.foe
    game.emit(
        events.KnockedOut(
            species=foe.species_id,
            level=foe.level,
            kind=kind,
            types=foe.species.types,
            by=knockout.by,
            move=knockout.move,
        )
    )
    for uid in knockout.earners:
        rewards.reward_knockout(game, game.journey.member(uid), foe)


def _reward_victory(game: Game, victory: Victory, foes: list[Pokemon]) -> None:
    """A guardian counts as the journey's own only if the journey stands on that very route."""
    journey, kind = game.journey, KINDS[victory.opponent]
    is_here = (journey.region, journey.route) == (victory.region, victory.route)
    is_own = is_here and not (kind is EncounterKind.LEGENDARIES and game.has_won_region)
    paid_as = kind if is_own or kind is EncounterKind.WEEKLY else EncounterKind.WILD
    rewards.reward_victory(
        game, paid_as, foes, pays=lambda prize: (prize + victory.coins) * victory.factor
    )
    guardian = f"{victory.opponent}:{victory.region}:{victory.route}"
    if kind is not paid_as and not is_here and guardian not in journey.guardians_helped_with:
        journey.guardians_helped_with.append(guardian)
        money = rewards.ALPHA_MONEY_PER_LEVEL * foes[-1].level * rewards.fortune(game)
        journey.earn(money)
        game.emit(HelpedBeatGuardian(money))
        rewards.give_alpha_prizes(game)
    if game.dice(Stream.LOOT).chance(odds.ROOM_FIND) and (item := find_item(game)):
        rewards.give(game, item)


def _count_the_fallen(game: Game, fought: list[Pokemon]) -> None:
    if game.mode.fainting is Fainting.FINAL:
        mourn_the_fallen(game)
        if game.hero.is_fainted:
            suffer_faint(game)
        return
    for pokemon in fought:
        if pokemon.is_fainted:
            pokemon.hp = 1
            game.emit(CameTo(pokemon.uid))
