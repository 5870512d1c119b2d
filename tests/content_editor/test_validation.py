"""Each way to break the default content is found, on the right row."""

from dataclasses import replace

import pytest

from games.pokerpg.content.shipped import default_content
from games.pokerpg.engine.content import Guardian, Resident, RouteKind
from games.pokerpg.engine.dex.species import SPECIES
from games.pokerpg.engine.figures import estimate_figures
from games.pokerpg.engine.validation import check

CONTENT = default_content()
KANTO = CONTENT.regions[0]
FIRST, SECOND, THIRD, NINTH, FINAL, SANCTUARY = (KANTO.routes[n] for n in (0, 1, 2, 8, 9, 10))
BIRDS = tuple(Guardian(key, 68) for key in ("articuno", "zapdos", "moltres", "lugia", "hooh"))


def with_region(**fields):
    return replace(CONTENT, regions=(replace(KANTO, **fields), *CONTENT.regions[1:]))


def with_route(route, **fields):
    changed = replace(route, **fields)
    return with_region(routes=tuple(changed if each is route else each for each in KANTO.routes))


def living(*species):
    return {"residents": tuple(Resident(key) for key in species)}


def test_the_defaults_are_clean():
    assert check(CONTENT) == []


@pytest.mark.parametrize(
    ("route", "fields", "message"),
    [
        (FIRST, living("agumon"), "“agumon” não existe"),
        (FIRST, living("gengarmega"), "só existe durante a batalha"),
        (FIRST, living("ditto", "ditto"), "Ditto aparece 2 vezes"),
        (FIRST, living(), "nenhum morador"),
        (FIRST, living("charmeleon"), "linha de um inicial"),
        (FIRST, living("typhlosionhisui"), "linha de um inicial"),
        (FIRST, living("mew"), "é mítico"),
        (FIRST, {"residents": (Resident("ditto", 0),)}, "peso de Ditto"),
        (FIRST, {"alpha": Guardian("venusaur", 10)}, "linha de um inicial"),
        (FIRST, {"alpha": Guardian("ditto", 101)}, "nível de Ditto"),
        (FIRST, {"min_level": 7}, "passa do máximo"),
        (FIRST, {"min_level": 0}, "entre 1 e 100"),
        (FIRST, {"herd_percent": 101}, "chance de bando"),
        (FIRST, {"unlock_level": 2}, "precisa abrir no nível 1"),
        (THIRD, {"unlock_level": 2}, "antes da anterior"),
        (SECOND, {"unlock_level": 22}, "se esgotam depois do 21"),
        (FIRST, {"mythicals": ("mew",)}, "duas últimas rotas"),
        (NINTH, {"mythicals": ("ditto",)}, "Ditto não é mítico"),
        (NINTH, {"legendaries": BIRDS[:1]}, "Só a rota final"),
        (FINAL, {"legendaries": ()}, "entre 1 e 4, e está em 0"),
        (FINAL, {"legendaries": BIRDS}, "entre 1 e 4, e está em 5"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_routes_flaw_is_blamed_on_it(route, fields, message):
    flaw = check(with_route(route, **fields))[0]
    assert (flaw.id, flaw.row) == (route.id, f"Rota {route.name} (Kanto)")
    assert message in flaw.message


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (with_region(starters=()), "pelo menos um inicial"),
        (with_region(starters=("agumon",)), "não existe"),
        (with_region(generation=2), "já é da geração 2"),
        (with_region(routes=()), "uma rota final, e tem 0"),
        (with_region(routes=KANTO.routes[:-1]), "um Santuário, e tem 0"),
        (with_region(routes=(SANCTUARY, *KANTO.routes[:-1])), "por último o Santuário"),
        (with_route(NINTH, kind=RouteKind.FINAL), "uma rota final, e tem 2"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_regions_flaw_is_blamed_on_it(content, message):
    flaw = check(content)[0]
    assert flaw.id == "kanto"
    assert message in flaw.message


def test_pikachu_and_eevee_may_be_starters_and_still_live_in_the_wild():
    assert check(with_region(starters=("pikachu", "eevee"))) == []


def test_starters_may_live_in_the_sanctuary():
    assert check(with_route(SANCTUARY, **living("charmander", "mew"))) == []


def test_a_figure_out_of_range_is_blamed_on_its_species():
    figures = replace(estimate_figures(SPECIES["ditto"]), capture_rate=0)
    (flaw,) = check(replace(CONTENT, figures={"ditto": figures}))
    assert flaw.row == "Espécie Ditto"


def test_an_item_with_no_effect_in_code_must_be_retired():
    tea = replace(CONTENT.items[0], id="tea", name="Chá")
    (flaw,) = check(replace(CONTENT, items=(tea,)))
    assert flaw.row == "Item Chá"
    assert "não tem efeito" in flaw.message
    assert check(replace(CONTENT, items=(replace(tea, is_retired=True),))) == []
