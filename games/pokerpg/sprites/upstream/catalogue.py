"""Where PokéAPI keeps each picture and cry."""

import csv
import re
from dataclasses import dataclass

from games.pokerpg.engine.dex.species import SPECIES, Species
from games.pokerpg.sprites.portrait import Portrait, Style, View

SPRITES = "sprites/master/sprites/pokemon"
CRIES = "cries/main/cries/pokemon/latest"
STYLE_FOLDERS = {Style.CLASSIC: "", Style.HOME: "/other/home", Style.ANIMATED: "/other/showdown"}

#: Forms whose PokéAPI name neither starts with our id nor is the start of it.
OTHER_NAMES = {
    "greninjabond": "greninjabattlebond",
    "maushold": "mausholdfamilyofthree",
    "mausholdfour": "mausholdfamilyoffour",
    "minior": "miniorred",
    "miniormeteor": "miniorredmeteor",
    "rockruffdusk": "rockruffowntempo",
}


@dataclass(frozen=True, slots=True)
class Remote:
    """A file of PokéAPI's. `name` is our species id, since a form's own number is found later."""

    folder: str
    name: str
    extension: str


#: PokéAPI's tables, at a pinned commit.
CSV_FOLDER = "pokeapi/bbef3d99ddfa8277f726414c89b471267aef8a8e/data/v2/csv"
#: The table that numbers every form.
FORM_TABLE = Remote(CSV_FOLDER, "pokemon", "csv")


def sprite_at(portrait: Portrait) -> Remote:
    folder = SPRITES + STYLE_FOLDERS[portrait.style]
    folder += "/back" if portrait.view is View.BACK else ""
    folder += "/shiny" if portrait.is_shiny else ""
    return Remote(folder, portrait.species.id, "gif" if portrait.style is Style.ANIMATED else "png")


def cries_at(species: Species) -> list[Remote]:
    """A form with no cry of its own sounds like its species."""
    return [Remote(CRIES, name, "ogg") for name in dict.fromkeys((species.id, species.base))]


def needs_form_table(species: Species) -> bool:
    return species.form is not None or species.id in OTHER_NAMES


def form_file_name(species: Species, form_table: str) -> str:
    """A form's number, or for one that PokéAPI counts as a mere look, a name like 493-fire."""
    rows = [
        row
        for row in csv.DictReader(form_table.splitlines())
        if row["species_id"] == str(species.number)
    ]
    numbers = {re.sub("[^a-z0-9]", "", row["identifier"]): row["id"] for row in rows}
    wanted = OTHER_NAMES.get(species.id, species.id)
    if wanted in numbers:
        return numbers[wanted]
    for name, number in numbers.items():
        if name not in SPECIES and (name.startswith(wanted) or wanted.startswith(name)):
            return number
    look = (species.form or "").lower().replace("pokeball", "poke-ball")
    return f"{species.number}-{look}"
