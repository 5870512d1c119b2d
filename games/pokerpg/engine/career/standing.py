"""What a journey copies from the career."""

from collections.abc import Collection

from games.pokerpg.engine.battle.gimmicks.earned import Earned
from games.pokerpg.engine.career.badges import perks_of
from games.pokerpg.engine.career.counters import Measure
from games.pokerpg.engine.career.ledger import Ledger
from games.pokerpg.engine.career.pursuits import Prize, PrizeKind
from games.pokerpg.engine.content import Content
from games.pokerpg.engine.dex.species import SPECIES
from games.pokerpg.engine.dex.types import Type
from games.pokerpg.engine.journey.setup import Standing
from games.pokerpg.engine.journey.wildlife.sightings import add_sightings


def standing_from(ledger: Ledger, prizes: Collection[Prize], content: Content) -> Standing:
    sightings: dict[str, int] = {}
    for counts in ledger.career.values():
        add_sightings(sightings, counts)
    badges = subjects(prizes, PrizeKind.BADGE)
    return Standing(
        generations_open=max(map(int, ledger.roguelike[Measure.GENERATION_WON]), default=0) + 1,
        unlocked_species=unlocked_from(prizes),
        elusive_found=subjects(prizes, PrizeKind.ELUSIVE),
        gimmicks=gimmicks_from(prizes),
        perks=perks_of([badge for badge in content.badges if badge.id in badges]),
        sightings=dict(sorted(sightings.items())),
        follows_career=True,
        is_newcomer=not sightings,
    )


def unlocked_from(prizes: Collection[Prize]) -> tuple[str, ...]:
    return tuple(sorted(subjects(prizes, PrizeKind.SPECIES), key=lambda each: SPECIES[each].number))


def gimmicks_from(prizes: Collection[Prize]) -> Earned:
    return Earned(
        mega_species=subjects(prizes, PrizeKind.MEGA),
        tera_types=tuple(map(Type, subjects(prizes, PrizeKind.TERA))),
        gigantamax_species=subjects(prizes, PrizeKind.GIGANTAMAX),
        z_moves=subjects(prizes, PrizeKind.Z_MOVE),
        z_types=tuple(map(Type, subjects(prizes, PrizeKind.Z_TYPE))),
        has_battle_bond=bool(subjects(prizes, PrizeKind.BATTLE_BOND)),
    )


def subjects(prizes: Collection[Prize], kind: PrizeKind) -> tuple[str, ...]:
    return tuple(sorted(prize.subject for prize in prizes if prize.kind is kind))
