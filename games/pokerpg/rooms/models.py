"""A room's state, and what ties it to players, sockets and journeys."""

from typing import ClassVar

from django.db import models
from django.utils import timezone

from accounts.models import Player
from games.pokerpg.journeys.models import Journey

CODE_LENGTH = 4


class Room(models.Model):
    code = models.CharField("código", max_length=CODE_LENGTH, unique=True)
    created_at = models.DateTimeField("criada em", default=timezone.now)
    #: JSON text, in the format of `engine/room/play.py`.
    snapshot = models.TextField("estado")
    revision = models.PositiveIntegerField("revisão", default=0)
    #: The ids of the latest commands, so that one that is sent again is not played again.
    recent_commands = models.TextField(blank=True)
    due_at = models.DateTimeField("próxima verificação", db_index=True)

    # Derived from the snapshot and saved with it, so that lists never load one.
    listing = models.TextField("resumo")
    #: Public, with a seat free and somebody connected.
    is_listed = models.BooleanField("na lista pública", default=False)

    class Meta:
        verbose_name = "sala"

    def __str__(self) -> str:
        return f"Sala {self.code}"


class Seat(models.Model):
    """Its id is the engine's seat. It outlasts a leaving, and so do a mute and a ban."""

    room = models.ForeignKey(Room, models.CASCADE, related_name="seats", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="seats")
    is_taken = models.BooleanField(default=True)
    is_banned = models.BooleanField(default=False)

    class Meta:
        verbose_name = "lugar em sala"
        constraints: ClassVar = [
            models.UniqueConstraint(fields=["room", "player"], name="one_seat_a_player"),
        ]

    def __str__(self) -> str:
        return f"{self.player} em {self.room}"


class Lease(models.Model):
    """One connection's word that a seat is attended. A dead process's leases just run out."""

    seat = models.ForeignKey(Seat, models.CASCADE, related_name="leases", db_index=False)
    #: A socket's own token; empty for a client that speaks HTTP.
    holder = models.CharField(max_length=32, blank=True)
    expires_at = models.DateTimeField()

    class Meta:
        verbose_name = "conexão com sala"
        constraints: ClassVar = [
            models.UniqueConstraint(fields=["seat", "holder"], name="one_lease_a_holder"),
        ]

    def __str__(self) -> str:
        return f"Conexão de {self.seat}"


class Loan(models.Model):
    """A journey that is lent. One whose room is gone, for whatever reason, is given back."""

    journey = models.OneToOneField(Journey, models.CASCADE, primary_key=True, related_name="+")
    room = models.ForeignKey(Room, models.SET_NULL, null=True, related_name="loans")

    class Meta:
        verbose_name = "jornada emprestada"

    def __str__(self) -> str:
        return str(self.journey)


class Invite(models.Model):
    room = models.ForeignKey(Room, models.CASCADE, related_name="invites", db_index=False)
    sender = models.ForeignKey(Player, models.CASCADE, related_name="+")
    recipient = models.ForeignKey(Player, models.CASCADE, related_name="+")
    sent_at = models.DateTimeField(default=timezone.now)

    class Meta:
        verbose_name = "convite para sala"
        constraints: ClassVar = [
            models.UniqueConstraint(fields=["room", "recipient"], name="one_invite_a_room"),
        ]

    def __str__(self) -> str:
        return f"{self.sender} → {self.recipient}"


class Duelist(models.Model):
    """A player's PvP results, over all rooms."""

    player = models.OneToOneField(Player, models.CASCADE, primary_key=True, related_name="+")
    wins = models.PositiveIntegerField("vitórias", default=0)
    losses = models.PositiveIntegerField("derrotas", default=0)

    class Meta:
        verbose_name = "placar de PvP"

    def __str__(self) -> str:
        return f"{self.player}: {self.wins}–{self.losses}"
