"""The registry through which a game adds its content to packs."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Generic, TypeVar

from django.db.models import Model

from games.packs.problems import Problem as Problem
from games.packs.rows import Records
from games.packs.tables import Table

if TYPE_CHECKING:
    from games.packs.editions import Edition

Loaded_co = TypeVar("Loaded_co", covariant=True)


@dataclass(frozen=True, kw_only=True)
class Notice:
    """Something that staff should know about published content, though it blocks nothing."""

    summary: str
    advice: str

    def __str__(self) -> str:
        return f"{self.summary} {self.advice}"


@dataclass(frozen=True, kw_only=True, eq=False)
class Section(Generic[Loaded_co]):
    """A part of a pack that can be published on its own."""

    name: str
    title: str
    #: A table comes after those that it refers to.
    tables: tuple[Table, ...]
    #: Rows → what the game reads. Raises ValueError for rows that make no sense.
    load: Callable[[Records], Loaded_co]
    #: Gets the whole edition, so that it can check references to other sections.
    validate: Callable[["Edition"], Iterable[Problem]]
    count: Callable[["Edition"], Mapping[str, int]] = lambda edition: {}
    notices: Callable[["Edition"], Iterable[Notice]] = lambda edition: ()
    #: The committed default rows.
    defaults: Callable[[], Records] = dict
    #: The first takes rows of format 1 to format 2, and so on. Stored packs are never rewritten.
    upgrades: tuple[Callable[[Records], Records], ...] = ()

    @property
    def format(self) -> int:
        return len(self.upgrades) + 1

    def compile(self) -> Records:
        """The draft as it stands."""
        return {table.name: table.read() for table in self.tables}


_sections: dict[str, Section[object]] = {}


def register(section: Section[object]) -> None:
    """Call from `AppConfig.ready`."""
    if _sections.setdefault(section.name, section) is not section:
        raise ValueError(f"Two sections are named {section.name!r}.")


def all_sections() -> list[Section[object]]:
    return list(_sections.values())


def home_of(model: type[Model]) -> tuple[Section[object], Table]:
    """The section and table that publish a model's rows."""
    for section in all_sections():
        for table in section.tables:
            if table.model is model:
                return section, table
    raise LookupError(f"No section publishes {model.__name__}.")
