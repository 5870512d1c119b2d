"""django-ninja's root, as this site needs it."""

from threading import Lock

from ninja import NinjaAPI
from ninja.openapi.schema import OpenAPISchema

from games.site.csrf import CsrfOnWrites
from games.site.guards.values import CarefulParser
from games.site.problems import answer_errors_as_problems


class SiteApi(NinjaAPI):
    def __init__(self, *, title: str, version: str, urls_namespace: str) -> None:
        super().__init__(
            title=title,
            version=version,
            urls_namespace=urls_namespace,
            auth=CsrfOnWrites(),
            parser=CarefulParser(),
        )
        answer_errors_as_problems(self)
        self._schema: OpenAPISchema | None = None
        self._building = Lock()

    def get_openapi_schema(
        self, *, path_prefix: str | None = None, path_params: dict[str, object] | None = None
    ) -> OpenAPISchema:
        """Built once: it takes seconds, and anybody may ask for it."""
        with self._building:
            self._schema = self._schema or super().get_openapi_schema()
            return self._schema
