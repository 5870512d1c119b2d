"""The routes of the world editor. Only the first two touch the draft."""

from dataclasses import replace
from http import HTTPStatus

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest
from ninja import File, Router, Status, UploadedFile
from pydantic import BaseModel

from accounts.models import User
from accounts.permissions import staff_of
from content_editor.editing.edits import CollidingEditsError, FaultyEditsError
from content_editor.editing.refusals import EditsRefused, refusal_of
from content_editor.world import tiled
from content_editor.world.actions import save_story
from content_editor.world.drafting import Drafting
from content_editor.world.graph import GraphKnot, graph_of
from content_editor.world.problems import StoryProblem, live_content, problems_of
from content_editor.world.rehearsal import Act, RehearsalError, RehearsalView, rehearse
from content_editor.world.sheets import ConversationSheet, MapSheet, ObjectSheet, StoryEdits
from content_editor.world.workspace import StoryWorkspace, story_workspace
from games.packs.rows import Row
from games.pokerpg.engine.saga.story.conditions import Misprint
from games.site.problems import ApiError, Problem, standard_error

MOST_BYTES = 4 * 1024 * 1024

router = Router()


class RehearsalRequest(BaseModel):
    edits: StoryEdits
    state: str
    act: Act
    #: The key of the map that the browser has.
    known_map: str


class TiledExport(BaseModel):
    map: MapSheet
    objects: dict[str, ObjectSheet]


def _reader(request: HttpRequest) -> User:
    user = staff_of(request)
    if not user.has_module_perms("pokerpg_saga"):
        raise PermissionDenied
    return user


@router.get("/draft", response={200: StoryWorkspace, 403: Problem})
def read_story_draft(request: HttpRequest) -> StoryWorkspace:
    return story_workspace(_reader(request))


@router.patch("/draft", response={200: StoryWorkspace, 409: EditsRefused, 422: EditsRefused})
def save_story_draft(
    request: HttpRequest, edits: StoryEdits
) -> StoryWorkspace | Status[EditsRefused]:
    """Saves all of the edits or none."""
    user = _reader(request)
    try:
        save_story(edits, by=user)
    except (CollidingEditsError, FaultyEditsError) as error:
        return refusal_of(error)
    return story_workspace(user)


@router.post("/problems", response={200: list[StoryProblem], 403: Problem})
def find_story_problems(request: HttpRequest, edits: StoryEdits) -> list[StoryProblem]:
    _reader(request)
    return problems_of(Drafting(edits))


@router.post("/graph", response={200: list[GraphKnot], 403: Problem})
def draw_conversation(request: HttpRequest, conversation: ConversationSheet) -> list[GraphKnot]:
    _reader(request)
    return graph_of(conversation)


@router.post("/rehearsal", response={200: RehearsalView, 422: Problem})
def rehearse_story(request: HttpRequest, asked: RehearsalRequest) -> RehearsalView:
    _reader(request)
    content = replace(live_content(), story=Drafting(asked.edits).story)
    try:
        return rehearse(content, asked.state, asked.act, asked.known_map)
    except RehearsalError as error:
        raise ApiError(HTTPStatus.UNPROCESSABLE_ENTITY, "unplayable", str(error)) from error


@router.post("/maps/{key}/to-tiled", response={200: dict[str, object], 403: Problem})
def export_to_tiled(request: HttpRequest, key: str, shown: TiledExport) -> Row:
    _reader(request)
    return tiled.export_map(key, shown.map, shown.objects)


@router.post("/maps/{key}/from-tiled", response={200: tiled.TiledImport, 422: Problem})
def import_from_tiled(
    request: HttpRequest, key: str, file: File[UploadedFile]
) -> tiled.TiledImport:
    _reader(request)
    content = file.read(MOST_BYTES + 1)
    if len(content) > MOST_BYTES:
        raise standard_error(HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
    try:
        return tiled.import_map(key, content)
    except Misprint as misprint:
        raise ApiError(HTTPStatus.UNPROCESSABLE_ENTITY, "bad_file", str(misprint)) from misprint
