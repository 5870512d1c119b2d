"""Turns a client's text into requests, and the server's messages into text."""

import re
from typing import TypeVar
from uuid import UUID

import orjson
from django.http import HttpResponse
from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails, to_jsonable_python

from games.pokerpg.journeys import refusals
from games.pokerpg.journeys.messages import RefusalCode, StrictMessage
from games.pokerpg.journeys.refusals import Refused

_MAX_ECHOED_CHARACTERS = 40
#: PostgreSQL could not store it. pydantic itself refuses half characters and deep nesting.
_NUL = re.compile(rb"(?<!\\)(?:\\\\)*+\\u0000")

Request = TypeVar("Request", bound=StrictMessage)


class _Identified(BaseModel):
    id: UUID


def read_journey_id(text: str) -> UUID:
    """A link that was cut short leads to a journey that does not exist."""
    try:
        return UUID(text)
    except ValueError:
        raise refusals.not_found() from None


def read(text: bytes, as_type: type[Request]) -> Request:
    if len(text) > as_type.max_bytes:
        raise Refused(RefusalCode.TOO_LARGE, refusals.TOO_LARGE.format(limit=as_type.max_bytes))
    if _NUL.search(text):
        raise Refused(RefusalCode.MALFORMED, refusals.NOT_JSON)
    try:
        return as_type.model_validate_json(text)
    except ValidationError as error:
        raise Refused(RefusalCode.MALFORMED, _explain(error.errors()[0])) from None


def id_in(text: bytes) -> UUID | None:
    """The id of a refused request, if it has one, so that its sender can stop waiting."""
    if len(text) > StrictMessage.max_bytes:
        return None
    try:
        return _Identified.model_validate_json(text).id
    except ValidationError:
        return None


def write(message: object) -> str:
    """The same text as pydantic would write, in about half the time."""
    options = orjson.OPT_NON_STR_KEYS | orjson.OPT_UTC_Z
    return orjson.dumps(message, default=to_jsonable_python, option=options).decode()


def respond(message: object) -> HttpResponse:
    """Encodes once. Ninja would first validate, then copy, what the engine has just built."""
    return HttpResponse(
        write(message), content_type="application/json", headers={"Cache-Control": "no-store"}
    )


def _explain(error: ErrorDetails) -> str:
    field = str(error["loc"][-1])[:_MAX_ECHOED_CHARACTERS] if error["loc"] else None
    match error["type"]:
        case "json_invalid":
            return refusals.NOT_JSON
        case _ if field is None:
            return refusals.NOT_AN_OBJECT
        case "union_tag_invalid" | "union_tag_not_found":
            return refusals.UNKNOWN_COMMAND
        case "missing":
            return refusals.MISSING_FIELD.format(field=field)
        case "extra_forbidden" | "unexpected_keyword_argument":
            return refusals.UNKNOWN_FIELD.format(field=field)
        case _:
            return refusals.INVALID_FIELD.format(field=field)
