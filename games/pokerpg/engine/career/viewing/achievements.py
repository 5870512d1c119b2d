"""The views of prizes, won and on their way."""

from collections.abc import Collection, Iterable
from dataclasses import replace

from games.pokerpg.engine.career import gauges
from games.pokerpg.engine.career.badges import TYPE_OF_GAUGE, Badge, perks_of
from games.pokerpg.engine.career.ledger import Ledger
from games.pokerpg.engine.career.pursuits import (
    GIMMICK_GOALS,
    Prize,
    PrizeKind,
    Pursuit,
    elusive_pursuits,
    gimmick_pursuits,
    species_pursuits,
)
from games.pokerpg.engine.career.standing import standing_from, unlocked_from
from games.pokerpg.engine.content import Content
from games.pokerpg.engine.dex.moves import MOVES
from games.pokerpg.engine.dex.species import SPECIES
from games.pokerpg.engine.dex.types import Type
from games.pokerpg.engine.narration import career as words
from games.pokerpg.engine.narration.names import type_tag
from games.pokerpg.engine.views.basics import Look, Meter
from games.pokerpg.engine.views.career import (
    AchievementsView,
    Medal,
    MedalCase,
    NamedLook,
    Track,
    UnlocksView,
)

#: Of the prizes of one kind that are still to be won.
NEAREST_SHOWN = 18


def achievements_view(
    ledger: Ledger, prizes: Collection[Prize], content: Content
) -> AchievementsView:
    perks = words.perks_text(standing_from(ledger, prizes, content).perks, content)
    return AchievementsView(
        perks=words.at_each_start(perks) if perks else "",
        badges=_badge_cases(ledger, prizes, content),
        unlocks=unlocks_view(ledger, prizes, content),
        elusive=[
            replace(_on_track(each, prizes), detail=words.ELUSIVE_MISSIONS[each.prize.subject])
            for each in elusive_pursuits(ledger)
        ],
        gimmicks=[_gimmick_case(ledger, prizes, kind) for kind in GIMMICK_GOALS],
    )


def unlocks_view(ledger: Ledger, prizes: Collection[Prize], content: Content) -> UnlocksView:
    return UnlocksView(
        rule=words.UNLOCK_RULE,
        unlocked=[named_look(species) for species in unlocked_from(prizes)],
        almost=_nearest(species_pursuits(ledger, content), prizes),
    )


def named_look(species: str) -> NamedLook:
    return NamedLook(name=SPECIES[species].name, look=Look(species))


def announced(prizes: Iterable[Prize], content: Content) -> list[Medal]:
    """Each by its full title, with what it brings. A badge that this pack lacks is left out."""
    badges = {badge.id: badge for badge in content.badges}
    medals = []
    for prize in prizes:
        title, reward = words.PRIZES[prize.kind]
        if prize.kind is not PrizeKind.BADGE:
            medal = _medal(prize)
        elif prize.subject in badges:
            medal = _badge_medal(badges[prize.subject], content)
            reward = words.at_each_start(medal.reward) if medal.reward else reward
        else:
            continue
        medals.append(replace(medal, name=title.format(medal.name), detail=reward, reward=""))
    return medals


def _badge_cases(ledger: Ledger, prizes: Collection[Prize], content: Content) -> list[MedalCase]:
    readings = gauges.read(ledger, content)
    families: dict[str, list[Medal]] = {}
    for badge in content.badges:
        is_earned = Prize(PrizeKind.BADGE, badge.id) in prizes
        if is_earned or not badge.is_retired:
            own = gauges.as_read_by(badge, readings, ledger)
            tracks = [
                Track(words.GAUGES[gauge], Meter(own[gauge], target))
                for gauge, target in badge.demands
            ]
            medal = replace(_badge_medal(badge, content), tracks=tracks, is_earned=is_earned)
            families.setdefault(badge.family, []).append(medal)
    return [MedalCase(title=family, medals=medals) for family, medals in families.items()]


def _badge_medal(badge: Badge, content: Content) -> Medal:
    return Medal(
        id=f"{PrizeKind.BADGE}-{badge.id}",
        name=badge.name,
        symbol=badge.symbol,
        type=TYPE_OF_GAUGE.get(badge.gauge),
        detail=badge.description,
        reward=words.perks_text(perks_of([badge]), content),
    )


def _gimmick_case(ledger: Ledger, prizes: Collection[Prize], kind: PrizeKind) -> MedalCase:
    pursuits = list(gimmick_pursuits(ledger, kind))
    earned = [_on_track(each, prizes) for each in pursuits if each.prize in prizes]
    title, rule = words.gimmick_heading(kind)
    return MedalCase(title=title, rule=rule, medals=earned + _nearest(pursuits, prizes))


def _nearest(pursuits: Iterable[Pursuit], prizes: Collection[Prize]) -> list[Medal]:
    ahead = [each for each in pursuits if each.prize not in prizes]
    ahead.sort(key=lambda each: (-each.share, each.prize))
    return [_on_track(each, prizes) for each in ahead[:NEAREST_SHOWN]]


def _on_track(pursuit: Pursuit, prizes: Collection[Prize]) -> Medal:
    track = Track(words.MEASURES[pursuit.measure], Meter(pursuit.value, pursuit.target))
    return replace(_medal(pursuit.prize), tracks=[track], is_earned=pursuit.prize in prizes)


def _medal(prize: Prize) -> Medal:
    kind, subject = prize
    key = f"{kind}-{subject}"
    if kind is PrizeKind.Z_MOVE:
        return Medal(id=key, name=MOVES[subject].name, symbol="🌀", type=MOVES[subject].type)
    if kind in (PrizeKind.TERA, PrizeKind.Z_TYPE):
        symbol = "💎" if kind is PrizeKind.TERA else "🌀"
        return Medal(id=key, name=type_tag(Type(subject)).label, symbol=symbol, type=Type(subject))
    return Medal(id=key, name=SPECIES[subject].name, look=Look(subject))
