"""Changing what a fighter is: its types, its ability and its form."""

from games.pokerpg.engine.battle.events import Kind, LookChanged
from games.pokerpg.engine.battle.hooks.effect import Ability
from games.pokerpg.engine.battle.hooks.registry import effect_class
from games.pokerpg.engine.battle.state.fighter import Fighter
from games.pokerpg.engine.dex.abilities import ABILITIES
from games.pokerpg.engine.dex.species import SPECIES, Species
from games.pokerpg.engine.dex.stats import Stat
from games.pokerpg.engine.dex.types import Type
from games.pokerpg.engine.pokemon import Pokemon

_STATS = tuple(Stat)
_TYPE_FIXING_ABILITIES = ("multitype", "rkssystem")


def new_ability(ability_id: str) -> Ability:
    effect = effect_class(Kind.ABILITY, ability_id)()
    assert isinstance(effect, Ability)
    return effect


def stats_in_form(pokemon: Pokemon, species: Species) -> dict[Stat, int]:
    return dict(zip(_STATS, pokemon.stats_as(species), strict=True))


def show(fighter: Fighter) -> None:
    """Have the screen draw it anew."""
    fighter.battle.events.append(LookChanged(fighter.portrait))


def set_types(fighter: Fighter, types: tuple[Type, ...]) -> bool:
    """Until it leaves the field. No types at all is typeless."""
    if fighter.tera_type or fighter.ability.id in _TYPE_FIXING_ABILITIES:
        return False
    fighter.own_types = types
    fighter.added_type = None
    show(fighter)
    return True


def set_ability(fighter: Fighter, ability_id: str, *, is_forced: bool = False) -> bool:
    """Until it leaves the field. Only a forced change gives or takes a form's own ability."""
    is_fixed = "cantsuppress" in fighter.ability.flags | ABILITIES[ability_id].flags
    if not fighter.is_standing or ((is_fixed or fighter.keeps_identity) and not is_forced):
        return False
    fighter.ability.on_end()
    replace_ability(fighter, ability_id)
    if not fighter.is_ability_suppressed:
        fighter.ability.on_start()
    return True


def replace_ability(fighter: Fighter, ability_id: str) -> None:
    """Swap it for a fresh one, with neither `on_end` nor `on_start`."""
    fighter.battle.hooks.remove(fighter.ability)
    fighter.ability = fighter.battle.bring_in(new_ability(ability_id), fighter.side, fighter)


def change_form(fighter: Fighter, species_id: str, *, lasts: bool = False) -> None:
    """A form that `lasts` is kept off the field too, and brings its own ability and HP."""
    take_shape(fighter, species_id)
    if lasts:
        fighter.lasting_form = species_id
        set_max_hp(fighter, fighter.stats[Stat.HP])
    show(fighter)
    if lasts and (ability_id := own_ability(fighter)) != fighter.ability.id:
        set_ability(fighter, ability_id, is_forced=True)


def own_ability(fighter: Fighter) -> str:
    """The one that it has whenever it takes the field."""
    if fighter.lasting_form:
        abilities = SPECIES[fighter.lasting_form].all_abilities
        if fighter.pokemon.ability not in abilities:
            return abilities[0]
    return fighter.pokemon.ability


def take_shape(fighter: Fighter, species_id: str) -> None:
    species = SPECIES[species_id]
    fighter.species_id = species_id
    fighter.own_types = species.types
    fighter.added_type = None
    fighter.own_weight = species.weight
    fighter.stats = stats_in_form(fighter.pokemon, species)
    fighter.natural_stats = fighter.stats.copy()


def keep_up_with_growth(fighter: Fighter) -> None:
    """Add what its Pokémon has gained to its stats as they stand, and to a giant's extra HP."""
    pokemon = fighter.pokemon
    if not fighter.is_transformed:
        if fighter.species.base != pokemon.species.base:
            take_shape(fighter, pokemon.species_id)
        grown = stats_in_form(pokemon, fighter.species)
        for stat in _STATS:
            fighter.stats[stat] += grown[stat] - fighter.natural_stats[stat]
        fighter.natural_stats = grown
    own_hp = fighter.stats[Stat.HP] if fighter.lasting_form else pokemon.max_hp
    if pokemon.hp:
        pokemon.hp += (own_hp - fighter.max_hp // fighter.bulk) * (fighter.bulk - 1)
    fighter.max_hp = own_hp * fighter.bulk


def set_max_hp(fighter: Fighter, max_hp: int) -> None:
    """It stays as many HP short of full as it was."""
    max_hp *= fighter.bulk
    if fighter.hp:
        fighter.pokemon.hp = max(1, fighter.hp + max_hp - fighter.max_hp)
    fighter.max_hp = max_hp
