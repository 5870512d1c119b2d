"""What a tester has asked for, and the standing of the journeys that they then begin."""

from dataclasses import dataclass, replace

from games.pokerpg.engine.battle.gimmicks.mega import mega_forms
from games.pokerpg.engine.career.elusive import ELUSIVE
from games.pokerpg.engine.career.gauges import national_dex
from games.pokerpg.engine.career.pursuits import Prize, PrizeKind
from games.pokerpg.engine.career.standing import gimmicks_from
from games.pokerpg.engine.dex.types import Type
from games.pokerpg.engine.journey.setup import Standing

#: Each is granted whole: for every species or type that can have it.
GRANTABLE_GIMMICKS = (
    PrizeKind.MEGA,
    PrizeKind.TERA,
    PrizeKind.Z_TYPE,
    PrizeKind.GIGANTAMAX,
    PrizeKind.BATTLE_BOND,
)


@dataclass(frozen=True, slots=True, kw_only=True)
class Trial:
    species: tuple[str, ...] = ()
    gimmicks: tuple[PrizeKind, ...] = ()
    is_on_test_channel: bool = False

    def applied_to(self, standing: Standing) -> Standing:
        """Asking for anything at all makes the journey a test."""
        if self == Trial():
            return standing
        prizes = [Prize(kind, subject) for kind in self.gimmicks for subject in _subjects(kind)]
        elusive = [species for species in self.species if species in ELUSIVE]
        return replace(
            standing,
            unlocked_species=tuple(dict.fromkeys((*standing.unlocked_species, *self.species))),
            elusive_found=tuple(dict.fromkeys((*standing.elusive_found, *elusive))),
            gimmicks=standing.gimmicks.joined(gimmicks_from(prizes)),
            is_test=True,
            is_on_test_channel=self.is_on_test_channel,
        )


#: Everybody else's.
NO_TRIAL = Trial()


def _subjects(kind: PrizeKind) -> list[str]:
    match kind:
        case PrizeKind.MEGA:
            return [species.id for species in national_dex() if mega_forms(species.id)]
        case PrizeKind.GIGANTAMAX:
            return [species.id for species in national_dex()]
        case PrizeKind.BATTLE_BOND:
            return ["greninja"]
    return [each.value for each in Type]
