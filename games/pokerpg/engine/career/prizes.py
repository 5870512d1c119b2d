"""What a career has won, and whether one command may have won something."""

from collections.abc import Mapping

from games.pokerpg.engine.career import gauges
from games.pokerpg.engine.career.badges import TYPE_OF_GAUGE, Gauge
from games.pokerpg.engine.career.counters import Mark, Measure
from games.pokerpg.engine.career.ledger import Ledger
from games.pokerpg.engine.career.pursuits import (
    DEFEATS_TO_UNLOCK,
    GIMMICK_GOALS,
    Prize,
    PrizeKind,
    elusive_pursuits,
    gimmick_pursuits,
    species_pursuits,
)
from games.pokerpg.engine.content import Content

#: The gauges that move in any battle, with the measure that each one reads.
_BUSY_GAUGES = {
    Gauge.KNOCKOUTS: Measure.KNOCKOUTS,
    Gauge.KNOCKOUTS_AS_ONE_SPECIES: Measure.KNOCKOUTS_AS,
    Gauge.KNOCKOUTS_AS_RAYQUAZA: Measure.KNOCKOUTS_AS,
    Gauge.DAMAGE: Measure.DAMAGE,
    **dict.fromkeys(TYPE_OF_GAUGE, Measure.TYPE_FINISHED),
}
_BUSY_MEASURES = (
    *(Measure.SEEN, Measure.DEFEATED, Measure.WEALTH),
    *(Measure.FINISHED_WITH_MOVE, Measure.FINISHED_WITH_TYPE, *_BUSY_GAUGES.values()),
)


def prizes_won(ledger: Ledger, content: Content) -> list[Prize]:
    readings = gauges.read(ledger, content)
    badges = [
        Prize(PrizeKind.BADGE, badge.id)
        for badge in content.badges
        if not badge.is_retired
        and all(
            gauges.as_read_by(badge, readings, ledger)[gauge] >= least
            for gauge, least in badge.demands
        )
    ]
    pursuits = [
        *species_pursuits(ledger, content),
        *elusive_pursuits(ledger),
        *(pursuit for kind in GIMMICK_GOALS for pursuit in gimmick_pursuits(ledger, kind)),
    ]
    return [pursuit.prize for pursuit in pursuits if pursuit.is_done] + badges


def may_have_won(added: Mapping[Mark, int], touched: Ledger, content: Content) -> bool:
    """Errs only towards yes. `touched` need hold just the marks in `added`, after the adding."""
    milestones = content.derive(_milestones)
    return any(
        measure not in milestones
        or any(
            totals[measure][subject] - count < milestone <= totals[measure][subject]
            for totals in (touched.anywhere, touched.in_earnest, touched.roguelike)
            for milestone in milestones[measure]
        )
        for (measure, subject), count in added.items()
    )


def _milestones(content: Content) -> dict[Measure, set[int]]:
    """For the measures that move too often to look over the whole career each time."""
    goals = [
        (Measure.SEEN, 1),
        (Measure.DEFEATED, DEFEATS_TO_UNLOCK),
        *GIMMICK_GOALS.values(),
        *((pursuit.measure, pursuit.target) for pursuit in elusive_pursuits(Ledger({}))),
        *(
            (_BUSY_GAUGES[gauge], target)
            for badge in content.badges
            for gauge, target in badge.demands
            if gauge in _BUSY_GAUGES
        ),
    ]
    return {
        busy: {target for measure, target in goals if measure is busy} for busy in _BUSY_MEASURES
    }
