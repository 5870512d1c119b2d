"""`check_story`: a writer's check of the Saga's files. It touches no database."""

from argparse import ArgumentParser
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import cast

from django.core.management import BaseCommand, CommandError

from games.pokerpg.content.shipped import default_content
from games.pokerpg.engine.bot.run import Fate, origin_for, play_journey, report
from games.pokerpg.engine.bot.saga.rehearsing import rehearse, tour
from games.pokerpg.engine.bot.saga.wants import Aim
from games.pokerpg.engine.content import Content
from games.pokerpg.engine.journey.setup import Mode
from games.pokerpg.engine.saga.checks.story import check_story, count_story
from games.pokerpg.engine.saga.story.model import Story
from games.pokerpg.engine.saga.story.reading import read_story
from games.pokerpg.saga.files import STORY, read_folder


class Command(BaseCommand):
    help = "Confere os arquivos da Saga. Termina com código 1 se houver algum problema."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("folders", nargs="*", type=Path, default=[STORY], help="as pastas da história")
        add("--rehearse", action="store_true", help="procura becos, cada final e cada missão")
        add("--whims", type=int, default=5, help="quantos ensaios com respostas ao acaso")
        add("--play", action="store_true", help="joga uma jornada de verdade")
        add("--seed", type=int, default=1)

    def handle(self, *args: object, **options: object) -> None:
        folders, seed = cast(list[Path], options["folders"]), cast(int, options["seed"])
        if missing := [folder for folder in folders if not folder.is_dir()]:
            raise CommandError(f"A pasta {missing[0]} não existe.")
        try:
            manuscript = read_folder(*folders)
        except ValueError as error:
            raise CommandError(str(error)) from error
        story = read_story(manuscript.records)
        content = replace(default_content(has_story=False), story=story)
        counts = count_story(story) | {"dons": len(story.dons)}
        self.stdout.write(", ".join(f"{name} {count}" for name, count in counts.items()))
        flaws = check_story(content)
        problems = [f"{manuscript.locate(f.place)}: {f.place.id}: {f.message}" for f in flaws]
        if not story.chapters:
            problems = problems or ["A história não tem nenhum capítulo."]
        if not problems and options["rehearse"]:
            problems += self._rehearse(story, seed, cast(int, options["whims"]))
        if not problems and options["play"]:
            problems += self._play(content, seed)
        self.stdout.write("\n".join(problems) or "Nenhum problema.")
        if problems:
            raise CommandError(f"Problemas encontrados: {len(problems)}.")

    def _rehearse(self, story: Story, first: int, whims: int) -> Iterator[str]:
        for seed in range(first, first + whims):
            whim = rehearse(story, Aim(is_whimsical=True), seed)
            if whim.is_dead_end:
                progress = whim.progress
                stages = {key: progress.stage_of(key) for key in progress.quests}
                yield (
                    f"Beco sem saída com a semente {seed}, no capítulo {progress.chapter}, em "
                    f"{progress.position.map} {progress.position.cell}.\n  Missões: {stages}\n"
                    f"  Marcas: {progress.flags}\n  Itens-chave: {progress.key_items}\n"
                    f"  Reputação: {progress.reputation}"
                )
        for aim, run in tour(story, first):
            goal = f"o final “{aim.ending}”" if aim.ending else "o fim da história"
            goal = f"a missão “{aim.quest}”" if aim.quest else goal
            if run is None:
                yield f"Nenhum ensaio alcançou {goal}."
            else:
                done = f"{len(run.quests_done)} de {len(story.quests)} missões"
                self.stdout.write(f"A semente {run.seed} alcançou {goal}, com {done}.")

    def _play(self, content: Content, seed: int) -> Iterator[str]:
        run = play_journey(origin_for(Mode.SAGA, content.regions[0], seed), content)
        self.stdout.write(report(run))
        if run.fate is not Fate.WON:
            yield "O robô não terminou a história."
