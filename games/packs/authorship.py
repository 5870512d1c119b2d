"""Who last changed a draft row, as the admin's history has it."""

from django.contrib.admin.models import LogEntry
from django.contrib.contenttypes.models import ContentType
from django.db.models import Model
from django.utils.formats import date_format
from django.utils.timezone import localtime


def last_edit(model: type[Model], key: str) -> str | None:
    """Such as "ana, em 25/12 às 16:40". Start-up and the command line leave no entry."""
    kind = ContentType.objects.get_for_model(model)
    entry = LogEntry.objects.filter(content_type=kind, object_id=key).order_by("pk").last()
    if entry is None:
        return None
    moment = localtime(entry.action_time)
    return f"{entry.user}, em {date_format(moment, 'd/m')} às {date_format(moment, 'H:i')}"
