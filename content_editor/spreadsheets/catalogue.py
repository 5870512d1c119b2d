"""The tables that go to and from spreadsheets, by the name that addresses and commands use."""

from content_editor.spreadsheets.cells import ManySpecies
from content_editor.spreadsheets.encounters import EncounterSheet
from content_editor.spreadsheets.sheet import Sheet
from games.pokerpg.content import tables

ROW_BY_ROW = (
    "Cada linha muda o registro que tem aquele código, ou cria um. As linhas e as colunas que "
    "faltarem ficam como estão."
)

SHEETS = {
    "encounters": EncounterSheet(
        "Encontros",
        tables.ROUTES,
        "Cada rota citada fica exatamente com os encontros da planilha; as outras não mudam. A "
        "espécie vai por nome ou número, e o peso em branco é automático.",
    ),
    "items": Sheet("Itens", tables.ITEMS, ROW_BY_ROW),
    "missions": Sheet("Missões", tables.MISSIONS, ROW_BY_ROW, {"species": ManySpecies()}),
}
