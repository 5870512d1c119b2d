"""A request body that django-ninja documents as usual, and that is read as the socket reads it.

Ninja validates a parsed dict, where pydantic's strict mode would demand instances of the
engine's dataclasses. From JSON text, strict mode builds them.
"""

from typing import Self

from django.http import HttpRequest
from ninja import NinjaAPI
from ninja.params.models import Body, BodyModel

from games.pokerpg.journeys import refusals, wire
from games.pokerpg.journeys.messages import RefusalCode, StrictMessage
from games.pokerpg.journeys.refusals import Refused


class _StrictBodyModel(BodyModel):
    @classmethod
    def resolve(cls, request: HttpRequest, api: NinjaAPI, path_params: dict[str, object]) -> Self:
        if request.content_type != "application/json":
            raise Refused(RefusalCode.MALFORMED, refusals.NOT_TEXT)
        [(name, field)] = cls.model_fields.items()
        assert isinstance(field.annotation, type)
        assert issubclass(field.annotation, StrictMessage)
        message = wire.read(request.read(field.annotation.max_bytes + 1), field.annotation)
        return cls.model_validate({name: message})


class StrictBody(Body):
    _model = _StrictBodyModel

    @classmethod
    def _param_source(cls) -> str:
        return "body"


STRICT_BODY = StrictBody(...)
