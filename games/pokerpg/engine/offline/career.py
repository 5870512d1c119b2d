"""A career as a device holds it: the server's counters, plus those that wait to be sent."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from games.pokerpg.engine.career.counters import Mark, Measure, fold
from games.pokerpg.engine.career.deeds import admitted
from games.pokerpg.engine.career.ledger import Ledger
from games.pokerpg.engine.career.prizes import prizes_won
from games.pokerpg.engine.career.pursuits import Prize, PrizeKind
from games.pokerpg.engine.content import Content
from games.pokerpg.engine.journey.play import Played
from games.pokerpg.engine.journey.setup import Mode

Count = tuple[Mode, Measure, str, int]


@dataclass(frozen=True, slots=True, kw_only=True)
class CareerCopy:
    #: A mark may come more than once, and then adds up.
    counts: list[Count]
    prizes: list[tuple[PrizeKind, str]]

    def opened(self, content: Content) -> tuple[Ledger, set[Prize]]:
        career: dict[Mode, Counter[Mark]] = {}
        for mode, measure, subject, total in self.counts:
            career.setdefault(mode, Counter())[Mark(measure, subject)] += total
        ledger = Ledger(career)
        return ledger, {*(Prize(*each) for each in self.prizes), *prizes_won(ledger, content)}


def copy_of(ledger: Ledger, prizes: Iterable[Prize]) -> CareerCopy:
    return CareerCopy(
        counts=[
            (mode, measure, subject, total)
            for mode, counts in ledger.career.items()
            for (measure, subject), total in counts.items()
        ],
        prizes=sorted((kind, subject) for kind, subject in prizes),
    )


def counts_in(played: Played) -> list[Count]:
    counts = admitted(fold(played.events), played.journey)
    return [(played.journey.mode, *mark, total) for mark, total in counts.items()]


def headline_counts(ledger: Ledger) -> dict[str, int]:
    """The fields of `Headline` that move before a journey ends."""
    totals = ledger.anywhere
    return {
        "knockouts": totals[Measure.DEFEATED].total(),
        "species_seen": len(ledger.known_species),
        "species_befriended": len(totals[Measure.RECRUITED]),
        "shinies_seen": totals[Measure.SEEN_SHINY].total(),
        "shinies_befriended": totals[Measure.RECRUITED_SHINY].total(),
    }
