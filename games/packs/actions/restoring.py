"""Making the draft what a pack holds."""

from collections.abc import Collection

from django.db import IntegrityError, transaction

from accounts.models import User
from accounts.permissions import require
from games.packs.actions.auditing import Deed, audit
from games.packs.actions.refusals import NotReleasedError
from games.packs.actions.releasing import keep, lock_channels
from games.packs.editions import Edition
from games.packs.models import ChannelName, Pack
from games.packs.permissions import ROLL_BACK
from games.packs.published import edition_of, edition_on
from games.packs.sections import Section, all_sections

ENTANGLED = "Outra parte do rascunho depende do que mudaria. Inclua também as outras partes."


@transaction.atomic
def restore_draft(pack: Pack, sections: Collection[Section[object]], *, by: User) -> Pack:
    """Returns a pack that keeps the draft as it was, from which it can be restored in turn."""
    require(by, ROLL_BACK)
    channels = lock_channels()
    source, before = edition_of(pack.number), edition_on().with_draft(all_sections())
    chosen = [each for each in restorable(source, before) if each in sections]
    if not chosen:
        raise NotReleasedError(f"Não há o que restaurar do pacote {pack.number}.")
    overwrite_draft(chosen, before, source)
    note = f"Cópia do rascunho, feita antes de restaurar o pacote {pack.number}."
    copy = keep(before, note=note, author=by, base=channels[ChannelName.LIVE].pack_id)
    titles = "; ".join(section.title for section in chosen)
    audit(Deed.RESTORE, by, pack, f"{titles}. O rascunho anterior ficou no pacote {copy.number}.")
    return copy


def restorable(source: Edition, draft: Edition) -> list[Section[object]]:
    """A pack that lacks a section with defaults is older than it, and has nothing to say of it."""
    known = [s for s in all_sections() if s.name in source.document or not s.defaults()]
    return [section for section in known if source.records(section) != draft.records(section)]


def overwrite_draft(chosen: list[Section[object]], draft: Edition, source: Edition) -> None:
    """Call inside a transaction, which a refusal must undo."""
    try:
        _overwrite(chosen, draft, source)
        # A deletion may cascade into a section that was not chosen.
        if any(s.compile() != draft.records(s) for s in all_sections() if s not in chosen):
            raise NotReleasedError(ENTANGLED)
        transaction.get_connection().check_constraints(_table_names())
    except IntegrityError as error:
        raise NotReleasedError(ENTANGLED) from error


def _overwrite(sections: list[Section[object]], draft: Edition, source: Edition) -> None:
    tables = [
        (table, draft.records(section)[table.name], source.records(section)[table.name])
        for section in sections
        for table in section.tables
    ]
    for table, current, wanted in tables:
        table.write({key: row for key, row in wanted.items() if row != current.get(key)})
    # Last to first, so that a row goes before the one that it refers to.
    for table, current, wanted in reversed(tables):
        table.remove(current.keys() - wanted.keys())


def _table_names() -> list[str]:
    """With their children. Foreign keys are otherwise checked only at the commit."""
    apps = {table.model._meta.app_config for section in all_sections() for table in section.tables}
    return [model._meta.db_table for app in apps for model in app.get_models()]
