"""A journey is the same however it is run: straight, through saves, from its log, in Pyodide."""

import json
import shutil
import subprocess
from dataclasses import dataclass, replace
from io import BytesIO
from itertools import islice
from pathlib import Path
from zipfile import ZipFile

import pytest

from games.pokerpg.content.shipped import default_content
from games.pokerpg.engine.bot.run import COMMAND_LIMIT, origin_for
from games.pokerpg.engine.bot.run import entries as bot_entries
from games.pokerpg.engine.codec import encode
from games.pokerpg.engine.content import Content
from games.pokerpg.engine.journey import saves
from games.pokerpg.engine.journey.entries import Entry, Origin
from games.pokerpg.engine.journey.play import begin, play_in_place
from games.pokerpg.engine.journey.setup import Mode
from games.pokerpg.engine.version import rules_version
from games.pokerpg.offline.bundle import engine_archive
from tests.offline import replayer

HERE = Path(__file__).parent
MOST_COMMANDS = 500


@dataclass
class Run:
    origin: Origin
    entries: list[Entry]
    beats: list[list]
    outcome: dict

    @property
    def log(self):
        return {"origin": encode(self.origin, Origin), "entries": encode(self.entries, list[Entry])}


def run_uninterrupted(mode, seed, content):
    origin = origin_for(mode, content.regions[seed], seed)
    played = begin(origin, content)
    journey, entries, beats = played.journey, [], [played.beats]
    # One journey is followed to its end; all six would take minutes.
    limit = COMMAND_LIMIT if mode is Mode.EASY else MOST_COMMANDS
    for entry in islice(bot_entries(journey, content, seed), limit):
        # Stretches of play online alternate with stretches offline, which have no entropy.
        entries.append(replace(entry, entropy=None) if len(entries) // 50 % 2 else entry)
        beats.append(play_in_place(journey, entries[-1], content).beats)
    told = [beat for step in beats for beat in step]
    return Run(origin, entries, beats, replayer.outcome(journey, told, content))


@pytest.fixture(scope="module")
def content():
    return default_content()


@pytest.fixture(scope="module")
def runs(content):
    return {mode: run_uninterrupted(mode, seed, content) for seed, mode in enumerate(Mode, 1)}


@pytest.fixture(scope="module")
def in_pyodide(runs, content, tmp_path_factory):
    """The replays, by a Python that is given only what a browser would download."""
    bundle = tmp_path_factory.mktemp("bundle")
    ZipFile(BytesIO(engine_archive())).extractall(bundle)
    shutil.copy(replayer.__file__, bundle)
    job = {"content": encode(content, Content), "logs": {mode: runs[mode].log for mode in Mode}}
    node = subprocess.run(
        ["node", HERE / "replay_in_pyodide.mjs", bundle],
        input=json.dumps(job),
        capture_output=True,
        text=True,
        timeout=300,
    )
    assert node.returncode == 0, node.stderr
    return json.loads(node.stdout)


@pytest.mark.parametrize("mode", Mode)
def test_a_journey_reloaded_after_every_command_equals_its_uninterrupted_twin(mode, runs, content):
    twin = runs[mode]
    played = begin(twin.origin, content)
    journey, told = played.journey, list(played.beats)
    for entry, twins_beats in zip(twin.entries, twin.beats[1:], strict=True):
        reloaded = saves.load(json.loads(json.dumps(saves.dump(journey))))
        assert reloaded == journey
        journey = reloaded
        told += (beats := play_in_place(journey, entry, content).beats)
        assert beats == twins_beats
    assert replayer.outcome(journey, told, content) == twin.outcome


@pytest.mark.parametrize("mode", Mode)
def test_replaying_the_log_gives_the_same_journey(mode, runs, content):
    log = json.loads(json.dumps(runs[mode].log))
    assert replayer.replay(log, content) == runs[mode].outcome


@pytest.mark.parametrize("mode", Mode)
def test_replaying_the_log_in_pyodide_gives_the_same_journey(mode, runs, in_pyodide):
    assert in_pyodide["outcomes"][mode] == runs[mode].outcome


def test_pyodide_finds_the_same_rules_version(in_pyodide):
    assert in_pyodide["rules_version"] == rules_version()


def test_the_journeys_compared_go_through_every_part_of_play(runs):
    kinds = {entry.input.kind for run in runs.values() for entry in run.entries}
    assert kinds >= {"explore", "fight", "travel", "buy", "use_item", "answer", "challenge_alpha"}
    assert json.loads(runs[Mode.EASY].outcome["view"])["ending"]["result"] == "won"
