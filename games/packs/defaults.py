"""Brings the committed default content into the draft and the channels."""

from dataclasses import dataclass, field

from django.conf import settings
from django.db import transaction

from games.packs.actions import InvalidContentError, amend
from games.packs.editions import Edition
from games.packs.folders import overlaid, read_section
from games.packs.models import Pack, ShippedDefaults
from games.packs.rows import Records, merge_defaults
from games.packs.sections import Problem, Section, all_sections

NOTE = "Conteúdo padrão desta versão do site."


@dataclass(frozen=True, kw_only=True)
class LoadedDefaults:
    pack: Pack | None = None
    #: Why the new defaults, which are in the draft, could not join the published content.
    problems: list[Problem] = field(default_factory=list)


@dataclass(frozen=True)
class _Update:
    """How one section's defaults changed since they were last loaded."""

    section: Section[object]
    before: Records
    after: Records

    def rows_for(self, current: Records) -> Records:
        return {
            name: merge_defaults(rows, before=self.before[name], after=self.after[name])
            for name, rows in current.items()
        }

    def apply_to_draft(self) -> None:
        updates = self.rows_for(self.section.compile())
        for table in self.section.tables:
            table.write(updates[table.name])

    def applied_to(self, edition: Edition) -> Edition:
        current = edition.records(self.section)
        return edition.with_tables(self.section, overlaid(current, self.rows_for(current)))


def shipped_rows(section: Section[object]) -> Records:
    """The section's own defaults, under the rows that `export_content --as-defaults` wrote."""
    return overlaid(section.defaults(), read_section(settings.EXPORTED_DEFAULTS, section))


def default_edition() -> Edition:
    """What a first start publishes."""
    edition = Edition()
    for section in all_sections():
        edition = edition.with_tables(section, shipped_rows(section))
    return edition


@transaction.atomic
def load_defaults() -> LoadedDefaults:
    """Merge what is new in the defaults into the draft and, separately, into what is published.

    Raises InvalidContentError, and changes nothing, if the site would be left with no pack at all.
    """
    ledger, _ = ShippedDefaults.objects.select_for_update().get_or_create(pk=1)
    shipped = Edition(ledger.document)
    updates = []
    for section in all_sections():
        before = shipped.records(section)
        # A row that the defaults dropped is remembered, in case it returns after staff deleted it.
        after = overlaid(before, shipped_rows(section))
        if after != before:
            updates.append(_Update(section, before, after))
            shipped = shipped.with_tables(section, after)
    if not updates:
        return LoadedDefaults()

    ledger.document = shipped.document
    ledger.save()
    for update in updates:
        update.apply_to_draft()

    def with_updates(edition: Edition) -> Edition:
        for update in updates:
            edition = update.applied_to(edition)
        return edition

    try:
        return LoadedDefaults(pack=amend(with_updates, note=NOTE))
    except InvalidContentError as error:
        if not Pack.objects.exists():
            raise
        return LoadedDefaults(problems=error.problems)
