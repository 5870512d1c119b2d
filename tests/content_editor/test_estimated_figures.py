"""The estimate is always usable, and close to the real figures."""

import os
from pathlib import Path
from statistics import mean

import pytest

from games.pokerpg.content.pokeapi.figures import read_figures
from games.pokerpg.content.pokeapi.sources import folder_source
from games.pokerpg.engine.dex.species import SPECIES
from games.pokerpg.engine.figures import estimate_figures
from games.pokerpg.engine.validation import figure_flaws

POKEAPI = Path(os.environ.get("POKEAPI_CSV", Path(__file__).parents[3] / "shared" / "pokeapi"))
#: The share of species for which each estimate is exact, at the least.
EXACT = {
    "capture_rate": 0.45,
    "growth": 0.65,
    "base_xp": 0.88,
    "ev_yield": 0.83,
    "hatch_cycles": 0.63,
}


def test_every_species_and_form_gets_valid_figures():
    for species in SPECIES.values():
        figures = estimate_figures(species)
        assert list(figure_flaws(figures)) == []
        assert 1 <= sum(figures.ev_yield) <= 3


def test_a_line_keeps_one_curve_and_gets_rarer_and_richer():
    line = [estimate_figures(stage) for stage in SPECIES["pidgeot"].lineage]
    assert len({figures.growth for figures in line}) == 1
    assert line[0].capture_rate > line[1].capture_rate > line[2].capture_rate
    assert [sum(figures.ev_yield) for figures in line] == [1, 2, 3]


@pytest.mark.parametrize("figure", EXACT)
def test_the_estimate_is_near_pokeapi(figure, real_figures):
    pairs = [
        (getattr(estimate_figures(species), figure), getattr(real_figures[key], figure))
        for key, species in SPECIES.items()
        if species.base == key
    ]
    exact = mean(guess == real for guess, real in pairs)
    print(f"\n{figure}: exact for {exact:.1%} of {len(pairs)}")
    if isinstance(pairs[0][0], int):
        print(f"mean absolute error {mean(abs(guess - real) for guess, real in pairs):.1f}")
    assert exact >= EXACT[figure]


@pytest.fixture(scope="module")
def real_figures():
    if not POKEAPI.is_dir():
        pytest.skip("PokéAPI's CSV files are not in ../shared/pokeapi or POKEAPI_CSV")
    return read_figures(folder_source(POKEAPI))
