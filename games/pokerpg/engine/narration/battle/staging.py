"""What the stage shows while an effect has its say."""

from games.pokerpg.engine.battle.events import Kind, Noted
from games.pokerpg.engine.dex.types import Type
from games.pokerpg.engine.narration.battle.catalogue import texts_of
from games.pokerpg.engine.narration.names import ability_tag, effect_tag
from games.pokerpg.engine.views import beats as cues
from games.pokerpg.engine.views.beats import Avoidance, Cue, Show

#: By effect and line.
SPECTACLES = {
    ("mega", "evolves"): (Show.MEGA, "Mega Evolução"),
    ("mega", "reverts"): (Show.MEGA, "Reversão Primitiva"),
    ("tera", "crystallizes"): (Show.TERA, "Terastalização"),
    ("gigantamax", "start"): (Show.GIGANTAMAX, "Gigantamax"),
    ("zpower", "unleashes"): (Show.Z_MOVE, "Poder Z"),
    ("rupture", "start"): (Show.BREAK, "Ruptura!"),
    ("bosscharge", "interrupted"): (Show.BREAK, "Interrompido!"),
    ("bosscharge", "charges"): (Show.CHARGE, "Golpe carregado"),
    ("bossphases", "advances"): (Show.RAGE, "Fase {}"),
    ("reverseworld", "inverts"): (Show.INVERSION, "Mundo Reverso"),
}

_STARTS = ("start", "standing")


def cue_for(event: Noted, text: str) -> Cue | None:
    """`text` is its line. An effect that keeps silent is not shown either."""
    credit, line, uid = event.credit, event.line, event.uid
    if credit.kind in (Kind.WEATHER, Kind.TERRAIN) and line in (*_STARTS, "end"):
        tag = effect_tag(credit.kind, credit.id) if line in _STARTS else None
        return cues.FieldChanges(is_weather=credit.kind is Kind.WEATHER, tag=tag)
    if uid is None or not text:
        return None
    if spectacle := SPECTACLES.get((credit.id, line)):
        show, label = spectacle
        of = Type(str(event.detail)) if show is Show.TERA else None
        return cues.Spectacle(uid=uid, show=show, label=label.format(event.detail), type=of)
    if credit.kind in (Kind.ABILITY, Kind.ITEM) and credit.uid is not None:
        is_item = credit.kind is Kind.ITEM
        tag = effect_tag(Kind.ITEM, credit.id) if is_item else ability_tag(credit.id)
        if line == "acts" or tag.label in text:
            return cues.Triggers(uid=credit.uid, label=tag.label)
    if line in ("blocks_hit", "blocks_side_move"):
        return cues.Avoids(uid=uid, how=Avoidance.BLOCKS)
    if line == "prevents_move":
        return cues.Falters(uid=uid)
    is_shown = credit.kind is Kind.VOLATILE and texts_of(credit.kind, credit.id).label
    if is_shown and line in ("start", "end"):
        tag = effect_tag(credit.kind, credit.id)
        return cues.ConditionChanges(uid=uid, tag=tag, is_on=line == "start")
    return None
