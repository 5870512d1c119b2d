"""PokéRPG's sections of a pack, and their assembly into the engine's content."""

from collections.abc import Callable, Iterable, Iterator

from games.packs.editions import Edition
from games.packs.sections import Notice, Problem, Section
from games.pokerpg.content import records, shipped, tables
from games.pokerpg.engine import validation
from games.pokerpg.engine.bosses.checks import check_bosses
from games.pokerpg.engine.career.checks import check_badges
from games.pokerpg.engine.content import Content
from games.pokerpg.engine.dex.species import SPECIES
from games.pokerpg.engine.missions.checks import check_missions
from games.pokerpg.engine.validation import Flaw, Subject
from games.pokerpg.saga.section import story_section

TABLE_OF = {
    Subject.REGION: tables.REGIONS,
    Subject.ROUTE: tables.ROUTES,
    Subject.ITEM: tables.ITEMS,
    Subject.MISSION: tables.MISSIONS,
    Subject.BADGE: tables.BADGES,
    Subject.BOSS: tables.BOSSES,
    Subject.SPECIES: tables.ADJUSTED,
}


def assemble(edition: Edition) -> Content:
    return Content(
        regions=edition.load(WORLD),
        items=edition.load(ITEMS),
        missions=edition.load(MISSIONS),
        badges=edition.load(BADGES),
        bosses=edition.load(BOSSES),
        figures=edition.load(FIGURES),
        story=edition.load(SAGA),
    )


def _checked_by(
    check: Callable[[Content], Iterable[Flaw]],
) -> Callable[[Edition], Iterator[Problem]]:
    def validate(edition: Edition) -> Iterator[Problem]:
        for flaw in check(edition.derive(assemble)):
            if flaw.id:
                table = TABLE_OF[flaw.subject]
                yield table.problem(flaw.id, flaw.message, row=flaw.row, field=flaw.field)
            else:
                yield Problem(row=flaw.row, message=flaw.message)

    return validate


def _count_routes(edition: Edition) -> dict[str, int]:
    return {"routes": sum(len(region.routes) for region in edition.derive(assemble).regions)}


def _count_missions(edition: Edition) -> dict[str, int]:
    content = edition.derive(assemble)
    routes = {None, *(route.id for region in content.regions for route in region.routes)}
    return {"missions": sum(m.route in routes and not m.is_retired for m in content.missions)}


def _count_badges(edition: Edition) -> dict[str, int]:
    return {"badges": sum(not badge.is_retired for badge in edition.load(BADGES))}


def _count_bosses(edition: Edition) -> dict[str, int]:
    return {"bosses": sum(not boss.is_retired for boss in edition.load(BOSSES))}


def _warn_of_estimates(edition: Edition) -> Iterator[Notice]:
    if estimated := len(SPECIES.keys() - edition.records(FIGURES)[tables.IMPORTED.name].keys()):
        whose = "das espécies" if estimated == len(SPECIES) else f"de {estimated} espécies e formas"
        yield Notice(
            summary=f"Os números {whose} são estimados.",
            advice="Para usar os valores reais de captura, crescimento, XP, EVs e ovos, rode "
            "“manage.py import_pokeapi” com internet, ou “manage.py import_pokeapi --from PASTA” "
            "com os arquivos CSV da PokéAPI.",
        )


WORLD = Section(
    name="pokerpg.world",
    title="PokéRPG: regiões e rotas",
    tables=(tables.REGIONS, tables.ROUTES),
    load=records.regions_from,
    validate=_checked_by(validation.check_world),
    count=_count_routes,
    defaults=shipped.default_world,
)
ITEMS = Section(
    name="pokerpg.items",
    title="PokéRPG: itens",
    tables=(tables.ITEMS,),
    load=records.items_from,
    validate=_checked_by(validation.check_items),
    defaults=shipped.default_items,
)
MISSIONS = Section(
    name="pokerpg.missions",
    title="PokéRPG: missões",
    tables=(tables.MISSIONS,),
    load=records.missions_from,
    validate=_checked_by(check_missions),
    count=_count_missions,
    defaults=shipped.default_missions,
)
BOSSES = Section(
    name="pokerpg.bosses",
    title="PokéRPG: chefes da semana",
    tables=(tables.BOSSES,),
    load=records.bosses_from,
    validate=_checked_by(check_bosses),
    count=_count_bosses,
    defaults=shipped.default_bosses,
)
BADGES = Section(
    name="pokerpg.badges",
    title="PokéRPG: badges",
    tables=(tables.BADGES,),
    load=records.badges_from,
    validate=_checked_by(check_badges),
    count=_count_badges,
    defaults=shipped.default_badges,
)
FIGURES = Section(
    name="pokerpg.figures",
    title="PokéRPG: números das espécies",
    tables=(tables.IMPORTED, tables.ADJUSTED),
    load=records.figures_from,
    validate=_checked_by(validation.check_figures),
    notices=_warn_of_estimates,
)
SAGA = story_section(lambda edition: edition.derive(assemble))
ALL = (WORLD, ITEMS, MISSIONS, BOSSES, BADGES, FIGURES, SAGA)
