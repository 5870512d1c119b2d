"""The links to a table's spreadsheet, above its list in the admin."""

from django import template
from django.db.models import Model
from django.db.models.options import Options
from django.http import HttpRequest

from content_editor.spreadsheets.catalogue import SHEETS

register = template.Library()


@register.inclusion_tag("admin/spreadsheets/links.html")
def spreadsheet_links(request: HttpRequest, opts: "Options[Model]") -> dict[str, object]:
    return {
        "sheets": [pair for pair in SHEETS.items() if pair[1].table.model is opts.model],
        "may_import": request.user.has_perm(f"{opts.app_label}.change_{opts.model_name}"),
    }
