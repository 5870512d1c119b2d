"""The whole draft to and from a folder, and from there into the shipped defaults."""

import pytest
from django.core.management import CommandError, call_command

from games.packs.defaults import load_defaults
from games.packs.models import Pack
from games.packs.sections import all_sections
from games.pokerpg.content.models import Item, Mission, SpeciesSheet
from tests.content_editor.drafting import potion_price, price_potion

pytestmark = pytest.mark.django_db

ITEMS = "pokerpg.items/items.yaml"
AWKWARD = 'no: "sim" # 007\r\n  - null \u2028é\n'


def draft():
    return {section.name: section.compile() for section in all_sections()}


def files(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*.yaml")}


def test_an_export_brings_the_draft_back_whole_and_exports_the_same_again(tmp_path, first_route):
    Item.objects.filter(id="potion").update(name="007", description=AWKWARD)
    SpeciesSheet.objects.filter(id="eevee").update(capture_rate=9, imported=None)
    call_command("export_content", "--to", tmp_path / "first")
    before, packs = draft(), Pack.objects.count()

    price_potion(1)
    first_route.encounters.all().delete()
    SpeciesSheet.objects.update(capture_rate=None)
    Mission.objects.create(id="sobra", name="Sobra", goal="wins", target=1)
    call_command("import_content", tmp_path / "first", "--dry-run")
    assert Mission.objects.filter(id="sobra").exists()
    call_command("import_content", tmp_path / "first")
    assert draft() == before
    assert Pack.objects.count() == packs + 1

    call_command("export_content", "--to", tmp_path / "second")
    assert files(tmp_path / "second") == files(tmp_path / "first")
    assert not list(tmp_path.rglob("imported.yaml"))


def test_an_export_becomes_the_defaults_of_the_next_start(tmp_path, settings):
    settings.EXPORTED_DEFAULTS = tmp_path
    price_potion(321)
    call_command("export_content", "--as-defaults")
    assert [str(path) for path in files(tmp_path)] == [ITEMS]
    price_potion(200)
    load_defaults()
    assert (Item.objects.get(id="potion").price, potion_price()) == (321, 321)


def test_a_faulty_folder_is_refused_with_its_cause_and_changes_nothing(tmp_path):
    call_command("export_content", "--to", tmp_path / "all")
    good, before = (tmp_path / "all" / ITEMS).read_text(), draft()
    (file := tmp_path / "one" / ITEMS).parent.mkdir(parents=True)
    for old, new, complaint in [
        ("format: 1", "format: 99", "versão mais nova"),
        ("rows:", "linhas:", "precisa de “format” e de “rows”"),
        ("  ether:", "  potion:", "“potion” se repete"),
        ("price: 200\n", "price: [\n", "não deu para ler"),
        ("price: 200\n", "price: caro\n", "o campo “price” falta ou não é válido"),
        ("price: 200\n", "price: 2\n    peso: 3\n", "o campo “peso” falta, não existe"),
        ("  potion:", "  outra:", "depende do que mudaria"),
    ]:
        file.write_text(good.replace(old, new, 1))
        with pytest.raises(CommandError, match=complaint):
            call_command("import_content", tmp_path / "one")
    assert draft() == before
