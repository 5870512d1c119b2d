"""Which commands are legal now, and why each of the others is not."""

from typing import get_args

import games.pokerpg.engine.journey.rules  # noqa: F401 (registers the rules)
from games.pokerpg.engine.content import Content
from games.pokerpg.engine.journey import commands
from games.pokerpg.engine.journey.commands import Command
from games.pokerpg.engine.journey.rule import RULES
from games.pokerpg.engine.journey.situation import Situation
from games.pokerpg.engine.journey.state import Journey
from games.pokerpg.engine.narration import saga
from games.pokerpg.engine.narration.journey import refusals
from games.pokerpg.engine.views.offers import Offer

_OF_THE_ROUTES = (
    *(commands.Explore, commands.Travel, commands.ChooseRegion, commands.ChooseQuarry),
    *(commands.ChallengeAlpha, commands.ChallengeLegendaries),
    *(commands.VisitCentre, commands.EnterShop, commands.PinItem),
)


def refusal_of(now: Situation, command: Command) -> str | None:
    if now.journey.lent_to:
        return refusals.lent_to(now.journey.lent_to)
    rule = RULES[type(command)]
    phase = now.journey.phase
    if phase not in rule.phases:
        return refusals.out_of_phase(phase, rule.phases[0])
    if now.mode.is_story and isinstance(command, _OF_THE_ROUTES):
        return saga.NOT_IN_THE_SAGA
    return rule.refusal(now, command)


def offer(now: Situation, command: Command) -> Offer:
    return Offer(command, refusal_of(now, command))


def legal_commands(journey: Journey, content: Content) -> list[Command]:
    now = Situation(journey, content)
    phase = journey.phase
    return [
        command
        for rule in (RULES[kind] for kind in get_args(Command))
        if phase in rule.phases and not journey.lent_to
        for command in rule.candidates(now)
        if refusal_of(now, command) is None
    ]
