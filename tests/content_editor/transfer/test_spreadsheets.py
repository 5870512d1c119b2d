"""Tables to and from CSV and XLSX, as people save them."""

import csv
import io
import random
import zipfile

import pytest
from django.contrib.admin.models import LogEntry
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError, call_command
from openpyxl import Workbook, load_workbook

from content_editor.spreadsheets.actions import plan_import
from content_editor.spreadsheets.catalogue import SHEETS
from content_editor.spreadsheets.grids import WRITERS, FaultySheetError
from games.pokerpg.content import tables
from games.pokerpg.content.models import Item, Mission
from tests.content_editor.drafting import potion_price, price_potion

pytestmark = pytest.mark.django_db

PRICES = "código;nome;preço (₽)\npotion;Poção da Vó;1200\nether;Éter Bom;0\n"
ROUTE = "kanto-capinzal-do-primeiro-passo"
IMPORT_ITEMS = "/admin/planilhas/items/"


def changes(table, data):
    data = data.encode() if isinstance(data, str) else data
    edits = plan_import(SHEETS[table], data).edits
    return {edit.key: {name: edit.row[name] for name in edit.changed_fields} for edit in edits}


def faults(table, data):
    with pytest.raises(FaultySheetError) as refusal:
        changes(table, data)
    return [str(fault) for fault in refusal.value.faults]


def workbook(*tabs):
    book = Workbook()
    for lines in tabs:
        tab = book.create_sheet()
        for line in lines:
            tab.append(line)
    book.save(stream := io.BytesIO())
    return stream.getvalue()


def exported(table, extension):
    return WRITERS[extension](SHEETS[table].title, SHEETS[table].export())


@pytest.mark.parametrize("extension", WRITERS)
@pytest.mark.parametrize("table", SHEETS)
def test_an_export_reads_back_as_no_change(table, extension):
    Item.objects.filter(id="potion").update(name="'=1+1", description='Cura; "muito",\r\nmesmo ')
    assert changes(table, exported(table, extension)) == {}


AS_PEOPLE_SAVE_IT = {
    "clean": PRICES,
    "commas": PRICES.replace(";", ","),
    "tabs in UTF-16": PRICES.replace(";", "\t").encode("utf-16"),
    "Windows-1252": PRICES.replace("\n", "\r\n").encode("cp1252", errors="replace"),
    "byte order mark": PRICES.encode("utf-8-sig"),
    "decimal commas": PRICES.replace("1200", "1.200,00").replace(";0", ";0,0"),
    "currency": PRICES.replace("1200", "R$ 1.200"),
    "title and empty lines": "Preços de natal;;\n\n;;\n" + PRICES.replace("\n", "\n;;\n"),
    "letter case": PRICES.replace("código;nome;preço", "CODIGO; Nome ;PREÇO").replace("pot", "POT"),
    "items by name": PRICES.replace("potion", "poção"),
    "a column of notes": PRICES.replace("\n", ";obs\n"),
    "workbook": workbook(
        [["Leia-me"]],
        [
            ["Preços"],
            [],
            [None, "Código", "Nome", "Preço"],
            [None, "potion", "Poção da Vó", 1200.0],
            [None, "ether", "Éter Bom", "0"],
        ],
    ),
}


@pytest.mark.parametrize("form", AS_PEOPLE_SAVE_IT)
def test_a_sheet_means_the_same_however_it_was_saved(form):
    assert changes("items", AS_PEOPLE_SAVE_IT[form]) == {
        "potion": {"name": "Poção da Vó", "price": 1200},
        "ether": {"name": "Éter Bom", "price": 0},
    }


@pytest.mark.parametrize(
    ("data", "complaint"),
    [
        ("código;preço\npotion;12,5", "Linha 2: coluna “preço (₽)”: “12,5” não é um número"),
        ("código;preço\n\npotion;1,200", "Linha 3: coluna “preço (₽)”: “1,200” pode ser lido"),
        ("código;preço\npotion;-1", "Linha 2: coluna “preço (₽)”: Certifique-se"),
        ("código;preço\npotion;", "Linha 2: coluna “preço (₽)”: Este campo é obrigatório"),
        ("código;preço\n;3", "Linha 2: coluna “código”: está vazia"),
        ("código,preço\npotion,1,5", "Linha 2: há mais valores do que colunas"),
        ("código;nome;preço\npotion;Poção", "Linha 2: a linha acaba antes da coluna “preço"),
        ('código;nome\npotion;"Poção\nether;Éter', "Linha 2: há aspas que não fecham"),
        ("código;preço\npotion;1\nPoção;2", "Linha 3: “Poção” já apareceu na linha 2"),
        ("código;preço\npotoin;1", "Linha 2: “potoin” não existe no rascunho"),
        ("código;aposentado\npotion;talvez", "“talvez” não é “sim” nem “não”"),
        ("código;preço;Preço\npotion;1;2", "Linha 1: a coluna “preço (₽)” aparece duas vezes"),
        ("código;valor\npotion;1", "Linha 1: o cabeçalho precisa de mais alguma"),
        ("código;preço\n", "Linha 1: não há nada abaixo do cabeçalho"),
        ("potion;1", "Não achei o cabeçalho"),
        (b"\x89PNG\0\0", "Não deu para ler o arquivo"),
        (b"PK\x03\x04 cut short", "Não deu para ler o arquivo"),
        (b"a" * 2_000_000, "O arquivo passa de 1 MB"),
        (workbook([["código", "preço"], ["potion", 1.234]]), "“1,2340” não é um número"),
        (workbook([["código", "preço"], ["potion", "=1+1"]]), "a célula B2 tem uma fórmula"),
        (workbook(*[[["código", "preço"], ["potion", 1]]] * 2), "Mais de uma aba"),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) else "file",
)
def test_a_fault_is_told_with_its_line_and_cause(data, complaint):
    (fault,) = faults("items", data)
    assert complaint in fault


def test_an_item_that_the_engine_lacks_is_not_created():
    sheet = "código;nome;descrição;categoria;preço\nbolo;Bolo;De fubá.;healing;10"
    assert [fault[:8] for fault in faults("items", sheet)] == ["Linha 2:"]


def test_a_workbook_that_swells_when_unzipped_is_refused():
    with zipfile.ZipFile(stream := io.BytesIO(exported("items", "xlsx")), "a", 8) as archive:
        archive.writestr("padding", bytes(40 * 2**20))
    assert faults("items", stream.getvalue()) == [
        "Não deu para ler o arquivo. Salve-o como CSV ou XLSX."
    ]


def test_damaged_files_are_read_or_refused_and_never_crash():
    dice, outcomes = random.Random(8), set()
    for table in SHEETS:
        start = b"\n".join(exported(table, "csv").split(b"\n")[:3])
        for _ in range(12):
            data = bytearray(start)
            for _ in range(3):
                data[dice.randrange(len(data))] = dice.choice(b';,"\n9-a \xe7')
            try:
                outcomes.add(type(changes(table, bytes(data))))
            except FaultySheetError:
                outcomes.add(FaultySheetError)
    assert FaultySheetError in outcomes


def test_a_route_gets_just_the_encounters_of_the_sheet_by_name_or_number():
    before = tables.ROUTES.read()[ROUTE]
    kept = "".join(f"{ROUTE};morador;{each['species']};;\n" for each in before["residents"][:-1])
    sheet = (
        f"rota;papel;espécie;peso;nível\n{kept}"
        "Capinzal do Primeiro Passo;MORADOR;#025;3;\n"
        f"{ROUTE};morador;Vulpix de Alola;;\n{ROUTE};morador;farfetch'd;1,0;\n"
        f"{ROUTE};alfa;Nidoran♂;;11\n"
    )
    newcomers = [("pikachu", 3), ("vulpixalola", None), ("farfetchd", 1)]
    assert changes("encounters", sheet) == {
        ROUTE: {
            "residents": before["residents"][:-1]
            + [{"species": species, "weight": weight} for species, weight in newcomers],
            "alpha": {"species": "nidoranm", "level": 11},
        }
    }


def test_every_faulty_encounter_is_listed():
    lines = ["morador;Pikachuu;;", "morador;25;;7", "alfa;19;;", "alfa;20;;9", "morador;2000;;"]
    sheet = "rota;papel;espécie;peso;nível\n" + "".join(f"{ROUTE};{line}\n" for line in lines)
    assert faults("encounters", sheet) == [
        "Linha 2: coluna “espécie”: não conheço “Pikachuu”. Seria “Pikachu”?",
        "Linha 3: coluna “nível”: não vale para morador. Deixe em branco.",
        "Linha 4: coluna “nível”: Este campo é obrigatório.",
        "Linha 5: a rota já tem um Alfa, na linha 4.",
        "Linha 6: coluna “espécie”: não conheço “2000”.",
    ]


def test_new_missions_may_follow_one_another(tmp_path):
    file = tmp_path / "missões.csv"
    file.write_text(
        "código;nome;texto;objetivo;quantidade;depois de;item;espécies;rota\n"
        f"segunda;Segunda;Mais uma.;alpha;;primeira;Poção;;{ROUTE}\n"
        f"primeira;Primeira;Uma só.;species;2;;ether;Pidgey, 19;{ROUTE}\n"
    )
    call_command("import_content", "--table", "missions", file)
    second = Mission.objects.get(id="segunda")
    assert (second.reward_item_id, second.after.species) == ("potion", ["pidgey", "rattata"])


def test_exported_text_is_never_a_formula():
    texts = ["=1+1", "+A1", "-A1", "@SUM(A1)"]
    for item, text in zip(Item.objects.all(), texts, strict=False):
        Item.objects.filter(id=item.id).update(name=text)
    lines = list(csv.reader(io.StringIO(exported("items", "csv").decode()), delimiter=";"))
    assert [line[1] for line in lines[1:5]] == [f"'{text}" for text in texts]
    cells = load_workbook(io.BytesIO(exported("items", "xlsx"))).active["B"][1:5]
    assert [(cell.value, cell.data_type) for cell in cells] == [(text, "s") for text in texts]


def test_the_commands_export_rehearse_and_import_all_or_nothing(tmp_path, capsys):
    file = tmp_path / "itens.csv"
    call_command("export_content", "--table", "items", "--to", file)
    price_potion(7)
    call_command("import_content", "--table", "items", file, "--dry-run")
    assert "[-7] → [+200]" in capsys.readouterr().out
    good = file.read_bytes()
    file.write_bytes(good.replace(b";600;", b";caro;", 1))
    with pytest.raises(CommandError, match="Linha 3"):
        call_command("import_content", "--table", "items", file)
    assert Item.objects.get(id="potion").price == 7
    file.write_bytes(good)
    call_command("import_content", "--table", "items", file)
    assert Item.objects.get(id="potion").price == 200


def preview(client):
    page = client.post(IMPORT_ITEMS, {"upload": SimpleUploadedFile("a.csv", PRICES.encode())})
    return {"file": page.context["file"], "fingerprint": page.context["plan"].fingerprint}


def test_the_admin_imports_what_it_previewed_and_asks_again_if_the_draft_moved(client, staff):
    client.force_login(editor := staff("change_item"))
    form = preview(client)
    price_potion(7)
    assert "O rascunho mudou desde a prévia" in client.post(IMPORT_ITEMS, form).text
    assert Item.objects.get(id="ether").price != 0
    assert client.post(IMPORT_ITEMS, preview(client)).status_code == 302
    assert (Item.objects.get(id="potion").price, potion_price()) == (1200, 200)
    history = LogEntry.objects.filter(user=editor).values_list("object_id", flat=True)
    assert set(history) == {"potion", "ether"}


def test_exporting_and_importing_take_their_permissions(client, staff):
    export = "/admin/planilhas/items.xlsx"
    assert client.get(export).status_code == 302
    client.force_login(staff("view_route"))
    assert client.get(export).status_code == 403
    client.force_login(staff("view_item"))
    assert client.get(export).status_code == 200
    assert client.post(IMPORT_ITEMS, {"file": ""}).status_code == 403
