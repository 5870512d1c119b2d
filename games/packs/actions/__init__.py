"""Every write to packs, channels, schedules and news."""

from games.packs.actions.announcing import Announcement, delete_news, save_news
from games.packs.actions.importing import import_folder
from games.packs.actions.pruning import prune_packs
from games.packs.actions.refusals import InvalidContentError, NotReleasedError
from games.packs.actions.releasing import amend, discard_test, promote, publish, roll_back
from games.packs.actions.restoring import restore_draft
from games.packs.actions.scheduling import cancel_schedule, promote_due_packs, schedule
from games.packs.actions.testing import choose_channel

__all__ = [
    "Announcement",
    "InvalidContentError",
    "NotReleasedError",
    "amend",
    "cancel_schedule",
    "choose_channel",
    "delete_news",
    "discard_test",
    "import_folder",
    "promote",
    "promote_due_packs",
    "prune_packs",
    "publish",
    "restore_draft",
    "roll_back",
    "save_news",
    "schedule",
]
