"""What a table says of its fields, where its model does not say enough."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True, kw_only=True)
class Wording:
    """Each mapping is by field name. The first three also reach the fields of nested values."""

    labels: Mapping[str, str] = field(default_factory=dict)
    #: One value, or one entry of a list, in words.
    values: Mapping[str, Callable[[object], str]] = field(default_factory=dict)
    #: For a value too big to show, such as a map's cells: (before, after) → one sentence.
    #: In a new row, `before` is None.
    summaries: Mapping[str, Callable[[object, object], str]] = field(default_factory=dict)
    #: The id of the field's element on the row's page, if it is not Django's `id_<name>`.
    anchors: Mapping[str, str] = field(default_factory=dict)
