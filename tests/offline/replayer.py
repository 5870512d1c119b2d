"""Replays logs with nothing but the engine. The same file runs in CPython and in Pyodide."""

import hashlib
import json

from games.pokerpg.engine.codec import decode, encode
from games.pokerpg.engine.content import Content
from games.pokerpg.engine.journey import saves
from games.pokerpg.engine.journey.entries import Entry, Origin
from games.pokerpg.engine.journey.play import begin, play_in_place
from games.pokerpg.engine.journey.viewing import journey_view
from games.pokerpg.engine.version import rules_version
from games.pokerpg.engine.views.beats import Beat
from games.pokerpg.engine.views.journey import JourneyView


def outcome(journey, beats, content):
    """The save as text, so that key order counts; what the player sees; all that they were told."""
    told = json.dumps(encode(beats, list[Beat]))
    return {
        "save": json.dumps(saves.dump(journey)),
        "view": json.dumps(encode(journey_view(journey, content), JourneyView)),
        "beats": hashlib.sha256(told.encode()).hexdigest(),
    }


def replay(log, content):
    played = begin(decode(log["origin"], Origin), content)
    beats = list(played.beats)
    for entry in log["entries"]:
        beats += play_in_place(played.journey, decode(entry, Entry), content).beats
    return outcome(played.journey, beats, content)


def replay_all(job_text):
    job = json.loads(job_text)
    content = decode(job["content"], Content)
    outcomes = {name: replay(log, content) for name, log in job["logs"].items()}
    return json.dumps({"rules_version": rules_version(), "outcomes": outcomes})
