"""Every theme and effect, rendered by Chromium with no speaker, and measured."""

import subprocess
from itertools import combinations

import pytest

from tests.support.server import ROOT

SECONDS_OF_EACH_THEME = 4
#: Two sounds whose prints agree this much could be taken for each other.
ALIKE = 0.9


@pytest.fixture(scope="module")
def studio(browser, tmp_path_factory):
    folder = tmp_path_factory.mktemp("studio")
    command = ["node", "tools/bundle-scene.mjs", "pokerpg/sound/proofs/render.ts", folder]
    subprocess.run(command, cwd=ROOT, check=True)
    page = browser.new_page()
    page.add_script_tag(path=folder / "scene.js")
    return page


def likeness(one, other):
    return sum(a * b for a, b in zip(one["print"], other["print"], strict=True))


def look_alikes(measures):
    pairs = combinations(measures, 2)
    return [(a, b) for a, b in pairs if likeness(measures[a], measures[b]) > ALIKE]


def outside(measures, figure, low, high):
    return {name: each[figure] for name, each in measures.items() if not low < each[figure] < high}


def test_themes_are_about_as_loud_as_each_other_and_none_is_like_another(studio):
    themes = {
        name: studio.evaluate(f"name => scene.theme(name, 1, {SECONDS_OF_EACH_THEME})", name)
        for name in studio.evaluate("scene.themeNames")
    }
    assert len(themes) == 22
    assert outside(themes, "loudness", -28, -24) == {}
    assert outside(themes, "peak", 0.1, 0.6) == {}
    assert look_alikes(themes) == []


def test_effects_stand_just_above_the_music_and_none_is_like_another(studio):
    sounds = {
        name: studio.evaluate("name => scene.sound(name)", name)
        for name in studio.evaluate("scene.soundNames")
    }
    assert len(sounds) == 39
    assert outside(sounds, "loudest", -25, -19) == {}
    assert outside(sounds, "peak", 0.05, 0.8) == {}
    assert look_alikes(sounds) == []


def test_the_loudest_fight_at_full_volume_does_not_clip(studio):
    assert 0.5 < studio.evaluate("scene.uproar()")["peak"] < 1


def test_one_theme_falls_and_the_next_rises_after_a_breath(studio):
    levels = studio.evaluate("scene.passage('battle')")
    steady, falling, breath, rising, after = (levels[at] for at in (39, 46, 48, 50, 62))
    assert breath < -100 < falling < steady - 10
    assert breath < rising < after - 10
    assert min(steady, after) > -35


def test_the_music_makes_way_for_a_fanfare_and_comes_back(studio):
    levels = studio.evaluate("scene.passage('fanfare')")
    assert max(levels[46:52]) < -60
    assert min(levels[30:40] + levels[80:]) > -40
