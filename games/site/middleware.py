"""The site's own middleware."""

from http import HTTPStatus

from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.utils.deprecation import MiddlewareMixin
from servestatic.middleware import ServeStaticMiddleware

from games.site.problems import standard_error


class InlineMiddleware(MiddlewareMixin):
    """For hooks that never block, so that a static file need not wait for a thread at each."""

    def process_request(self, request: HttpRequest) -> None:
        raise NotImplementedError

    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        raise NotImplementedError

    async def __acall__(self, request: HttpRequest) -> HttpResponseBase:
        self.process_request(request)
        answering = self.get_response(request)
        assert not isinstance(answering, HttpResponseBase)
        return self.process_response(request, await answering)


class StaticFilesMiddleware(ServeStaticMiddleware):
    """Lets browsers keep Vite's files for good: their names hold a hash of their content."""

    # SERVESTATIC_IMMUTABLE_FILE_TEST would say the same, but the middleware never consults it.
    def immutable_file_test(self, path: str, url: str) -> bool:
        return url.startswith(f"{self.static_prefix}assets/")


class ApiProblemMiddleware(MiddlewareMixin):
    """Gives the API's error shape to what never reaches a route, such as an unknown address."""

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        if (
            not request.path.startswith("/api/")
            or response.status_code < HTTPStatus.BAD_REQUEST
            or response.get("Content-Type", "").startswith("application/json")
        ):
            return response
        problem = standard_error(response.status_code).response()
        if "Allow" in response:
            problem["Allow"] = response["Allow"]
        return problem
