"""The bar that tells staff what is unpublished and leads them to "Publicar"."""

from django.db.models import Model
from django.http import HttpRequest
from django.template import Library

from games.packs.permissions import PUBLISH
from games.packs.sections import all_sections, home_of
from games.packs.status import draft_status

register = Library()


@register.inclusion_tag("admin/packs/bar.html")
def publish_bar(
    request: HttpRequest, app_label: str | None = None, row: Model | None = None
) -> dict[str, object]:
    """Shows the notices of one app's sections, or of all; and with a `row`, its problems."""
    status = draft_status(request)
    url = home_of(type(row))[1].admin_url(row.pk) if row else None
    return {
        "status": status,
        "can_publish": request.user.has_perm(PUBLISH),
        "own_problems": [problem for problem in status.problems if url and problem.url == url],
        "notices": [
            notice
            for section in all_sections()
            if app_label in (None, *(table.model._meta.app_label for table in section.tables))
            for notice in section.notices(status.published)
        ],
    }
