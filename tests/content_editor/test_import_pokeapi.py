"""Importing figures. Every figure here is made up."""

import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from django.core.management import CommandError, call_command

from games.packs.actions import publish
from games.packs.models import Pack
from games.pokerpg.content.models import SpeciesSheet
from games.pokerpg.content.pokeapi.figures import read_figures
from games.pokerpg.content.pokeapi.sources import folder_source
from games.pokerpg.content.startup import prepare_figures
from games.pokerpg.engine.dex.species import SPECIES
from games.pokerpg.engine.dex.stats import Stats
from games.pokerpg.engine.figures import Growth, SpeciesFigures, estimate_figures
from tests.content_editor.drafting import potion_price, price_potion, published

pytestmark = pytest.mark.django_db

FILES = {
    "growth_rates.csv": 'id,identifier,formula\n1,slow,"a,\nb"\n5,slow-then-very-fast,c\n',
    "pokemon_species.csv": (
        "id,identifier,capture_rate,hatch_counter,growth_rate_id\n"
        "19,rattata,11,12,5\n"
        "128,tauros,21,22,1\n"
    ),
    "pokemon.csv": (
        "id,identifier,species_id,base_experience,is_default\n"
        "19,rattata,19,13,1\n"
        "128,tauros,128,23,1\n"
        "901,rattata-alola,19,,0\n"
        "902,tauros-paldea-aqua-breed,128,24,0\n"
    ),
    "pokemon_stats.csv": "pokemon_id,stat_id,effort\n"
    + "".join(
        f"{pokemon},{stat},{3 * (stat == best)}\n"
        for pokemon, best in {19: 1, 128: 2, 901: 3, 902: 6}.items()
        for stat in range(1, 7)
    ),
}
RATTATA = SpeciesFigures(
    capture_rate=11, growth=Growth.ERRATIC, base_xp=13, ev_yield=Stats(hp=3), hatch_cycles=12
)


@pytest.fixture
def folder(tmp_path):
    folder = tmp_path / "pokeapi/bbef3d99ddfa8277f726414c89b471267aef8a8e/data/v2/csv"
    folder.mkdir(parents=True)
    for name, text in FILES.items():
        (folder / name).write_text(text)
    return folder


@pytest.fixture
def upstream(folder, tmp_path, settings):
    """Serves the folder as PokéAPI's repository. The value lists the paths asked for."""
    asked = []

    class Handler(SimpleHTTPRequestHandler):
        def log_message(self, *arguments):
            asked.append(self.path)

    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=tmp_path)) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        settings.POKEAPI_FILES_URL = f"http://127.0.0.1:{server.server_port}"
        settings.UPSTREAM_ENABLED = True
        yield asked
        server.shutdown()


def run_import(folder):
    call_command("import_pokeapi", "--from", folder)


def edit(folder, file, old, new):
    (folder / file).write_text(FILES[file].replace(old, new))


def live_figures(key):
    return published().figures_of(SPECIES[key])


def start(*, first):
    if first:
        SpeciesSheet.objects.all().delete()
    said = []
    prepare_figures(said.append)
    return "\n".join(said)


def test_figures_reach_players_without_the_rest_of_the_draft(folder, capsys):
    price_potion(7)
    run_import(folder)
    assert live_figures("rattata") == RATTATA
    assert live_figures("ditto") == estimate_figures(SPECIES["ditto"])
    assert potion_price() == 200
    assert f"{len(SPECIES) - 6} espécies e formas são estimados" in capsys.readouterr().out


def test_a_form_gets_its_own_figures_or_else_its_species(folder):
    figures = read_figures(folder_source(folder))
    assert figures["taurospaldeaaqua"].ev_yield == Stats(speed=3)
    assert figures["taurospaldeablaze"] == figures["tauros"]
    assert figures["rattataalola"].ev_yield == Stats(defense=3)
    assert figures["rattataalola"].base_xp == estimate_figures(SPECIES["rattataalola"]).base_xp


def test_importing_again_makes_no_pack(folder):
    run_import(folder)
    run_import(folder)
    assert Pack.objects.count() == 2


def test_an_import_neither_overwrites_nor_publishes_an_adjustment(folder, admin_user):
    SpeciesSheet.objects.filter(id="rattata").update(capture_rate=99, ev_hp=0)
    run_import(folder)
    assert live_figures("rattata") == RATTATA
    publish(by=admin_user)
    edit(folder, "pokemon_species.csv", "11,12", "31,32")
    run_import(folder)
    rattata = live_figures("rattata")
    assert (rattata.capture_rate, rattata.ev_yield, rattata.hatch_cycles) == (99, Stats(), 32)


def test_an_adjustment_stays_on_its_own_form(admin_user):
    SpeciesSheet.objects.filter(id="rattata").update(base_xp=9)
    publish(by=admin_user)
    assert live_figures("rattata").base_xp == 9
    assert live_figures("rattataalola") == estimate_figures(SPECIES["rattataalola"])


@pytest.mark.parametrize(
    ("file", "old", "new", "complaint"),
    [
        ("pokemon_species.csv", "21,22", "x,22", "pokemon_species.csv, linha 3: “capture_rate”"),
        ("pokemon_species.csv", "21,22", "256,22", "linha 3: .* de 1 a 255, e veio “256”"),
        ("pokemon_species.csv", "22,1", "22,9", "linha 3: .* não está em growth_rates.csv"),
        ("pokemon_species.csv", "128,t", "19,t", "linha 3: o id 19 já apareceu na linha 2"),
        ("pokemon_species.csv", ",22,1\n", "", "linha 3: a linha acaba antes"),
        ("pokemon_species.csv", "21,22", "21,5,22", "linha 3: há mais valores"),
        ("pokemon_species.csv", "128,tauros,21,22,1\n", "", "pokemon.csv, linha 3: “species_id”"),
        ("pokemon.csv", "base_experience", "xp", "pokemon.csv, linha 1: falta um cabeçalho"),
        ("pokemon.csv", "23,1", "23,0", "pokemon_species.csv, linha 3: .*forma padrão"),
        ("pokemon_stats.csv", "902,6,3\n", "", "pokemon.csv, linha 5: faltam atributos"),
        ("growth_rates.csv", "slow-then", "odd", "growth_rates.csv, linha 4: a curva"),
    ],
)
def test_a_bad_file_names_its_line_and_imports_nothing(folder, file, old, new, complaint):
    edit(folder, file, old, new)
    with pytest.raises(CommandError, match=complaint):
        run_import(folder)
    assert not SpeciesSheet.objects.filter(imported__isnull=False).exists()
    assert Pack.objects.count() == 1


def test_a_missing_file_or_folder_is_named(folder):
    (folder / "pokemon.csv").unlink()
    with pytest.raises(CommandError, match=r"pokemon\.csv: o arquivo não está"):
        run_import(folder)
    with pytest.raises(CommandError, match="não é uma pasta"):
        run_import(folder / "nowhere")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_saved_by_a_spreadsheet_reads_the_same(folder, encoding):
    rows = FILES["pokemon_species.csv"].upper().replace(",", ";").replace(";11;", "; 11,0 ;")
    text = f"Espécies;;\n\n{rows};;;;\n".replace("\n", "\r\n")
    (folder / "pokemon_species.csv").write_bytes(text.encode(encoding))
    assert read_figures(folder_source(folder))["rattata"] == RATTATA


def test_without_a_folder_it_downloads_the_pinned_commit(upstream):
    call_command("import_pokeapi")
    assert live_figures("rattata") == RATTATA


def test_with_upstream_off_nothing_is_asked_for(upstream, settings):
    settings.UPSTREAM_ENABLED = False
    with pytest.raises(CommandError, match="FLIPERAMA_UPSTREAM=off"):
        call_command("import_pokeapi")
    assert "são estimados" in start(first=True)
    assert upstream == []


def test_only_the_first_start_asks_pokeapi(upstream):
    assert "importados da PokéAPI" in start(first=True)
    assert live_figures("rattata") == RATTATA
    start(first=False)
    assert len(upstream) == len(FILES)


def test_a_failed_download_leaves_estimates_and_says_how_to_mend_them(upstream, folder):
    (folder / "pokemon_stats.csv").unlink()
    said = start(first=True)
    assert "pokemon_stats.csv: não deu para baixar" in said
    assert "manage.py import_pokeapi" in said
    assert SpeciesSheet.objects.count() == len(SPECIES)
    assert published().figures == {}
