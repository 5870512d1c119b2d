"""The content security policy of each response, and the headers that Django has no setting for."""

from collections.abc import Mapping

from csp.constants import UNSAFE_EVAL, UNSAFE_INLINE
from csp.middleware import CSPMiddleware, PolicyParts
from django.conf import settings
from django.http import HttpRequest, HttpResponseBase

from games.site.ads import AD_SOURCES, shows_ads
from games.site.middleware import InlineMiddleware

Directives = Mapping[str, list[str]]

#: What other people's pages need beyond CONTENT_SECURITY_POLICY, by the start of the path.
EXCEPTIONS: dict[str, Directives] = {
    # Unfold's Alpine compiles its attributes, and its theme is a <style>. No inline script runs.
    "/admin/": {"script-src": [UNSAFE_EVAL], "style-src": [UNSAFE_INLINE]},
    # Swagger's style sheet embeds its icons.
    "/api/docs": {"img-src": ["data:"]},
}


def additions_for(request: HttpRequest) -> Directives:
    for prefix, directives in EXCEPTIONS.items():
        if request.path_info.startswith(prefix):
            return directives
    return AD_SOURCES if shows_ads(request) else {}


class SecurityHeadersMiddleware(CSPMiddleware, InlineMiddleware):
    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        for name, value in settings.SECURITY_HEADERS.items():
            response.setdefault(name, value)
        return super().process_response(request, response)

    def get_policy_parts(
        self, request: HttpRequest, response: HttpResponseBase, report_only: bool = False
    ) -> PolicyParts:
        parts = super().get_policy_parts(request, response, report_only)
        parts.update = {**additions_for(request), **(parts.update or {})}
        return parts
