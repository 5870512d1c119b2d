"""What somebody's next journey is a test of."""

from django.contrib.auth.models import AnonymousUser

from accounts.models import User
from games.packs.models import ChannelName
from games.packs.permissions import PLAY_TEST
from games.packs.published import channel_of, pack_number
from games.pokerpg.careers.models import TrialGrants
from games.pokerpg.engine.career.pursuits import PrizeKind
from games.pokerpg.engine.career.trial import NO_TRIAL, Trial
from games.pokerpg.engine.dex.species import SPECIES


def trial_of(user: User | AnonymousUser) -> Trial:
    if not user.has_perm(PLAY_TEST):
        return NO_TRIAL
    grants = TrialGrants.objects.filter(user=user.pk).first() or TrialGrants()
    return Trial(
        species=tuple(key for key in grants.species.split() if key in SPECIES),
        gimmicks=tuple(map(PrizeKind, grants.gimmicks.split())),
        is_on_test_channel=channel_of(user) == ChannelName.TEST,
    )


def pack_for(trial: Trial) -> int:
    return pack_number(ChannelName.TEST if trial.is_on_test_channel else ChannelName.LIVE)
