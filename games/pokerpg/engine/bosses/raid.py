"""Sets up a battle between a boss and any number of players."""

from collections.abc import Callable, Sequence
from fractions import Fraction

from games.pokerpg.engine.battle.api import Battle, Event, Role, Rules, Team, start_battle
from games.pokerpg.engine.battle.bosses.crowning import crown
from games.pokerpg.engine.bosses.boss import Boss
from games.pokerpg.engine.dice import Dice
from games.pokerpg.engine.pokemon import MAX_LEVEL, PERFECT_IVS, Gender, KnownMove, Might, Pokemon

LEVELS_AHEAD = 12
LOWEST_LEVEL = 70
BOSS_PP = 99
#: What each Pokémon after a player's first weighs, and what each player's worth adds to the HP.
COMPANION_WEIGHT = Fraction(2, 5)
HP_PER_PLAYER = Fraction(3, 5)


def level_against(strongest: int) -> int:
    return max(LOWEST_LEVEL, min(MAX_LEVEL, strongest + LEVELS_AHEAD))


def hp_factor(team_sizes: Sequence[int]) -> Fraction:
    """It grows with the players and their Pokémon, and less than they do."""
    players = sum(1 + COMPANION_WEIGHT * (size - 1) for size in team_sizes)
    return 1 + HP_PER_PLAYER * (players - 1)


def embody(boss: Boss, uid: int, teams: Sequence[Sequence[Pokemon]]) -> Pokemon:
    hp_percent = int(boss.hp_percent * hp_factor([len(team) for team in teams]))
    pokemon = Pokemon(
        uid=uid,
        species_id=boss.species,
        nickname=boss.name,
        level=level_against(max(each.level for team in teams for each in team)),
        nature="hardy",
        ability=boss.ability,
        gender=Gender.NONE,
        ivs=PERFECT_IVS,
        might=Might(hp=hp_percent, others=boss.stats_percent),
        moves=[KnownMove(move, BOSS_PP, BOSS_PP) for move in boss.moves],
        hp=0,
    )
    pokemon.restore()
    return pokemon


def opposition(
    boss: Boss, uid: int, teams: Sequence[Sequence[Pokemon]]
) -> tuple[Team, Rules, Callable[[Battle], None]]:
    """What `start_battle` needs besides the players."""
    return (
        Team([embody(boss, uid, teams)], role=Role.WEEKLY),
        Rules(weather=boss.weather, can_flee=False),
        lambda battle: crown(battle.fighter(uid), boss),
    )


def start_raid(
    boss: Boss, uid: int, teams: Sequence[Sequence[Pokemon]], dice: Dice
) -> tuple[Battle, list[Event]]:
    """`teams` has each player's Pokémon, who all take the field. The boss gets `uid`.

    It is then an ordinary battle, in which the boss acts by `choose_action` at `Tier.BOSS`.
    """
    ours = [pokemon for team in teams for pokemon in team]
    theirs, rules, prepare = opposition(boss, uid, teams)
    return start_battle(Team(ours, fielded=len(ours)), theirs, dice, rules, prepare)
