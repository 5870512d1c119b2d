"""What keeps content from being published."""

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class Problem:
    """In words for staff. `Table.problem` makes one that knows where it lies."""

    row: str
    message: str
    #: The admin page on which to mend it.
    url: str | None = None
    #: Names, as in a pack.
    table: str | None = None
    key: str | None = None
    field: str | None = None
    #: The id of the field's element on that page.
    anchor: str | None = None

    def __str__(self) -> str:
        return f"{self.row}: {self.message}"

    @property
    def link(self) -> str | None:
        return f"{self.url}#{self.anchor}" if self.url and self.anchor else self.url
