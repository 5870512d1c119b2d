"""`import_pokeapi`: replace the estimated figures with PokéAPI's."""

from argparse import ArgumentParser
from pathlib import Path

from django.core.management import BaseCommand, CommandError

from games.packs.actions import InvalidContentError
from games.packs.published import NothingPublishedError, edition_on
from games.packs.startup import require_live_pack
from games.pokerpg.content.actions import import_figures
from games.pokerpg.content.pokeapi.sheets import PokeapiError
from games.pokerpg.content.pokeapi.sources import folder_source, upstream_source
from games.pokerpg.content.sections import FIGURES


class Command(BaseCommand):
    help = (
        "Importa da PokéAPI a taxa de captura, a curva de crescimento, o XP base, os EVs e os "
        "ciclos de ovo de cada espécie, e os publica. Ajustes feitos no admin são mantidos."
    )

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--from",
            dest="folder",
            type=Path,
            metavar="PASTA",
            help="lê os arquivos CSV desta pasta em vez de baixá-los",
        )

    def handle(self, *args: object, folder: Path | None, **options: object) -> None:
        try:
            require_live_pack()
            imported = import_figures(folder_source(folder) if folder else upstream_source)
        except (PokeapiError, InvalidContentError, NothingPublishedError) as error:
            raise CommandError(f"{error}\nNada foi importado.") from error
        self.stdout.write(f"Espécies e formas lidas: {imported.read}. Mudaram: {imported.changed}.")
        self.stdout.write(f"{imported.pack} publicado." if imported.pack else "Nada a publicar.")
        for notice in FIGURES.notices(edition_on()):
            self.stdout.write(str(notice))
