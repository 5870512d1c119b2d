"""A journey's missions, as its player sees them."""

from games.pokerpg.engine.views.basics import Look, Meter
from games.pokerpg.engine.views.declaring import view


@view
class MissionStep:
    progress: Meter
    #: Whom to defeat. One not yet faced has no picture.
    name: str | None
    look: Look | None


@view
class MissionCard:
    id: str
    name: str
    description: str
    ask: str
    prize: str
    #: None for a global mission.
    route_name: str | None
    is_here: bool
    #: Its route is exhausted, so it can no longer be done.
    is_lost: bool
    steps: list[MissionStep]


@view
class MissionsView:
    #: The current route's first, then the nearest to done.
    under_way: list[MissionCard]
    #: The names of those done on this map, global ones included, out of `total`.
    done: list[str]
    total: int
    honours: list[str]
