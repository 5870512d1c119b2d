"""Mega Evolution and Primal Reversion: another form until the battle ends."""

from games.pokerpg.engine.battle.changes.identity import change_form
from games.pokerpg.engine.battle.gimmicks.earned import Gimmick
from games.pokerpg.engine.battle.hooks.effect import GameRule
from games.pokerpg.engine.battle.state.fighter import Fighter
from games.pokerpg.engine.dex.species import SPECIES, Species

MEGA = GameRule(Gimmick.MEGA.value)
_SUFFIXES = ("mega", "megax", "megay", "primal")


def mega_forms(species_id: str) -> list[Species]:
    return [SPECIES[species_id + each] for each in _SUFFIXES if species_id + each in SPECIES]


def needs_mega_stone(species_id: str) -> bool:
    """Rayquaza needs to know Dragon Ascent instead."""
    return species_id != "rayquaza" and bool(mega_forms(species_id))


def is_primal(form: Species) -> bool:
    return form.form == "Primal"


def mega_evolve(fighter: Fighter, form_id: str) -> None:
    MEGA.announce("reverts" if is_primal(SPECIES[form_id]) else "evolves", fighter)
    change_form(fighter, form_id, lasts=True)
