"""The routes of a player's reminders. Each answers with the settings as they now are."""

from dataclasses import dataclass

from django.http import HttpRequest
from ninja import Field, Router, Schema

from accounts.models import ENDPOINT_LIMIT, KEY_LIMIT, Player, Recipient, Subscription
from accounts.players import ensure_player, player_of
from accounts.rates import throttle
from accounts.reminders import actions
from accounts.reminders.keys import public_key
from accounts.reminders.timing import QuietHours, quiet_hours_of

router = Router(tags=["Reminders"])


@dataclass(frozen=True, slots=True, kw_only=True)
class ReminderSettings:
    #: The `applicationServerKey` with which a browser subscribes.
    public_key: str
    #: Whether this player has ever asked for reminders.
    is_recipient: bool
    endpoints: list[str]
    quiet_hours: QuietHours | None


class PushEndpoint(Schema):
    endpoint: str = Field(max_length=ENDPOINT_LIMIT, pattern=r"^[!-~]+$")


class PushKeys(Schema):
    p256dh: str = Field(max_length=KEY_LIMIT)
    auth: str = Field(max_length=KEY_LIMIT)


class NewSubscription(PushEndpoint):
    """As `PushSubscription.toJSON()` gives it."""

    keys: PushKeys


class NewQuietHours(Schema):
    start: int = Field(ge=0, le=23)
    end: int = Field(ge=0, le=23)
    utc_offset: int = Field(ge=-12 * 60, le=14 * 60, description="Minutes ahead of UTC.")


@router.get("", response=ReminderSettings)
def read_reminder_settings(request: HttpRequest) -> ReminderSettings:
    return _settings_of(player_of(request))


@router.post("/subscribe", response=ReminderSettings)
def subscribe(request: HttpRequest, body: NewSubscription) -> ReminderSettings:
    player = ensure_player(request)
    throttle(request, "push_subscription", player.pk)
    actions.subscribe(player, body.endpoint, body.keys.p256dh, body.keys.auth)
    return _settings_of(player)


@router.post("/unsubscribe", response=ReminderSettings)
def unsubscribe(request: HttpRequest, body: PushEndpoint) -> ReminderSettings:
    if player := player_of(request):
        actions.unsubscribe(player, body.endpoint)
    return _settings_of(player)


@router.put("/quiet-hours", response=ReminderSettings)
def set_quiet_hours(request: HttpRequest, body: NewQuietHours) -> ReminderSettings:
    player = ensure_player(request)
    actions.choose_quiet_hours(player, QuietHours(**body.model_dump()))
    return _settings_of(player)


@router.delete("/quiet-hours", response=ReminderSettings)
def clear_quiet_hours(request: HttpRequest) -> ReminderSettings:
    if player := player_of(request):
        actions.choose_quiet_hours(player, None)
    return _settings_of(player)


def _settings_of(player: Player | None) -> ReminderSettings:
    recipient = Recipient.objects.filter(player=player).first() if player else None
    devices = player.subscriptions.all() if player else Subscription.objects.none()
    return ReminderSettings(
        public_key=public_key(),
        is_recipient=recipient is not None,
        endpoints=list(devices.values_list("endpoint", flat=True)),
        quiet_hours=quiet_hours_of(recipient) if recipient else None,
    )
