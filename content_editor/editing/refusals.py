"""How an editor's API says that it saved nothing."""

from http import HTTPStatus

from ninja import Status

from content_editor import texts
from content_editor.editing.edits import CollidingEditsError, Collision, FaultyEditsError, RowFault
from games.site.problems import Problem


class EditsRefused(Problem):
    faults: list[RowFault]
    collisions: list[Collision]


def refusal_of(error: CollidingEditsError | FaultyEditsError) -> Status[EditsRefused]:
    if isinstance(error, CollidingEditsError):
        refusal = EditsRefused(
            code="collision", message=texts.COLLISION, faults=[], collisions=error.collisions
        )
        return Status(HTTPStatus.CONFLICT, refusal)
    refusal = EditsRefused(code="faulty", message=texts.INVALID, faults=error.faults, collisions=[])
    return Status(HTTPStatus.UNPROCESSABLE_ENTITY, refusal)
