"""Drawing the day's challenge, and starting one's attempt at it."""

import secrets
from datetime import date
from http import HTTPStatus
from uuid import UUID, uuid4

from django.db import transaction
from django.utils import timezone

from accounts.models import Player
from games.pokerpg.content.published import content_of, live_pack_number
from games.pokerpg.engine.dice import STATE_BITS
from games.pokerpg.engine.journey.entries import Origin
from games.pokerpg.engine.journey.setup import Mode, Setup, Standing
from games.pokerpg.journeys import actions as journeys
from games.pokerpg.rankings import texts
from games.pokerpg.rankings.models import Attempt, Challenge
from games.site.problems import ApiError


def today() -> date:
    """In the site's time zone, which is Brasília's."""
    return timezone.localdate(timezone=timezone.get_default_timezone())


def todays_challenge() -> Challenge:
    """Nothing of it exists before its day, and nothing of it follows from another day's."""
    day = today()
    if drawn := Challenge.objects.filter(day=day).first():
        return drawn
    pack = live_pack_number()
    region = secrets.choice(content_of(pack).regions)
    draw = {
        "seed": secrets.randbits(STATE_BITS),
        "pack": pack,
        "region": region.id,
        "species": secrets.choice(region.starters),
    }
    return Challenge.objects.get_or_create(day=day, defaults=draw)[0]


def attempt(player: Player, day: date, hour: int) -> UUID:
    """The journey of the player's one attempt, which a repeated request gets again."""
    challenge = todays_challenge()
    if day != challenge.day:
        raise ApiError(HTTPStatus.CONFLICT, "day_turned", texts.DAY_TURNED)
    with transaction.atomic():
        Player.objects.select_for_update(no_key=True).get(pk=player.pk)
        made = player.attempts.filter(challenge=challenge).first()
        if made is None:
            begun = journeys.set_out(player, uuid4(), _origin(challenge, hour))
            made = Attempt.objects.create(
                player=player, challenge=challenge, journey_id=begun.state.journey
            )
    if made.journey_id is None:
        raise ApiError(HTTPStatus.CONFLICT, "attempt_spent", texts.ATTEMPT_SPENT)
    return made.journey_id


def _origin(challenge: Challenge, hour: int) -> Origin:
    region = content_of(challenge.pack).region_by_id[challenge.region]
    return Origin(
        setup=Setup(mode=Mode.ROGUELIKE, region=region.id, species=challenge.species),
        standing=Standing(generations_open=region.generation),
        seed=challenge.seed,
        pack=challenge.pack,
        moment=journeys.moment_at(hour),
        daily=challenge.day.isoformat(),
    )
