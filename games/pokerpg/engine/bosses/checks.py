"""Checks that every boss can be fought, and that its defence never raises damage."""

from collections.abc import Iterator

from games.pokerpg.engine.bosses.boss import Boss
from games.pokerpg.engine.content import Content
from games.pokerpg.engine.dex.abilities import ABILITIES
from games.pokerpg.engine.dex.moves import MOVES, STRUGGLE, Category, Move
from games.pokerpg.engine.dex.species import SPECIES
from games.pokerpg.engine.dex.stats import Stat
from games.pokerpg.engine.pokemon import MAX_MOVES
from games.pokerpg.engine.validation import Fault, Flaw, Subject

#: A player's insignia and counters hold it.
LONGEST_ID = 24
RANGES = {
    "hp_percent": ("HP", range(100, 2001)),
    "stats_percent": ("demais atributos", range(50, 201)),
    "armour_share": ("tamanho da couraça", range(51)),
    "armour_percent": ("dano que passa pela couraça", range(10, 101)),
    "charged_power": ("poder do golpe carregado", range(50, 301)),
    "phase_two_stages": ("estágios da fase 2", range(1, 4)),
    "phase_three_stages": ("estágios da fase 3", range(1, 4)),
    "weak_turns": ("turnos de cada ponto fraco", range(1, 11)),
    "weak_percent": ("dano no ponto fraco", range(10, 401)),
    "off_percent": ("dano fora do ponto fraco", range(10, 101)),
    "reverse_turns": ("turnos do Mundo Reverso", range(11)),
    "adaptation_percent": ("dano do tipo repetido", range(10, 101)),
    "drain_percent": ("dreno", range(101)),
    "regeneration_percent": ("regeneração", range(11)),
}
#: They would make it unbeatable, or something other than itself.
BARRED_ABILITIES = ("wonderguard", "imposter", "illusion")


def is_fit_for_a_boss(move: Move) -> bool:
    """It takes one turn, and its user survives it."""
    goes_on = move.on_user is not None and move.on_user.volatile is not None
    return not (goes_on or "charge" in move.flags or move.self_destruct or move.id == STRUGGLE)


def can_be_charged(move: Move) -> bool:
    is_plain = is_fit_for_a_boss(move) or "recharge" in move.flags
    return is_plain and move.category is not Category.STATUS and move.strikes == (1, 1)


def check_bosses(content: Content) -> Iterator[Flaw]:
    for boss in content.bosses:
        faults = list(_identity_flaws(boss))
        if not boss.is_retired:
            faults += [*_move_flaws(boss), *_mechanic_flaws(boss), *_prize_flaws(boss, content)]
        yield from (Flaw(Subject.BOSS, boss.id, boss.name, text, field) for field, text in faults)


def _identity_flaws(boss: Boss) -> Iterator[Fault]:
    if len(boss.id) > LONGEST_ID:
        yield "id", f"O código pode ter no máximo {LONGEST_ID} caracteres."
    if boss.species not in SPECIES:
        yield "species", f"A espécie “{boss.species}” não existe."
    if boss.ability not in ABILITIES or boss.ability in BARRED_ABILITIES:
        yield "ability", f"A habilidade “{boss.ability}” não existe ou não serve para um chefe."


def _move_flaws(boss: Boss) -> Iterator[Fault]:
    if not 1 <= len(set(boss.moves)) == len(boss.moves) <= MAX_MOVES:
        yield "moves", f"Escolha de 1 a {MAX_MOVES} golpes diferentes."
    for move in boss.moves:
        if move not in MOVES or not is_fit_for_a_boss(MOVES[move]):
            yield (
                "moves",
                f"O golpe “{move}” não existe, leva mais de um turno ou derruba quem o usa.",
            )
    charged = boss.charged_move
    if charged and (charged not in MOVES or not can_be_charged(MOVES[charged])):
        yield (
            "charged_move",
            f"O golpe carregado “{charged}” precisa ser um ataque de um acerto só.",
        )


def _mechanic_flaws(boss: Boss) -> Iterator[Fault]:
    for name, (label, allowed) in RANGES.items():
        if getattr(boss, name) not in allowed:
            yield name, f"O valor de “{label}” precisa ficar entre {allowed[0]} e {allowed[-1]}."
    if Stat.HP in (*boss.phase_two, *boss.phase_three):
        yield "phase_two", "Uma fase não pode aumentar o HP."
    if not boss.weak_types:
        return
    if len(set(boss.weak_types)) < max(2, len(boss.weak_types)):
        yield "weak_types", "O ponto fraco precisa de dois ou mais tipos diferentes para girar."
    if boss.negated_type in boss.weak_types:
        yield "negated_type", "O tipo anulado não pode ser também um ponto fraco."
    if boss.weak_percent <= boss.off_percent:
        yield "weak_percent", "O ponto fraco precisa levar mais dano do que os outros tipos."
    net = boss.weak_percent * (boss.armour_percent if boss.armour_share else 100)
    if net > 100 * 100:
        yield (
            "weak_percent",
            (
                f"Com a couraça, o ponto fraco levaria {-(-net // 100)}% do dano. Fora da Ruptura, "
                "a defesa de um chefe só pode reduzir o dano."
            ),
        )


def _prize_flaws(boss: Boss, content: Content) -> Iterator[Fault]:
    for field, prize in (("common_prize", boss.common_prize), ("rare_prize", boss.rare_prize)):
        item = content.item_by_id.get(prize)
        if item is None or item.is_retired:
            yield field, f"O prêmio “{item.name if item else prize}” não existe ou foi aposentado."
