"""The kinds of column: how a value is written to a cell, and read back as people type it."""

import re
import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches
from functools import cache
from typing import cast

from content_editor.spreadsheets import texts
from content_editor.spreadsheets.grids import Value
from games.pokerpg.engine.dex.species import SPECIES

ECHOED_CHARACTERS = 40


class BadCellError(Exception):
    def __init__(self, message: str, text: str = "", guess: str | None = None) -> None:
        hint = texts.DID_YOU_MEAN.format(text=guess) if guess else ""
        super().__init__(message.format(text=text[:ECHOED_CHARACTERS]) + hint)


def fold(text: str) -> str:
    """What is left of a name without its case, accents, spaces and punctuation."""
    spelled = text.replace("♀", "f").replace("♂", "m")
    return re.sub(r"[^a-z0-9]", "", unicodedata.normalize("NFKD", spelled).lower())


class Kind:
    """Plain text."""

    def write(self, value: object) -> Value:
        return cast(Value, value)

    def read(self, text: str) -> object:
        return text


class Whole(Kind):
    _SIGNS = re.compile(r"R\$|₽|\s")
    #: A dot before three digits parts thousands, as in Brazil. Decimals must be zeros.
    _FORMS = (
        re.compile(r"(-?[0-9]{1,12})(?:[.,]0{1,2})?"),
        re.compile(r"(-?[1-9][0-9]{0,2}(?:\.[0-9]{3}){1,3})(?:,0{1,2})?"),
        re.compile(r"(-?[1-9][0-9]{0,2}(?:,[0-9]{3}){1,3})\.0{1,2}"),
    )
    _AMBIGUOUS = re.compile(r"[1-9][0-9]{0,2}(?:,[0-9]{3})+")

    def read(self, text: str) -> int | None:
        if not text:
            return None
        figure = self._SIGNS.sub("", text)
        for form in self._FORMS:
            if found := form.fullmatch(figure):
                return int(re.sub(r"[.,]", "", found[1]))
        is_ambiguous = self._AMBIGUOUS.fullmatch(figure)
        raise BadCellError(texts.AMBIGUOUS_NUMBER if is_ambiguous else texts.NOT_WHOLE, text)


class YesOrNo(Kind):
    def write(self, value: object) -> Value:
        return texts.YES if value else texts.NO

    def read(self, text: str) -> bool:
        if fold(text) in (fold(texts.YES), *texts.OTHER_YESES):
            return True
        if fold(text) in (fold(texts.NO), *texts.OTHER_NOES):
            return False
        raise BadCellError(texts.NOT_YES_OR_NO, text)


class OneOf(Kind):
    """Something with a code and a name. Either is read, and the code wins."""

    def __init__(self, options: Iterable[tuple[str, str]], *, writes_names: bool) -> None:
        self._names = dict(options)
        self._writes_names = writes_names
        self._by_code: dict[str, list[str]] = {}
        self._by_name: dict[str, list[str]] = {}
        for code, name in self._names.items():
            self._by_code.setdefault(fold(code), []).append(code)
            self._by_name.setdefault(fold(name), []).append(code)

    def write(self, value: object) -> Value:
        if value is None:
            return None
        return self._names.get(str(value), str(value)) if self._writes_names else str(value)

    def find(self, text: str) -> str | None:
        if text in self._names:
            return text
        found = self._by_code.get(fold(text)) or self._by_name.get(fold(text))
        if found and len(found) > 1:
            raise BadCellError(texts.AMBIGUOUS_NAME, text)
        return found[0] if found else None

    def read(self, text: str) -> str | None:
        if not text:
            return None
        if code := self.find(text):
            return code
        known = self._by_name | self._by_code
        close = get_close_matches(fold(text)[:ECHOED_CHARACTERS], known, n=1, cutoff=0.8)
        raise BadCellError(
            texts.UNKNOWN, text, str(self.write(known[close[0]][0])) if close else None
        )


class Species(OneOf):
    """By name or by number, which is the default form's."""

    def __init__(self) -> None:
        super().__init__(((each.id, each.name) for each in SPECIES.values()), writes_names=True)
        self._by_number = {each.number: each.base for each in SPECIES.values()}

    def find(self, text: str) -> str | None:
        try:
            return self._by_number.get(Whole().read(text.removeprefix("#")) or 0)
        except BadCellError:
            return super().find(re.sub(r"(?i)\sde\s", " ", text))


@cache
def species() -> Species:
    return Species()


class ManySpecies(Kind):
    def write(self, value: object) -> Value:
        return " + ".join(str(species().write(each)) for each in cast(list[str], value))

    def read(self, text: str) -> list[str | None]:
        # Alone, "25,00" is a number that a spreadsheet gave decimals.
        names = [text] if re.fullmatch(r"[0-9]+,0+", text) else re.split(r"[+,;/|\n]", text)
        return [species().read(name.strip()) for name in names if name.strip()]
