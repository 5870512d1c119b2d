"""Seals what a device keeps, so that the server knows it again without storing a copy."""

import json
from dataclasses import replace
from uuid import UUID

from django.core.signing import BadSignature, Signer

from games.pokerpg.engine.offline.packing import pack
from games.pokerpg.engine.version import rules_version
from games.pokerpg.journeys.messages import Checkpoint

_SALT = "pokerpg.checkpoint.1"


def seal(
    journey: UUID, player: int, revision: int | None, pack_number: int, text: str
) -> Checkpoint:
    blank = Checkpoint(
        journey=journey,
        player=player,
        revision=revision,
        pack=pack_number,
        rules=rules_version(),
        save=pack(text),
        seal="",
    )
    return replace(blank, seal=Signer(salt=_SALT).signature(_claim(blank)))


def is_genuine(checkpoint: Checkpoint) -> bool:
    signer = Signer(salt=_SALT)
    try:
        signer.unsign(f"{_claim(checkpoint)}{signer.sep}{checkpoint.seal}")
    except BadSignature:
        return False
    return True


def _claim(of: Checkpoint) -> str:
    return json.dumps([of.journey.hex, of.player, of.revision, of.pack, of.rules, of.save])
