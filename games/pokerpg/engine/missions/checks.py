"""Checks that every mission can be completed, and says in Portuguese what stands in its way."""

from collections.abc import Iterator

from games.pokerpg.engine import growth
from games.pokerpg.engine.content import Content, Region, Route
from games.pokerpg.engine.dex.species import SPECIES
from games.pokerpg.engine.figures import Growth
from games.pokerpg.engine.journey.modes import STARTING_LEVELS
from games.pokerpg.engine.missions.book import Task, book_of, chain_above
from games.pokerpg.engine.missions.effort import expected_xp, level_after
from games.pokerpg.engine.missions.mission import ROUTE_GOALS, Goal, Mission
from games.pokerpg.engine.pokemon import MAX_LEVEL
from games.pokerpg.engine.spawns import exhaustion_level, spawn_table
from games.pokerpg.engine.validation import Flaw, Subject, check_world, elusive_flaws, species_flaw

MOST_SPECIES = 2
TARGETS = range(1, 1_000_001)
REWARD_QUANTITIES = range(1, 100)


def check_missions(content: Content) -> Iterator[Flaw]:
    found = [
        (mission, *fault)
        for mission in content.missions
        if not mission.is_retired
        for fault in (*shape_flaws(mission), *_link_flaws(content, mission))
    ]
    # The pace is worked out from missions and routes, so both must make sense first.
    if not found and not any(check_world(content)):
        for region in content.regions:
            found += list(_place_flaws(content, region)) or _pace_flaws(content, region)
    for mission, field, text in found:
        yield Flaw(Subject.MISSION, mission.id, mission.name, text, field)


def shape_flaws(mission: Mission) -> Iterator[tuple[str, str]]:
    """What is wrong with a mission taken alone, and in which field."""
    goal, target = mission.goal, mission.target
    if goal in ROUTE_GOALS and not mission.route:
        yield "route", "Este objetivo precisa de uma rota."
    if goal not in ROUTE_GOALS and mission.route:
        yield "route", "Este objetivo vale em qualquer mapa: deixe a rota em branco."
    if goal not in ROUTE_GOALS and target is None:
        yield "target", "Diga quanto a missão pede."
    if goal in (Goal.ALPHA, Goal.LEGENDARIES) and target is not None:
        yield "target", "Basta uma vitória: deixe a quantidade em branco."
    most = MAX_LEVEL if goal is Goal.LEVEL else TARGETS[-1]
    if target is not None and not 1 <= target <= most:
        yield "target", f"A quantidade precisa ficar entre 1 e {most}."
    if goal is not Goal.SPECIES and mission.species:
        yield "species", "Só uma missão de espécie leva espécies."
    count = len(mission.species)
    if goal is Goal.SPECIES and not 1 <= count == len(set(mission.species)) <= MOST_SPECIES:
        yield "species", "Escolha uma espécie, ou duas diferentes."
    yield from (("species", flaw) for key in mission.species if (flaw := species_flaw(key)))
    if mission.reward_quantity not in REWARD_QUANTITIES or mission.reward_money < 0:
        yield "reward_quantity", "O prêmio precisa ser positivo, e de até 99 itens."


def _link_flaws(content: Content, mission: Mission) -> Iterator[tuple[str, str]]:
    if mission.reward_item:
        item = content.item_by_id.get(mission.reward_item)
        if item is None or item.is_retired:
            yield "reward_item", f"O prêmio “{mission.reward_item}” não existe ou está aposentado."
    chain = chain_above(content, mission)
    if mission.id in chain:
        yield "after", "A corrente dá uma volta: a missão acaba esperando por ela mesma."
    earlier = content.mission_by_id.get(mission.after or "")
    if mission.after and earlier is None:
        yield "after", f"Vem depois de “{mission.after}”, que não existe."
    home = earlier and _region_of(content, earlier)
    is_in_play = mission.route is None or _region_of(content, mission)
    if earlier and home and is_in_play and home is not _region_of(content, mission):
        yield "after", f"Vem depois de “{earlier.name}”, que só existe em {home.name}."


def _region_of(content: Content, mission: Mission) -> Region | None:
    return next((each for each in content.regions if each.route(mission.route or "")), None)


def _tasks_on(content: Content, region: Region, route: Route) -> list[Task]:
    return [task for task in book_of(content, region.id).values() if task.mission.route == route.id]


def _place_flaws(content: Content, region: Region) -> Iterator[tuple[Mission, str, str]]:
    for route in region.routes:
        living = {spawn.species for spawn in spawn_table(content, region, route)}
        for mission in (task.mission for task in _tasks_on(content, region, route)):
            yield from ((mission, "species", fault) for fault in elusive_flaws(mission.species))
            for key in mission.species:
                if key not in living:
                    fault = f"{SPECIES[key].name} não mora na rota {route.name}."
                    yield mission, "species", f"{fault} Troque a espécie da missão, ou aposente-a."
            if mission.goal is Goal.ALPHA and not route.alpha:
                yield mission, "route", f"A rota {route.name} não tem Alfa."
            if mission.goal is Goal.LEGENDARIES and not route.legendaries:
                yield mission, "route", f"A rota {route.name} não tem lendários."


def _pace_flaws(content: Content, region: Region) -> list[tuple[Mission, str, str]]:
    """Walks the map in order, doing every mission, on each growth curve at once."""
    flaws = []
    earned = {curve: growth.total_xp(curve, STARTING_LEVELS[0]) for curve in Growth}
    for route in region.routes:
        limit = exhaustion_level(route)
        earned = {c: max(xp, growth.total_xp(c, route.unlock_level)) for c, xp in earned.items()}
        for task in _tasks_on(content, region, route):
            xp = _xp_of(content, region, route, task)
            level = max(level_after(curve, before + xp) for curve, before in earned.items())
            can_be_lost = task.mission.goal is Goal.SPECIES and limit < MAX_LEVEL
            late = _late_start(content, region, route, task)
            reason = late or _overrun(level, limit)
            if can_be_lost and reason:
                flaws.append((task.mission, "after" if late else "target", reason))
            else:
                earned = {curve: before + xp for curve, before in earned.items()}
    return flaws


def _xp_of(content: Content, region: Region, route: Route, task: Task) -> int:
    if task.mission.goal is Goal.SPECIES:
        return expected_xp(content, region, route, task.needs)
    guardians = (route.alpha,) if task.mission.goal is Goal.ALPHA else route.legendaries
    return sum(
        growth.xp_for_beating(content.figures_of(SPECIES[each.species]).base_xp, each.level)
        for each in guardians
        if each
    )


def _overrun(level: int, limit: int) -> str | None:
    if level <= limit:
        return None
    return (
        f"Quem faz as missões em ordem termina esta perto do nível {level}, e no Roguelike a rota "
        f"se esgota depois do {limit}. Peça menos, ou torne a espécie mais comum."
    )


def _late_start(content: Content, region: Region, route: Route, task: Task) -> str | None:
    """The walk knows when a route's missions get done, and cannot tell that of a global one."""
    earlier = {each.id for each in region.routes[: region.number_of(route)]}
    book = book_of(content, region.id)
    for link in (book[key].mission for key in chain_above(content, task.mission) if key in book):
        if link.route not in earlier:
            return f"Espera por “{link.name}”, que pode sair só depois de a rota se esgotar."
    return None
