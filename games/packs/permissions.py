"""Who may do what with content, and which group gets each permission."""

from collections.abc import Iterator
from functools import partial

from accounts.models import Player
from accounts.roles import Role, grant
from games.packs.sections import all_sections

PUBLISH = "packs.publish_pack"
PROMOTE = "packs.promote_pack"
ROLL_BACK = "packs.roll_back_pack"
PLAY_TEST = "packs.play_test_pack"
ADD_NEWS, CHANGE_NEWS, DELETE_NEWS = (f"packs.{verb}_news" for verb in ("add", "change", "delete"))


def is_tester(player: Player | None) -> bool:
    """Testers, editors, publishers and superusers. Never a guest."""
    return player is not None and player.user is not None and player.user.has_perm(PLAY_TEST)


def grant_roles() -> None:
    for role in (Role.EDITORS, Role.PUBLISHERS):
        grant(role, "packs.view_pack", "packs.view_news", PLAY_TEST)
    grant(Role.EDITORS, PUBLISH, _on_content)
    grant(Role.PUBLISHERS, PROMOTE, ROLL_BACK, partial(_on_content, "view"))
    # A note on its own goes straight to players.
    grant(Role.PUBLISHERS, ADD_NEWS, CHANGE_NEWS, DELETE_NEWS)
    grant(Role.TESTERS, PLAY_TEST)


def _on_content(only: str | None = None) -> Iterator[str]:
    for section in all_sections():
        for meta in (table.model._meta for table in section.tables):
            verbs = [verb for verb in meta.default_permissions if only in (None, verb)]
            yield from (f"{meta.app_label}.{verb}_{meta.model_name}" for verb in verbs)
