"""Random battles of everything implemented. FUZZ_BATTLES sets how many."""

import json
import os
from copy import deepcopy

from mashumaro.codecs import BasicDecoder, BasicEncoder

from games.pokerpg.engine.battle.api import (
    Battle,
    Earned,
    Gimmick,
    Role,
    Rules,
    Team,
    Tier,
    UseMove,
    choose_action,
    hindrance,
    move_choices,
    narrate,
    play_turn,
    scene_of,
    start_battle,
    use_gimmick,
    variants,
)
from games.pokerpg.engine.battle.events import Kind, Noted
from games.pokerpg.engine.battle.gimmicks.choosing import Hindrance
from games.pokerpg.engine.battle.gimmicks.enemies import arm_enemies
from games.pokerpg.engine.battle.gimmicks.mega import mega_forms
from games.pokerpg.engine.dex.field import Terrain, Weather
from games.pokerpg.engine.dex.moves import MOVES
from games.pokerpg.engine.dex.species import SPECIES
from games.pokerpg.engine.dex.types import Type
from games.pokerpg.engine.dice import Dice
from games.pokerpg.engine.narration.battle.lines import has_line
from tests.engine.battle.arena import pokemon
from tests.engine.battle.oracle.comparison import declared

LONGEST_BATTLE = 500
save = BasicEncoder(Battle).encode
load = BasicDecoder(Battle).decode


def random_battle(dice, moves, species):
    def member():
        known = dict.fromkeys(dice.pick(dice.pick(moves)) for _ in range(4))
        ability, item = dice.pick(declared(Kind.ABILITY)), dice.pick([None, *declared(Kind.ITEM)])
        return pokemon(
            dice.pick(species), dice.between(5, 60), moves=known, ability=ability, item=item
        )

    def team(role):
        return Team([member() for _ in range(dice.between(1, 4))], dice.between(1, 4), role)

    rules = Rules(
        weather=dice.pick([None, None, *Weather]), terrain=dice.pick([None, None, *Terrain])
    )
    battle, events = start_battle(team(Role.PLAYER), team(dice.pick(list(Role))), dice, rules)
    arm_enemies(battle.theirs, 30, dice)
    return battle, events


def maybe_use_a_gimmick(battle, twin, dice):
    """Whoever leads our side has earned everything, and is lent the item that it lacks."""
    user, gimmick = battle.ours.standing[0], dice.pick(list(Gimmick))
    species = (user.pokemon.species.base,)
    earned = Earned(
        mega_species=species,
        gigantamax_species=species,
        tera_types=tuple(Type),
        z_types=tuple(Type),
    )
    lacks_item = (Hindrance.NO_MEGA_STONE, Hindrance.NO_Z_CRYSTAL)
    if dice.below(2) and hindrance(user, gimmick, earned) in (None, *lacks_item):
        variant = dice.pick(variants(user, gimmick, earned))
        use_gimmick(twin.fighter(user.uid), gimmick, variant, Dice(dice.state))
        check_it_can_be_shown(battle, use_gimmick(user, gimmick, variant, dice))


def check_it_can_be_shown(battle, events):
    assert [each for each in events if isinstance(each, Noted) and not has_line(each)] == []
    narrate(events, battle, battle.ours)
    scene_of(battle, battle.theirs)
    for fighter in battle.fielded:
        assert any(choice.refusal is None for choice in move_choices(battle, fighter.uid))


def any_action(battle, uid, dice):
    choice = dice.pick([each for each in move_choices(battle, uid) if each.refusal is None])
    return UseMove(choice.move.id, dice.pick(choice.targets or [None]))


def thought_out_action(battle, uid, dice):
    return choose_action(battle, uid, dice.pick(list(Tier)), dice)


def test_a_reload_with_its_keys_sorted_keeps_the_order_in_which_stages_are_told():
    battle, _ = start_battle(Team([pokemon("eevee")]), Team([pokemon("eevee")]), Dice(1))
    twin = load(json.loads(json.dumps(save(battle), sort_keys=True)))
    assert list(twin.ours.fighters[0].stages) == list(battle.ours.fighters[0].stages)


def test_random_battles_end_and_neither_reloading_nor_rehearsing_changes_them():
    moves = [list(MOVES), [move_id for move_id in MOVES if MOVES[move_id].needs_rule]]
    species = [*SPECIES, *5 * [each for each in SPECIES if mega_forms(each)]]
    for seed in range(int(os.environ.get("FUZZ_BATTLES", "100"))):
        dice = Dice.seeded(seed)
        battle, events = random_battle(dice, moves, species)
        twin = deepcopy(battle)
        # Random choices reach the moves that no enemy would pick, at a fraction of the cost.
        choose = any_action if seed % 10 else thought_out_action
        check_it_can_be_shown(battle, events)
        while not battle.outcome:
            maybe_use_a_gimmick(battle, twin, dice)
            # Only `battle` is rehearsed on, and only `twin` is reloaded.
            actions = {each.uid: choose(battle, each.uid, dice) for each in battle.fielded}
            twin = load(json.loads(json.dumps(save(twin), sort_keys=True)))
            twin_events = play_turn(twin, actions, Dice(dice.state))
            events = play_turn(battle, actions, dice)
            assert (events, save(battle)) == (twin_events, save(twin)), seed
            assert all(0 <= each.hp <= each.max_hp for each in battle.fighters), seed
            assert battle.turn < LONGEST_BATTLE, seed
            check_it_can_be_shown(battle, events)
