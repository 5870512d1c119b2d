"""Errors under /api/ that never reach a route, such as an unknown address or method."""

from http import HTTPStatus

from django.http import HttpRequest, HttpResponse
from django.utils.deprecation import MiddlewareMixin

from games.site.problems import standard_error


class ApiProblemMiddleware(MiddlewareMixin):
    """Gives them the API's error shape in place of a page."""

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
