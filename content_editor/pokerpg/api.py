"""The routes of PokéRPG's editors."""

from dataclasses import dataclass

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest
from django.shortcuts import get_object_or_404
from ninja import Router, Status

from accounts.models import User
from accounts.permissions import staff_of
from content_editor.editing.actions import save_edits
from content_editor.editing.edits import CollidingEditsError, FaultyEditsError
from content_editor.editing.refusals import EditsRefused, refusal_of
from content_editor.pokerpg.faults import faults_in
from content_editor.pokerpg.preview import DraftPreview, preview
from content_editor.pokerpg.rows import TABLES, DraftEdits, TableName
from content_editor.pokerpg.workspace import Workspace, workspace_for
from games.packs.uses import uses_of, was_published
from games.pokerpg.content.admin.picker import find_species
from games.pokerpg.engine.dex.species import Rarity
from games.pokerpg.engine.validation import species_flaw
from games.site.problems import Problem

router = Router()


@dataclass(frozen=True, slots=True)
class RowUse:
    table: str
    key: str
    label: str
    url: str


@dataclass(frozen=True, slots=True)
class RowUses:
    was_published: bool
    uses: list[RowUse]


@dataclass(frozen=True, slots=True)
class PickableSpecies:
    id: str
    name: str
    number: int
    types: list[str]
    is_mythical: bool


def _reader(request: HttpRequest) -> User:
    user = staff_of(request)
    if not user.has_module_perms("pokerpg_content"):
        raise PermissionDenied
    return user


@router.get("/draft", response={200: Workspace, 403: Problem})
def read_draft(request: HttpRequest) -> Workspace:
    return workspace_for(_reader(request))


@router.patch("/draft", response={200: Workspace, 409: EditsRefused, 422: EditsRefused})
def save_draft(request: HttpRequest, edits: DraftEdits) -> Workspace | Status[EditsRefused]:
    """Saves all of the edits or none."""
    user = _reader(request)
    try:
        save_edits(edits.as_list(), by=user, check=faults_in)
    except (CollidingEditsError, FaultyEditsError) as error:
        return refusal_of(error)
    return workspace_for(user)


@router.post("/preview", response={200: DraftPreview, 403: Problem})
def preview_draft(
    request: HttpRequest, edits: DraftEdits, route: str | None = None
) -> DraftPreview:
    """Saves nothing."""
    _reader(request)
    return preview(edits.as_list(), route)


@router.get("/uses/{table}/{key}", response={200: RowUses, 404: Problem})
def read_uses(request: HttpRequest, table: TableName, key: str) -> RowUses:
    _reader(request)
    row = get_object_or_404(TABLES[table].model, pk=key)
    uses = [RowUse(use.table.name, use.key, use.label, use.url) for use in uses_of(row)]
    return RowUses(was_published(row), uses)


@router.get("/species", response={200: list[PickableSpecies], 403: Problem})
def list_species(request: HttpRequest) -> list[PickableSpecies]:
    return [
        PickableSpecies(
            each.id, each.name, each.number, list(each.types), each.rarity is Rarity.MYTHICAL
        )
        for each in find_species("")
        if not species_flaw(each.id)
    ]
