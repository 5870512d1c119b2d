"""Saves the world editor's work."""

from accounts.models import User
from content_editor.editing.actions import save_edits
from content_editor.editing.edits import CollidingEditsError, FaultyEditsError
from content_editor.world.drafting import Drafting
from content_editor.world.sheets import StoryEdits


def save_story(work: StoryEdits, *, by: User) -> None:
    """All of it or none."""
    drafting = Drafting(work)
    if collisions := drafting.collisions():
        raise CollidingEditsError(collisions)
    if slips := drafting.slips():
        raise FaultyEditsError([slip.fault for slip in slips])
    save_edits(drafting.edits, by=by, check=lambda _: ())
