"""What the bot sees of the world while it makes one plan, each thing worked out once."""

from dataclasses import dataclass, field

from games.pokerpg.engine.saga.story.model import Cell, Map, Variant
from games.pokerpg.engine.saga.world.layout import Layout, Trails, distance
from games.pokerpg.engine.saga.world.outlook import Outlook
from games.pokerpg.engine.saga.world.progress import Position

MOST_STRETCHES_KEPT = 16


@dataclass(frozen=True, slots=True)
class Stretch:
    """Open ground as seen from one cell, with the cells to walk into of each object on it."""

    trails: Trails
    handles: list[tuple[Variant, Cell]]


@dataclass(slots=True)
class Chart:
    """A map under one set of objects. It outlives a plan, since most maps stay as they were."""

    present: list[Variant]
    layout: Layout
    stretches: dict[Cell, Stretch] = field(default_factory=dict)

    def stretch(self, start: Cell) -> Stretch:
        if start not in self.stretches:
            if len(self.stretches) >= MOST_STRETCHES_KEPT:
                self.stretches.clear()
            trails = self.layout.trails(start)
            handles = [
                (variant, cell)
                for variant in self.present
                for cell in self._cells_to_try(variant, trails, start)
            ]
            self.stretches[start] = Stretch(trails, handles)
        return self.stretches[start]

    def _cells_to_try(self, variant: Variant, trails: Trails, here: Cell) -> list[Cell]:
        """A trigger's cells may each open onto different ground; of anything else, one will do."""
        cells = list(dict.fromkeys(cell for _, cell in self.layout.approaches(variant, trails)))
        cells.sort(key=lambda cell: distance(here, cell))
        return cells if variant.is_stepped_on and not variant.to else cells[:1]


class Glance(Outlook):
    """An outlook that remembers, and so is good only until the next command."""

    def __init__(self, now: Outlook, charts: dict[str, Chart]) -> None:
        super().__init__(now.story, now.progress, now.party)
        self._charts = charts
        self._up_to_date: set[str] = set()
        self._arrivals: dict[tuple[str, int], Position | None] = {}
        #: By conversation, whether any way through it would change something.
        self.promise: dict[str, bool] = {}

    def chart(self, where: Map) -> Chart:
        if where.id not in self._up_to_date:
            self._up_to_date.add(where.id)
            present, known = self.present(where), self._charts.get(where.id)
            if known is None or known.present != present:
                self._charts[where.id] = Chart(present, Layout.of(where, present))
        return self._charts[where.id]

    def layout(self, where: Map) -> Layout:
        return self.chart(where).layout

    def arrival(self, spot: str, lane: int = 0) -> Position | None:
        if (spot, lane) not in self._arrivals:
            self._arrivals[spot, lane] = super().arrival(spot, lane)
        return self._arrivals[spot, lane]
