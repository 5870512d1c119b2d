"""Effects, one to a line of a script: `set ponte_caida`, `rep mata +2`, `quest fonte done`."""

import re
from dataclasses import dataclass
from enum import StrEnum

from games.pokerpg.engine.saga.story.conditions import NAME, NUMBER, Misprint

MOST_FOES = 3


class Verb(StrEnum):
    SET = "set"
    CLEAR = "clear"
    ADD = "add"
    GIVE = "give"
    TAKE = "take"
    MONEY = "money"
    REP = "rep"
    QUEST = "quest"
    DON = "don"
    HEAL = "heal"
    SHOP = "shop"
    TRAVEL = "travel"
    RECRUIT = "recruit"
    DISMISS = "dismiss"
    XP = "xp"
    TRAIN = "train"
    FINISH = "finish"
    ENDING = "ending"
    #: A chapter opens by itself, so no script says this.
    OPEN = "open"


_SUBJECT = f" (?P<subject>{NAME})"
_SIGNED = f" (?P<amount>{NUMBER})"
_COUNT = " (?P<amount>[1-9][0-9]{0,6})"
_SHAPES = {
    Verb.SET: f"{_SUBJECT}(?:{_SIGNED})?",
    Verb.ADD: f"{_SUBJECT}(?:{_SIGNED})?",
    Verb.GIVE: f"{_SUBJECT}(?:{_COUNT})?",
    Verb.TAKE: f"{_SUBJECT}(?:{_COUNT})?",
    Verb.MONEY: _SIGNED,
    Verb.REP: _SUBJECT + _SIGNED,
    Verb.QUEST: f"{_SUBJECT} (?P<stage>{NAME})",
    Verb.HEAL: "",
    Verb.SHOP: "",
    Verb.TRAVEL: r" (?P<subject>\S+)",
    Verb.XP: _COUNT,
    Verb.TRAIN: _COUNT,
}
_FOE = re.compile(f"(?P<boss>boss )?(?P<who>[a-z0-9_-]+)(?: (?P<level>{NUMBER}))?")


@dataclass(frozen=True, slots=True, kw_only=True)
class Effect:
    verb: Verb
    subject: str = ""
    amount: int = 1
    stage: str = ""


@dataclass(frozen=True, slots=True, kw_only=True)
class Foe:
    #: A species, a character, `wild` or `alpha`.
    who: str
    #: None follows the chapter's route, and `offset` is added to that.
    level: int | None = None
    offset: int = 0
    is_boss: bool = False


WILD, ALPHA = "wild", "alpha"


def read_effect(text: str) -> Effect:
    text = " ".join(text.split())
    word = text.partition(" ")[0]
    if word not in tuple(Verb) or word == Verb.OPEN:
        raise Misprint(f"Não entendi “{text}”. Uma fala é “personagem: texto”.")
    verb = Verb(word)
    found = re.fullmatch(word + _SHAPES.get(verb, _SUBJECT), text)
    if found is None:
        raise Misprint(f"Falta ou sobra algo no efeito “{text}”.")
    parts = found.groupdict()
    return Effect(
        verb=verb,
        subject=parts.get("subject") or "",
        amount=int(parts.get("amount") or 1),
        stage=parts.get("stage") or "",
    )


def read_foes(text: str) -> tuple[Foe, ...]:
    foes = tuple(_foe(" ".join(each.split())) for each in text.split(","))
    if len(foes) > 2 * MOST_FOES:
        raise Misprint(f"Uma luta tem no máximo {2 * MOST_FOES} inimigos.")
    return foes


def _foe(text: str) -> Foe:
    found = _FOE.fullmatch(text)
    if found is None:
        raise Misprint(f"Não entendi o inimigo “{text}”.")
    level = found["level"] or "+0"
    is_relative = level[0] in "+-"
    return Foe(
        who=found["who"],
        level=None if is_relative else int(level),
        offset=int(level) if is_relative else 0,
        is_boss=bool(found["boss"]) or found["who"] == ALPHA,
    )
