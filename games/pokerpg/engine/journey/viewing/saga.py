"""The Saga's part of a journey's view, and its map."""

from games.pokerpg.engine.content import Content
from games.pokerpg.engine.journey.situation import Situation
from games.pokerpg.engine.journey.state import Journey
from games.pokerpg.engine.journey.viewing.sheet import look_of
from games.pokerpg.engine.saga.play import scene
from games.pokerpg.engine.saga.play.party import alpha_of, outlook
from games.pokerpg.engine.views.journey import Phase
from games.pokerpg.engine.views.saga import MapView, SagaView


def saga_view(now: Situation) -> SagaView | None:
    if now.journey.saga is None:
        return None
    cast = scene.Cast(
        party=[(pokemon.name, look_of(pokemon)) for pokemon in now.journey.party],
        alpha=alpha_of(now.route).species,
        wild=now.route.residents[0].species,
        items=now.content.item_by_id,
    )
    return scene.scene_view(outlook(now), cast, can_reply=now.journey.phase is Phase.TALKING)


def map_view(journey: Journey, content: Content) -> MapView | None:
    """The map that the party is on. None outside the Saga."""
    if journey.saga is None:
        return None
    return scene.map_view(content.story, content.story.maps[journey.saga.position.map])
