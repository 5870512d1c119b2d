"""No ability is missing, mute or hollow."""

from pathlib import Path

from games.pokerpg import engine
from games.pokerpg.engine.battle.api import is_ability_implemented
from games.pokerpg.engine.battle.events import Kind
from games.pokerpg.engine.battle.hooks.registry import effect_class
from games.pokerpg.engine.dex.species import SPECIES
from games.pokerpg.engine.narration.battle.catalogue import texts_of

IN_THE_DEX = sorted({each for species in SPECIES.values() for each in species.all_abilities})


def test_every_ability_of_every_form_is_implemented_and_described():
    assert [each for each in IN_THE_DEX if not is_ability_implemented(each)] == []
    assert [each for each in IN_THE_DEX if not texts_of(Kind.ABILITY, each).description] == []


def test_an_ability_with_no_hook_is_asked_for_by_some_other_rule():
    """Its id then stands in the rules twice: where it is declared, and where it is asked for."""
    rules = "".join(
        path.read_text()
        for path in Path(engine.__file__).parent.rglob("*.py")
        if "narration" not in path.parts[-4:]
    )
    hookless = [each for each in IN_THE_DEX if not effect_class(Kind.ABILITY, each).hooks()]
    assert [each for each in hookless if rules.count(f'"{each}"') < 2] == []
