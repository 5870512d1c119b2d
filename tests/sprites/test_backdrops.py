"""The engine's biomes and the scenery drawn for them agree."""

import re
from xml.etree import ElementTree

import pytest

from games.pokerpg.engine.content import Biome


@pytest.mark.parametrize("biome", Biome)
def test_every_biome_has_a_whole_scene_and_platform_colours(settings, biome):
    folder = settings.BASE_DIR / "static/src/pokerpg/backdrops"
    rule = re.search(rf'"{biome}"\] {{(.*?)}}', (folder / "biomes.css").read_text(), re.DOTALL)[1]
    assert "--biome-platform:" in rule
    assert "--biome-platform-edge:" in rule

    scene, weather = re.findall(r'url\("(.*?)"\)', rule)
    assert scene == f"./scenes/{biome}.svg"
    for file in (scene, weather):
        drawing = (folder / file).read_text()
        defined = {element.get("id") for element in ElementTree.fromstring(drawing).iter()}
        assert set(re.findall(r'(?:href="|url\()#([\w-]+)', drawing)) <= defined
