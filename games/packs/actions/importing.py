"""Making the draft what an exported folder holds."""

from pathlib import Path

from django.core.exceptions import ValidationError
from django.db import DataError, transaction

from accounts.models import User
from accounts.permissions import require
from games.packs.actions.auditing import Deed, audit
from games.packs.actions.refusals import InvalidContentError
from games.packs.actions.releasing import keep, lock_channels
from games.packs.actions.restoring import overwrite_draft
from games.packs.editions import Edition
from games.packs.folders import BadFolderError, overlaid, read_section
from games.packs.models import ChannelName
from games.packs.permissions import ROLL_BACK
from games.packs.published import edition_on
from games.packs.sections import Section, all_sections

#: What a row of the wrong shape raises on its way into a table.
MISSHAPEN = (ArithmeticError, DataError, LookupError, TypeError, ValidationError, ValueError)


@transaction.atomic
def import_folder(folder: Path, *, by: User) -> tuple[Edition, Edition]:
    """Returns the draft before and after. A table that the folder lacks stays as it is."""
    require(by, ROLL_BACK)
    channels = lock_channels()
    before = edition_on().with_draft(all_sections())
    after = _read(folder, before)
    changed = [each for each in all_sections() if after.records(each) != before.records(each)]
    if not changed:
        return before, before
    try:
        if unreadable := after.unreadable_sections():
            raise InvalidContentError(unreadable)
        overwrite_draft(changed, before, after)
    except MISSHAPEN as error:
        raise BadFolderError(f"Uma linha não cabe na sua tabela: {error!r}.") from error
    for section in changed:
        _require_stored_whole(folder, section, after)
    note = "Cópia do rascunho, feita antes de importar uma pasta."
    copy = keep(before, note=note, author=by, base=channels[ChannelName.LIVE].pack_id)
    titles = "; ".join(section.title for section in changed)
    audit(Deed.RESTORE, by, detail=f"De uma pasta: {titles}. O anterior ficou no pacote {copy.pk}.")
    return before, after


def _read(folder: Path, draft: Edition) -> Edition:
    names = {section.name: section for section in all_sections()}
    homes = sorted(path for path in folder.iterdir() if any(path.glob("*.yaml")))
    if not homes:
        raise BadFolderError(f"{folder} não tem nada que export_content tenha gravado.")
    for home in homes:
        if home.name not in names:
            raise BadFolderError(f"{home}: as partes do conteúdo são {', '.join(names)}.")
        section = names[home.name]
        draft = draft.with_tables(section, overlaid({}, read_section(folder, section)))
    return draft


def _require_stored_whole(folder: Path, section: Section[object], wanted: Edition) -> None:
    """A table would drop a field that it does not know, and fill in one that is missing."""
    for name, rows in section.compile().items():
        for key, row in wanted.records(section)[name].items():
            stored = rows.get(key, {})
            if odd := [field for field in row | stored if row.get(field) != stored.get(field)]:
                file = folder / section.name / f"{name}.yaml"
                complaint = f"o campo “{odd[0]}” falta, não existe ou tem um valor de outro tipo"
                raise BadFolderError(f"{file}: em “{key}”, {complaint}.")
