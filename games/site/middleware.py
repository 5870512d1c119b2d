"""The site's own middleware."""

from http import HTTPStatus

from django.http import HttpRequest, HttpResponse
from django.utils.deprecation import MiddlewareMixin
from servestatic.middleware import ServeStaticMiddleware

from games.site.problems import standard_error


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
