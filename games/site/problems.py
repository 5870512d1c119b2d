"""The one shape of every error that the API answers with."""

import logging
from collections.abc import Sequence
from http import HTTPStatus

from django.core.exceptions import PermissionDenied, RequestDataTooBig
from django.http import Http404, HttpRequest, JsonResponse, RawPostDataException
from ninja import NinjaAPI, Schema
from ninja.errors import HttpError, ValidationError

from accounts.rates import TooOftenError
from accounts.refusals import AccountError
from games.site import texts
from games.site.outages.noticing import noted_as_outage

logger = logging.getLogger(__name__)


class Problem(Schema):
    """`code` is for programs, `message` for the player; `fields` names the invalid inputs."""

    code: str
    message: str
    fields: dict[str, str] | None = None


class ApiError(Exception):
    """Raise it in a route to answer with a `Problem`."""

    def __init__(
        self, status: int, code: str, message: str, fields: dict[str, str] | None = None
    ) -> None:
        super().__init__(message)
        self.status = status
        self.problem = Problem(code=code, message=message, fields=fields)

    def response(self) -> JsonResponse:
        return JsonResponse(self.problem.model_dump(exclude_none=True), status=self.status)


STANDARD_PROBLEMS: dict[int, tuple[str, str]] = {
    HTTPStatus.BAD_REQUEST: ("unreadable", texts.UNREADABLE),
    HTTPStatus.UNAUTHORIZED: ("unauthorized", texts.UNAUTHORIZED),
    HTTPStatus.FORBIDDEN: ("forbidden", texts.FORBIDDEN),
    HTTPStatus.NOT_FOUND: ("not_found", texts.NOT_FOUND),
    HTTPStatus.METHOD_NOT_ALLOWED: ("method_not_allowed", texts.METHOD_NOT_ALLOWED),
    HTTPStatus.REQUEST_ENTITY_TOO_LARGE: ("too_large", texts.TOO_LARGE),
    HTTPStatus.TOO_MANY_REQUESTS: ("too_many_requests", texts.TOO_MANY),
    HTTPStatus.INTERNAL_SERVER_ERROR: ("server_error", texts.SERVER_ERROR),
    HTTPStatus.SERVICE_UNAVAILABLE: ("unavailable", texts.UNAVAILABLE),
}


def standard_error(status: int) -> ApiError:
    code, message = STANDARD_PROBLEMS.get(status, STANDARD_PROBLEMS[HTTPStatus.BAD_REQUEST])
    return ApiError(status, code, message)


def answer_errors_as_problems(api: NinjaAPI) -> None:
    """Replace django-ninja's handlers, which answer in English and in several shapes."""
    for kind in (Exception, Http404, HttpError, ValidationError):
        api.exception_handler(kind)(_answer)


def _answer(request: HttpRequest, error: Exception) -> JsonResponse:
    response = _as_api_error(request, error).response()
    if isinstance(error, TooOftenError):
        response["Retry-After"] = error.seconds
    return response


def _as_api_error(request: HttpRequest, error: Exception) -> ApiError:
    if isinstance(error, RequestDataTooBig) or isinstance(error.__cause__, RequestDataTooBig):
        return standard_error(HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
    match error:
        case ApiError():
            return error
        case AccountError():
            return ApiError(error.status, error.code, str(error))
        case ValidationError():
            fields = _invalid_fields(error)
            return ApiError(HTTPStatus.UNPROCESSABLE_ENTITY, "invalid", texts.INVALID, fields)
        case HttpError():
            return standard_error(error.status_code)
        case RawPostDataException():
            # A form was sent where JSON is due.
            return standard_error(HTTPStatus.BAD_REQUEST)
        case Http404():
            return standard_error(HTTPStatus.NOT_FOUND)
        case PermissionDenied():
            return standard_error(HTTPStatus.FORBIDDEN)
    if noted_as_outage(error):
        return standard_error(HTTPStatus.SERVICE_UNAVAILABLE)
    logger.error("%s %s failed", request.method, request.path, exc_info=error)
    return standard_error(HTTPStatus.INTERNAL_SERVER_ERROR)


def _invalid_fields(error: ValidationError) -> dict[str, str]:
    return {
        _field_name(fault["loc"]): (
            texts.FIELD_MISSING if fault["type"] == "missing" else texts.FIELD_INVALID
        )
        for fault in error.errors
    }


def _field_name(location: Sequence[str | int]) -> str:
    """A location starts with its source and, in a body, with the view's name for the argument."""
    skipped = 2 if location[0] == "body" else 1
    return ".".join(map(str, location[skipped:] or location[:1]))
