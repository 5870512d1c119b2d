"""The one write to a tester's grants."""

from collections.abc import Iterable

from django.contrib.auth.models import AnonymousUser

from accounts.models import User
from accounts.permissions import require
from games.packs.permissions import PLAY_TEST
from games.pokerpg.careers.models import TrialGrants
from games.pokerpg.engine.career.pursuits import PrizeKind


def set_grants(
    species: Iterable[str], gimmicks: Iterable[PrizeKind], *, by: User | AnonymousUser
) -> None:
    """Replaces them all, so granting nothing undoes everything."""
    require(by, PLAY_TEST)
    columns = {
        "species": " ".join(dict.fromkeys(species)),
        "gimmicks": " ".join(sorted({*gimmicks})),
    }
    TrialGrants.objects.update_or_create(user_id=by.pk, defaults=columns)
