"""The missions that are in play on a map, with their automatic counts worked out."""

from dataclasses import dataclass, replace

from games.pokerpg.engine.content import Content, Region
from games.pokerpg.engine.missions.mission import Goal, Mission
from games.pokerpg.engine.spawns import spawn_table

#: The least spawn weight at which a species mission asks for each count.
KNOCKOUTS_BY_WEIGHT = ((8, 24), (5, 16), (3, 12), (2, 8), (1, 4))


@dataclass(frozen=True, slots=True)
class Need:
    count: int
    species: str | None = None


@dataclass(frozen=True, slots=True)
class Task:
    mission: Mission
    needs: tuple[Need, ...]
    #: The nearest mission up its chain that is in play, so that retiring one breaks no chain.
    after: str | None

    @property
    def terms(self) -> object:
        """All that a player counts on. Its words are free to change."""
        return replace(self.mission, name="", description=""), self.needs, self.after


def book_of(content: Content, region_id: str) -> dict[str, Task]:
    """The global missions and the region's own, by id."""
    return content.derive(_book, region_id)


def _book(content: Content, region_id: str) -> dict[str, Task]:
    region = content.region_by_id[region_id]
    in_play = {
        mission.id: mission
        for mission in content.missions
        if not mission.is_retired and (mission.route is None or region.route(mission.route))
    }
    return {
        key: Task(
            mission,
            _needs(content, region, mission),
            next((link for link in chain_above(content, mission) if link in in_play), None),
        )
        for key, mission in in_play.items()
    }


def chain_above(content: Content, mission: Mission) -> list[str]:
    """Nearest first. A chain that loops is followed once around."""
    links: list[str] = []
    link: Mission | None = mission
    while link and link.after and link.after not in links:
        links.append(link.after)
        link = content.mission_by_id.get(link.after)
    return links


def _needs(content: Content, region: Region, mission: Mission) -> tuple[Need, ...]:
    route = region.route(mission.route or "")
    if mission.goal is not Goal.SPECIES or route is None:
        return (Need(mission.target or 1),)
    weights = {spawn.species: spawn.weight for spawn in spawn_table(content, region, route)}
    return tuple(
        Need(mission.target or _automatic(weights.get(species, 1), len(mission.species)), species)
        for species in mission.species
    )


def _automatic(weight: int, sharers: int) -> int:
    return next(count for least, count in KNOCKOUTS_BY_WEIGHT if weight >= least) // sharers
