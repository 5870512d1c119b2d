"""Users sign in; players own progress. A guest is a player with no user."""

from typing import ClassVar

from django.contrib.auth.models import AbstractUser
from django.db import models
from django.db.models.functions import Greatest, Least
from django.utils import timezone

NICKNAME_LIMIT = 16
FRIEND_CODE_LENGTH = 6
ENDPOINT_LIMIT = 2000
KEY_LIMIT = 100


class User(AbstractUser):
    def __str__(self) -> str:
        return self.get_full_name()

    def get_full_name(self) -> str:
        """How staff know each other. The username of one who signs in by e-mail is random."""
        return super().get_full_name() or self.email or self.username


def owners() -> models.QuerySet[User]:
    """The users who can do everything in the admin, oldest first."""
    return User.objects.filter(is_active=True, is_staff=True, is_superuser=True).order_by("pk")


class Player(models.Model):
    user = models.OneToOneField(
        User, models.CASCADE, null=True, blank=True, related_name="player", verbose_name="usuário"
    )
    # Only the digest is kept, so a copy of the database lets nobody pass for a guest.
    guest_token_digest = models.CharField(
        max_length=64, unique=True, null=True, blank=True, editable=False
    )
    created_at = models.DateTimeField("criado em", default=timezone.now, editable=False)
    last_seen_at = models.DateTimeField(
        "visto em", default=timezone.now, editable=False, db_index=True
    )

    nickname = models.CharField("apelido", max_length=NICKNAME_LIMIT, blank=True)
    #: A species id, which only the game that set it can check.
    icon = models.CharField("ícone", max_length=40, default="pikachu")
    is_icon_shiny = models.BooleanField("ícone shiny", default=False)
    insignia = models.CharField("insígnia escolhida", max_length=40, blank=True)
    friend_code = models.CharField(
        "código de amigo", max_length=FRIEND_CODE_LENGTH, unique=True, null=True, blank=True
    )
    is_counted = models.BooleanField("conta em “jogando agora”", default=True)
    playing_at = models.DateTimeField(null=True, editable=False, db_index=True)

    class Meta:
        verbose_name = "jogador"
        verbose_name_plural = "jogadores"

    def __str__(self) -> str:
        return self.name

    @property
    def is_guest(self) -> bool:
        return self.user_id is None

    @property
    def name(self) -> str:
        """What others see. It is never made from the e-mail address."""
        kind = "Visitante" if self.is_guest else "Jogador"
        return self.nickname or (f"{kind} {self.pk}" if self.pk else kind)


class Friendship(models.Model):
    """A request until it is accepted. Two players have at most one, whoever asked."""

    asker = models.ForeignKey(Player, models.CASCADE, related_name="+")
    asked = models.ForeignKey(Player, models.CASCADE, related_name="+")
    is_accepted = models.BooleanField(default=False)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints: ClassVar = [
            models.UniqueConstraint(
                Least("asker", "asked"), Greatest("asker", "asked"), name="one_friendship_a_pair"
            ),
            models.CheckConstraint(
                condition=~models.Q(asker=models.F("asked")), name="no_friendship_with_oneself"
            ),
        ]

    def __str__(self) -> str:
        return f"{self.asker} → {self.asked}"


class Block(models.Model):
    blocker = models.ForeignKey(Player, models.CASCADE, related_name="+")
    blocked = models.ForeignKey(Player, models.CASCADE, related_name="+")

    class Meta:
        constraints: ClassVar = [
            models.UniqueConstraint(fields=["blocker", "blocked"], name="one_block_a_pair"),
        ]

    def __str__(self) -> str:
        return f"{self.blocker} ✕ {self.blocked}"


class SignInLink(models.Model):
    """An e-mailed link that has not been used. Using it deletes it."""

    token_digest = models.CharField(max_length=64, unique=True)
    email = models.EmailField(db_index=True)
    next_url = models.CharField(max_length=200)
    expires_at = models.DateTimeField()

    def __str__(self) -> str:
        return self.email


class PushKey(models.Model):
    """The one row with the private key that signs the site's reminders."""

    pem = models.TextField()

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return "VAPID"


class Recipient(models.Model):
    """A player who has asked for reminders, on any device."""

    player = models.OneToOneField(
        Player, models.CASCADE, primary_key=True, related_name="recipient"
    )
    #: The last time that the game was open.
    active_at = models.DateTimeField(default=timezone.now)
    reminded_at = models.DateTimeField(null=True)
    reviewed_at = models.DateTimeField(default=timezone.now, db_index=True)
    #: When there may next be something to say. None until something happens.
    review_at = models.DateTimeField(null=True, db_index=True)
    quiet_start = models.PositiveSmallIntegerField(null=True)
    quiet_end = models.PositiveSmallIntegerField(null=True)
    utc_offset = models.SmallIntegerField(default=0)

    def __str__(self) -> str:
        return str(self.player)


class Reminder(models.Model):
    """Something that a player has been told, and so will not be told again."""

    # The constraint's index already begins with the player.
    player = models.ForeignKey(Player, models.CASCADE, related_name="reminders", db_index=False)
    key = models.CharField(max_length=200)
    title = models.TextField()
    body = models.TextField()
    url = models.CharField(max_length=200)
    made_at = models.DateTimeField()

    class Meta:
        constraints: ClassVar = [
            models.UniqueConstraint(fields=["player", "key"], name="one_reminder_a_reason"),
        ]

    def __str__(self) -> str:
        return self.title


class Subscription(models.Model):
    """One browser's address at its push service, and its keys."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="subscriptions")
    endpoint = models.CharField(max_length=ENDPOINT_LIMIT, unique=True)
    p256dh = models.CharField(max_length=KEY_LIMIT)
    auth = models.CharField(max_length=KEY_LIMIT)
    created_at = models.DateTimeField(default=timezone.now)

    #: The latest reminder for it, which is yet to be sent while `due_at` is set.
    pending = models.ForeignKey(Reminder, models.SET_NULL, null=True, related_name="+")
    due_at = models.DateTimeField(null=True, db_index=True)
    attempts = models.PositiveSmallIntegerField(default=0)

    def __str__(self) -> str:
        return f"Aparelho {self.pk}"
