"""Every address that the site has."""

from django.urls import URLResolver, get_resolver


def every_view(patterns=None, prefix=""):
    """Pairs of a route, such as "conta/entrar/<str:token>/", and its view."""
    for pattern in get_resolver().url_patterns if patterns is None else patterns:
        route = prefix + str(pattern.pattern)
        if isinstance(pattern, URLResolver):
            yield from every_view(pattern.url_patterns, route)
        else:
            yield route, pattern.callback
