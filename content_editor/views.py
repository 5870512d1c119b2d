"""The workbench's pages."""

from django.contrib.admin.views.decorators import staff_member_required
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie

from content_editor.dashboard import overview
from content_editor.navigation import EDITORS, editors_for


@never_cache
@staff_member_required
def dashboard(request: HttpRequest) -> HttpResponse:
    return render(request, "editor/dashboard.html", overview(request))


@never_cache
@staff_member_required
@ensure_csrf_cookie
def editor(request: HttpRequest, slug: str) -> HttpResponse:
    current = next((each for each in EDITORS if each.slug == slug), None)
    if current is None:
        raise Http404
    if not current.admits(request):
        raise PermissionDenied
    context = {"editors": editors_for(request), "current": current}
    return render(request, "editor/editor.html", context)
