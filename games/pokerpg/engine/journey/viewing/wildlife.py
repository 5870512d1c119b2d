"""The views of a route's Pokédex, the repel and the hunt."""

from fractions import Fraction

from games.pokerpg.engine.dex.species import SPECIES
from games.pokerpg.engine.journey.commands import Answer, CancelRepel, ChooseQuarry, StopHunt
from games.pokerpg.engine.journey.offers import offer
from games.pokerpg.engine.journey.questions import HuntWhichSpecies, SpareWhichSpecies
from games.pokerpg.engine.journey.rules.answering import DECLINE, choices
from games.pokerpg.engine.journey.situation import Situation
from games.pokerpg.engine.journey.wildlife import sightings
from games.pokerpg.engine.journey.wildlife.appearing import are_all_repelled, quarry, rates
from games.pokerpg.engine.journey.wildlife.repel import Repel
from games.pokerpg.engine.narration.journey import wildlife as texts
from games.pokerpg.engine.narration.journey.wording import decimal
from games.pokerpg.engine.views.basics import Look, Meter, Tag
from games.pokerpg.engine.views.journey import Choice, QuestionView
from games.pokerpg.engine.views.wildlife import (
    DexEntry,
    HuntView,
    RepelView,
    RouteDex,
    WildlifeView,
)

#: Enough for any ordinary route as shipped. A Sanctuary has up to eight times as many.
ENTRIES_IN_VIEW = 20


def wildlife_view(now: Situation) -> WildlifeView:
    repel = now.journey.repel
    return WildlifeView(
        dex=route_dex(now, ENTRIES_IN_VIEW),
        repel=_repel(now, repel) if repel else None,
        hunt=_hunt(now) if now.journey.hunts_shiny else None,
    )


def route_dex(now: Situation, limit: int | None = None) -> RouteDex:
    shares = rates(now)
    seen = [species for species in shares if sightings.is_seen(now.journey, species)]
    return RouteDex(
        total=len(shares),
        seen=len(seen),
        revealed=sum(sightings.is_revealed(now.journey, species) for species in seen),
        entries=[_entry(now, species, shares[species]) for species in seen[:limit]],
    )


def _entry(now: Situation, species: str, share: Fraction) -> DexEntry:
    is_revealed = sightings.is_revealed(now.journey, species)
    return DexEntry(
        name=SPECIES[species].name,
        look=Look(species),
        defeats=Meter(sightings.defeats(now.journey, species), sightings.DEFEATS_TO_REVEAL),
        rate=f"{decimal(100 * share, places=1)}%" if is_revealed else None,
    )


def _repel(now: Situation, repel: Repel) -> RepelView:
    is_anyone_spared = not are_all_repelled(now)
    notice = texts.repel_notice(
        repel.steps_left,
        repel.spares,
        is_anyone_spared=is_anyone_spared,
        is_story=now.mode.is_story,
    )
    item = Tag(repel.item, now.item(repel.item).name, notice)
    return RepelView(item=item, cancel=offer(now, CancelRepel()))


def _hunt(now: Situation) -> HuntView:
    species = quarry(now)
    return HuntView(
        quarry=Tag(species, SPECIES[species].name) if species else None,
        choose=offer(now, ChooseQuarry()),
        stop=offer(now, StopHunt()),
    )


def species_question(
    now: Situation, question: HuntWhichSpecies | SpareWhichSpecies
) -> QuestionView:
    is_hunt = isinstance(question, HuntWhichSpecies)
    title, text = texts.HUNT_QUESTION if is_hunt else texts.SPARE_QUESTION
    options = [
        Choice(label=SPECIES[each].name, look=Look(each), offer=offer(now, Answer(choice=each)))
        for each in choices(now, question)
        if each != DECLINE
    ]
    way_out = texts.LEAVE_AS_IS if is_hunt else texts.KEEP_REPEL
    options.append(Choice(label=way_out, offer=offer(now, Answer(choice=DECLINE))))
    return QuestionView(title=title, text=text, choices=options)
