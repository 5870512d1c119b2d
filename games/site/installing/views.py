"""The app's manifest and its service worker."""

import json
from dataclasses import asdict

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.templatetags.static import static
from django.urls import reverse
from django.views.decorators.cache import cache_control
from django.views.decorators.http import conditional_page, require_safe

from games.site import texts
from games.site.installing import release


@require_safe
@cache_control(no_cache=True)
def manifest(request: HttpRequest) -> HttpResponse:
    home = reverse("home")
    icons = [
        {"src": static(f"site/icon-{size}.png"), "sizes": f"{size}x{size}", "purpose": purpose}
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ]
    app = {
        "id": home,
        "name": "Fliperama",
        "description": texts.APP_DESCRIPTION,
        "lang": "pt-BR",
        "start_url": home,
        "scope": home,
        "display": "standalone",
        "background_color": "#13112b",
        "theme_color": "#17143a",
        "icons": icons,
        "shortcuts": [{"name": name, "url": url} for name, url in texts.APP_SHORTCUTS.items()],
    }
    return JsonResponse(app, content_type="application/manifest+json")


@require_safe
@cache_control(no_cache=True)
@conditional_page
def service_worker(request: HttpRequest) -> HttpResponse:
    """Its text holds the release, so a browser sees a new worker exactly when there is one."""
    script = f"const RELEASE = {json.dumps(asdict(release.current()))};\n{release.built().worker}"
    return HttpResponse(script, "text/javascript; charset=utf-8")
