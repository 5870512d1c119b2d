"""`check_content`: validate the live pack, and count what it and the engine hold."""

import json
from argparse import ArgumentParser

from django.core.management import BaseCommand, CommandError

from games.packs.published import NothingPublishedError, edition_of
from games.packs.sections import Problem, all_sections
from games.packs.startup import require_live_pack
from games.pokerpg.engine.battle.api import is_ability_implemented, is_implemented
from games.pokerpg.engine.dex.abilities import ABILITIES
from games.pokerpg.engine.dex.moves import MOVES
from games.pokerpg.engine.dex.species import SPECIES

#: Operators' scripts rely on these names. One that no section reports counts 0.
COUNTS = (
    *("species", "moves_implemented", "abilities_implemented"),
    *("routes", "missions", "badges", "bosses"),
    *("saga_chapters", "saga_maps", "saga_characters", "saga_quests", "saga_endings"),
)


class Command(BaseCommand):
    help = "Confere o pacote que está no ar. Termina com código 1 se houver algum problema."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--json", action="store_true", help="escreve o resultado em JSON")
        parser.add_argument("--draft", action="store_true", help="confere o rascunho")

    def handle(self, *args: object, **options: object) -> None:
        problems, published = _inspect(draft=bool(options["draft"]))
        counts = dict.fromkeys(COUNTS, 0) | _engine_counts() | published
        if options["json"]:
            report = {"problems": [str(problem) for problem in problems], "counts": counts}
            self.stdout.write(json.dumps(report, ensure_ascii=False, indent=2))
        else:
            for name, count in counts.items():
                self.stdout.write(f"{name:<22}{count:>6}")
            self.stdout.write("\n".join(map(str, problems)) or "Nenhum problema.")
        if problems:
            raise CommandError(f"Problemas encontrados: {len(problems)}.")


def _inspect(*, draft: bool) -> tuple[list[Problem], dict[str, int]]:
    try:
        edition = edition_of(require_live_pack())
    except NothingPublishedError as error:
        return [Problem(row="Pacotes", message=str(error))], {}
    if draft:
        edition = edition.with_draft(all_sections())
    return edition.problems(), {} if edition.unreadable_sections() else edition.counts()


def _engine_counts() -> dict[str, int]:
    return {
        "species": len({species.number for species in SPECIES.values()}),
        "moves_implemented": sum(map(is_implemented, MOVES)),
        "abilities_implemented": sum(map(is_ability_implemented, ABILITIES)),
    }
