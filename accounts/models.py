"""Users sign in; players own progress. A guest is a player with no user."""

from django.contrib.auth.models import AbstractUser
from django.db import models
from django.utils import timezone


class User(AbstractUser):
    pass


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

    class Meta:
        verbose_name = "jogador"
        verbose_name_plural = "jogadores"

    def __str__(self) -> str:
        return str(self.user) if self.user else f"Visitante {self.pk}"
