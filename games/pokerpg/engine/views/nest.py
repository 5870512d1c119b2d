"""The nest as its player sees it: never what is inside an egg."""

from games.pokerpg.engine.views.basics import Look, Meter
from games.pokerpg.engine.views.declaring import view
from games.pokerpg.engine.views.offers import Offer


@view
class EggView:
    progress: Meter
    text: str


@view
class Reveal:
    title: str
    text: str
    look: Look
    greet: Offer


@view
class NestView:
    #: Whether the hideout holds a couple, and if not, why.
    status: str
    eggs: list[EggView]
    capacity: int
    reveal: Reveal | None
