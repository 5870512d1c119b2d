"""Careers that already have a past, for tests."""

from games.pokerpg.content.shipped import default_content
from games.pokerpg.engine.career.counters import Mark, Measure
from games.pokerpg.engine.career.ledger import Ledger
from games.pokerpg.engine.career.prizes import prizes_won
from games.pokerpg.engine.career.standing import standing_from
from games.pokerpg.engine.journey.setup import Mode


def marks(**totals):
    """`knockouts=5`, or `defeated={"pidgey": 5}`."""
    return {
        Mark(Measure(measure), subject): count
        for measure, given in totals.items()
        for subject, count in (given if isinstance(given, dict) else {"": given}).items()
    }


def past(mode=Mode.ROGUELIKE, **totals):
    return Ledger({mode: marks(**totals)})


def won(ledger, kind):
    return {prize.subject for prize in prizes_won(ledger, default_content()) if prize.kind == kind}


def standing_after(ledger):
    return standing_from(ledger, prizes_won(ledger, default_content()), default_content())
