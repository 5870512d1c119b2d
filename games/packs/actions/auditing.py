"""Writes the log of who did what."""

from django.contrib.admin.models import ADDITION, CHANGE, DELETION, LogEntry

from accounts.models import User
from games.packs.models import AuditEntry, Pack
from games.packs.sections import all_sections

Deed = AuditEntry.Deed
DEED_OF_FLAG = {ADDITION: Deed.ADD, CHANGE: Deed.EDIT, DELETION: Deed.DELETE}


def audit(deed: Deed, by: User | None, pack: Pack | None = None, detail: str = "") -> None:
    AuditEntry.objects.create(deed=deed, author=by, pack=pack, detail=detail)


def audit_draft_edit(instance: LogEntry, created: bool, **_: object) -> None:
    """Copies the admin's history of content, which would go with its author's account."""
    model = instance.content_type.model_class() if instance.content_type else None
    published = {table.model for section in all_sections() for table in section.tables}
    if created and model and model in published:
        row = f"{str(model._meta.verbose_name).capitalize()} {instance.object_repr}"
        what = instance.get_change_message() if instance.is_change() else ""
        audit(DEED_OF_FLAG[instance.action_flag], instance.user, detail=f"{row}. {what}".strip())
