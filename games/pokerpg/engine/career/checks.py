"""Checks that every badge can be earned, and that its perk can be given."""

from collections.abc import Iterator

from games.pokerpg.engine.battle.gimmicks.mega import mega_forms
from games.pokerpg.engine.bosses.calendar import rotation
from games.pokerpg.engine.career.badges import Badge, Gauge
from games.pokerpg.engine.career.gauges import national_dex
from games.pokerpg.engine.content import Content
from games.pokerpg.engine.dex.types import Type
from games.pokerpg.engine.journey.creation import playable_species
from games.pokerpg.engine.journey.setup import Standing
from games.pokerpg.engine.validation import GENERATIONS, PRICES, Fault, Flaw, Subject

TARGETS = range(1, 1_000_000_001)
GIFT_QUANTITIES = range(1, 100)


def check_badges(content: Content) -> Iterator[Flaw]:
    for badge in content.badges:
        if not badge.is_retired:
            for field, text in (*_goal_flaws(badge, content), *_perk_flaws(badge, content)):
                yield Flaw(Subject.BADGE, badge.id, badge.name, text, field)


def _goal_flaws(badge: Badge, content: Content) -> Iterator[Fault]:
    if (badge.second_gauge is None) != (badge.second_target is None):
        yield (
            "second_gauge",
            "A segunda condição precisa de medida e de meta, ou de nenhuma das duas.",
        )
    if badge.boss and Gauge.BOSS_WINS not in dict(badge.demands):
        yield "boss", "Só uma meta de vitórias sobre chefes da semana pode indicar um chefe."
    if badge.boss and all(boss.id != badge.boss for boss in rotation(content)):
        yield "boss", f"O chefe “{badge.boss}” não existe ou foi aposentado."
    ceilings = content.derive(_ceilings)
    for field, (gauge, target) in zip(("target", "second_target"), badge.demands, strict=False):
        most = ceilings.get(gauge, TARGETS[-1])
        if not 1 <= target <= most:
            yield field, f"A meta precisa ficar entre 1 e {most}, e está em {target}."


def _ceilings(content: Content) -> dict[Gauge, int]:
    species = national_dex()
    return {
        Gauge.SPECIES_SEEN: len(species),
        Gauge.SPECIES_UNLOCKED: len(species) - len(playable_species(content, Standing())),
        Gauge.GENERATIONS_SEEN: len(GENERATIONS),
        Gauge.ROGUELIKE_GENERATIONS: len(GENERATIONS),
        Gauge.TERAS: len(Type),
        Gauge.MEGAS: sum(bool(mega_forms(each.id)) for each in species),
    }


def _perk_flaws(badge: Badge, content: Content) -> Iterator[Fault]:
    if badge.money not in PRICES:
        yield "money", f"O dinheiro precisa ficar entre 0 e {PRICES[-1]}."
    for gift in badge.gifts:
        item = content.item_by_id.get(gift.item)
        if item is None or item.is_retired:
            yield (
                "gifts",
                f"O item “{item.name if item else gift.item}” não existe ou foi aposentado.",
            )
        if gift.quantity not in GIFT_QUANTITIES:
            yield "gifts", f"A quantidade de um item precisa ficar entre 1 e {GIFT_QUANTITIES[-1]}."
