"""Winning a wild Pokémon over with snacks."""

from games.pokerpg.engine import odds
from games.pokerpg.engine.battle.api import Fighter, name_to_foes
from games.pokerpg.engine.dex.species import Rarity
from games.pokerpg.engine.growth import NEWCOMER_BOND
from games.pokerpg.engine.journey.events import Recruited
from games.pokerpg.engine.journey.friends.events import OfferedSnack, WonOver
from games.pokerpg.engine.journey.friends.housing import free_places, take_in
from games.pokerpg.engine.journey.friends.snacks import likes
from games.pokerpg.engine.journey.friends.state import FULL_FRIENDSHIP
from games.pokerpg.engine.journey.game import Game
from games.pokerpg.engine.journey.situation import Situation
from games.pokerpg.engine.journey.state import Encounter, EncounterKind, Stream
from games.pokerpg.engine.narration.journey import friends as words

#: A wild Pokémon further above the player than this will not hear of it.
MOST_LEVELS_ABOVE = 5
WARY = (Rarity.LEGENDARY, Rarity.MYTHICAL)
#: The wary gain one of so many parts.
WARY_PARTS = 4


def highest_friend_level(now: Situation) -> int:
    return now.hero.level + MOST_LEVELS_ABOVE


def courting_refusal(now: Situation, uid: int) -> str | None:
    """Why no snack at all can be offered to this one."""
    encounter = now.encounter
    if encounter.kind is not EncounterKind.WILD:
        return words.ONLY_WILDS
    wild = next((foe for foe in encounter.battle.theirs.standing if foe.uid == uid), None)
    if wild is None:
        return words.NOT_IN_SIGHT
    if wild.level > highest_friend_level(now):
        return words.too_strong(name_to_foes(wild), wild.level - MOST_LEVELS_ABOVE)
    return None if free_places(now.journey) > len(encounter.courtship.won_over) else words.NO_ROOM


def feed(game: Game, wild: Fighter, snack: str) -> None:
    """Within a turn."""
    assert game.intervention
    if not wild.is_standing:
        return
    courtship, species = game.encounter.courtship, wild.pokemon.species
    is_liked = likes(species, snack)
    bounds = odds.LIKED_SNACK_GAIN if is_liked else odds.OTHER_SNACK_GAIN
    gain = game.dice(Stream.BATTLE).between(*bounds)
    if gain and species.rarity in WARY:
        gain = max(1, gain // WARY_PARTS)
    friendship = min(FULL_FRIENDSHIP, courtship.friendship.get(wild.uid, 0) + gain)
    courtship.friendship[wild.uid] = friendship
    game.journey.use_up(snack)
    game.emit(
        OfferedSnack(item=snack, uid=wild.uid, is_liked=is_liked, gain=gain, friendship=friendship)
    )
    if friendship == FULL_FRIENDSHIP:
        courtship.won_over.append(wild.uid)
        game.emit(WonOver(wild.uid))
        game.intervention.remove(wild.uid)


def welcome_friends(game: Game, encounter: Encounter) -> None:
    """However the battle ended, those won over come along, with whatever they hold."""
    for uid in encounter.courtship.won_over:
        friend = encounter.battle.fighter(uid).pokemon
        friend.bond = NEWCOMER_BOND
        friend.restore()
        if home := take_in(game.journey, friend):
            game.journey.tally.friends += 1
            game.emit(
                Recruited(uid=uid, species=friend.species_id, is_shiny=friend.is_shiny, home=home)
            )
