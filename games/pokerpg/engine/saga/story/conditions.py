"""Conditions: `has lanterna, not portao_aberto, rep mata >= 3 or type grass`."""

import operator
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import StrEnum

NAME = r"[a-z][a-z0-9_-]*"
NUMBER = r"[+-]?[0-9]{1,7}"


class Misprint(ValueError):  # noqa: N818 (it reads as what it is)
    """Something written that cannot be read, in words for whoever wrote it."""


class Test(StrEnum):
    FLAG = "flag"
    HAS = "has"
    REP = "rep"
    QUEST = "quest"
    TYPE = "type"
    TALKED = "talked"
    DON = "don"
    ALLY = "ally"
    WITH = "with"
    MONEY = "money"
    LEVEL = "level"
    PARTY = "party"
    CHAPTER = "chapter"
    VISITED = "visited"


COMPARISONS: dict[str, Callable[[int, int], bool]] = {
    ">=": operator.ge,
    "<=": operator.le,
    "=": operator.eq,
    ">": operator.gt,
    "<": operator.lt,
}
#: Where a quest may stand besides its own stages.
NEW, ACTIVE, DONE, FAILED = QUEST_STATES = ("new", "active", "done", "failed")

_SIGN = "(?P<sign>>=|<=|=|>|<)"
_SUBJECT = f" (?P<subject>{NAME})"
_AMOUNT = f" ?{_SIGN} ?(?P<amount>{NUMBER})"
_SHAPES = {
    Test.HAS: f"has{_SUBJECT}(?:{_AMOUNT})?",
    Test.REP: f"rep{_SUBJECT}{_AMOUNT}",
    Test.QUEST: f"quest{_SUBJECT}(?: ?{_SIGN} ?| )(?P<stage>{NAME})",
    Test.TYPE: f"type{_SUBJECT}",
    Test.TALKED: f"talked(?: (?P<subject>[a-z][a-z0-9_.-]*))?(?:{_AMOUNT})?",
    Test.DON: f"don{_SUBJECT}",
    Test.ALLY: f"ally{_SUBJECT}",
    Test.WITH: f"with{_SUBJECT}",
    Test.MONEY: f"money{_AMOUNT}",
    Test.LEVEL: f"level{_AMOUNT}",
    Test.PARTY: f"party{_AMOUNT}",
    Test.CHAPTER: f"chapter{_AMOUNT}",
    Test.VISITED: f"visited{_SUBJECT}",
    Test.FLAG: f"(?P<subject>{NAME})(?:{_AMOUNT})?",
}
_KEYWORDS = {*(test.value for test in Test if test is not Test.FLAG), "not", "or", "and"}


@dataclass(frozen=True, slots=True, kw_only=True)
class Clause:
    """Everything tested is a number, so a bare test asks for at least 1."""

    test: Test
    subject: str = ""
    sign: str = ">="
    amount: int = 1
    stage: str = ""
    is_negated: bool = False

    def accepts(self, value: int) -> bool:
        return COMPARISONS[self.sign](value, self.amount) != self.is_negated


@dataclass(frozen=True, slots=True)
class Condition:
    """Holds when every group has a clause that holds. With no group, it always does."""

    groups: tuple[tuple[Clause, ...], ...] = ()

    @property
    def clauses(self) -> Iterator[Clause]:
        return (clause for group in self.groups for clause in group)


ALWAYS = Condition()


def read_condition(text: str, conversation: str = "") -> Condition:
    """A bare `talked` counts `conversation`."""
    text = " ".join(text.split())
    if not text:
        return ALWAYS
    return Condition(
        tuple(
            tuple(_clause(each.strip(), conversation) for each in group.split(" or "))
            for group in text.split(",")
        )
    )


def _clause(text: str, conversation: str) -> Clause:
    bare = text.removeprefix("not ")
    for test, shape in _SHAPES.items():
        if found := re.fullmatch(shape, bare):
            parts = found.groupdict()
            subject = parts.get("subject") or (conversation if test is Test.TALKED else "")
            if test is Test.FLAG and subject in _KEYWORDS:
                break
            return Clause(
                test=test,
                subject=subject,
                sign=parts.get("sign") or ("=" if test is Test.QUEST else ">="),
                amount=int(parts.get("amount") or 1),
                stage=parts.get("stage") or "",
                is_negated=bare != text,
            )
    raise Misprint(f"Não entendi a condição “{text}”.")
