"""Finished journeys with a chosen score, written as the end of a real one writes them."""

from uuid import uuid4

from accounts.models import Player, User
from games.pokerpg.careers.models import FinishedJourney


def account(name):
    return Player.objects.create(user=User.objects.create(username=name), nickname=name)


def unsaved_finish(player_id, score, species="pikachu", **columns):
    return FinishedJourney(
        player_id=player_id,
        journey_id=uuid4(),
        mode="roguelike",
        region="kanto",
        region_name="Kanto",
        species=species,
        form=species,
        name=species,
        result="lost",
        score=score,
        level=min(100, 5 + score // 400),
        **columns,
    )


def finish(player, score, species="pikachu", **columns):
    journey = unsaved_finish(player.pk, score, species, **columns)
    journey.save()
    return journey
