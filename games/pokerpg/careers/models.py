"""A career's rows. They belong to the player, and outlive every journey."""

from typing import ClassVar

from django.db import models
from django.utils import timezone

from accounts.models import Player, User
from games.pokerpg.engine.views.basics import Look


class Counter(models.Model):
    """One of the engine's `Mark`s, summed over a player's journeys in one mode."""

    # The constraint's index already begins with the player.
    player = models.ForeignKey(
        Player, models.CASCADE, related_name="counters", db_index=False, verbose_name="jogador"
    )
    mode = models.CharField("modo", max_length=20)
    measure = models.CharField("medida", max_length=30)
    subject = models.CharField("de quê", max_length=40)
    total = models.PositiveBigIntegerField("total")

    class Meta:
        verbose_name = "contador"
        verbose_name_plural = "contadores"
        constraints: ClassVar = [
            models.UniqueConstraint(
                fields=["player", "mode", "measure", "subject"], name="one_counter_per_mark"
            ),
        ]

    def __str__(self) -> str:
        return f"{self.measure} {self.subject}: {self.total}"


class FinishedJourney(models.Model):
    """Written once, with the save that ends the journey."""

    player = models.ForeignKey(
        Player, models.CASCADE, related_name="finished_journeys", verbose_name="jogador"
    )
    #: No foreign key: the player may delete the journey.
    journey_id = models.UUIDField("jornada", unique=True)
    finished_at = models.DateTimeField("terminou em", default=timezone.now)
    daily = models.DateField("desafio do dia", null=True, blank=True)
    mode = models.CharField("modo", max_length=20)
    forgoes_perks = models.BooleanField("sem vantagens", default=False)
    played_offline = models.BooleanField("jogada em parte offline", default=False)
    #: It is never ranked, and sets no record.
    is_unverified = models.BooleanField("não verificada", default=False)
    region = models.CharField("região", max_length=80)
    region_name = models.CharField("nome da região", max_length=60)
    #: The default form's id, by which records are kept.
    species = models.CharField("espécie", max_length=40)
    form = models.CharField("forma", max_length=40)
    is_shiny = models.BooleanField("shiny", default=False)
    name = models.CharField("nome", max_length=40)
    result = models.CharField("resultado", max_length=20)

    # The engine's `Figures`.
    score = models.PositiveBigIntegerField("pontos")
    level = models.PositiveSmallIntegerField("nível")
    wins = models.PositiveIntegerField("vitórias", default=0)
    hunters = models.PositiveIntegerField("caçadores", default=0)
    alphas = models.PositiveIntegerField("Alfas", default=0)
    friends = models.PositiveIntegerField("amizades", default=0)
    evolutions = models.PositiveIntegerField("evoluções", default=0)
    missions = models.PositiveIntegerField("missões", default=0)
    generations = models.PositiveSmallIntegerField("gerações vencidas", default=0)
    most_money = models.PositiveBigIntegerField("maior saldo", default=0)
    seconds_played = models.PositiveIntegerField("segundos jogados", default=0)

    class Meta:
        verbose_name = "jornada terminada"
        verbose_name_plural = "jornadas terminadas"

    def __str__(self) -> str:
        return f"{self.name}: {self.score}"

    @property
    def look(self) -> Look:
        return Look(self.form, self.is_shiny)


class Famer(models.Model):
    """The hero of a finished journey, in the Hall of Fame."""

    journey = models.OneToOneField(
        FinishedJourney, models.CASCADE, related_name="famer", verbose_name="jornada"
    )
    #: JSON text, in the format of `engine/career/hall.py`.
    pokemon = models.TextField("Pokémon")

    class Meta:
        verbose_name = "membro do Hall da Fama"
        verbose_name_plural = "Hall da Fama"

    def __str__(self) -> str:
        return str(self.journey)


class Award(models.Model):
    """One of the engine's `Prize`s. Once here it stays, whatever later packs ask for it."""

    player = models.ForeignKey(
        Player, models.CASCADE, related_name="awards", db_index=False, verbose_name="jogador"
    )
    kind = models.CharField("tipo", max_length=20)
    subject = models.CharField("de quê", max_length=80)
    #: The journey that earned it, if one did.
    journey_id = models.UUIDField("jornada", null=True)
    earned_at = models.DateTimeField("conquistado em", default=timezone.now)

    class Meta:
        verbose_name = "conquista"
        constraints: ClassVar = [
            models.UniqueConstraint(fields=["player", "kind", "subject"], name="one_award_a_prize"),
        ]

    def __str__(self) -> str:
        return f"{self.kind} {self.subject}"


class TrialGrants(models.Model):
    """What a tester has given themselves in the test panel. No query of a career reads it."""

    user = models.OneToOneField(User, models.CASCADE, primary_key=True, related_name="+")
    #: Both hold ids with a space between them.
    species = models.TextField(blank=True)
    gimmicks = models.TextField(blank=True)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return str(self.user)
