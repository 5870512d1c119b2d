"""The draft of the story. docs/saga/format.md explains each field.

Rows name one another by id, as scripts do, and the checker is what holds them together: so an
editor can save a door before the room that it leads to exists.
"""

from django.core.validators import RegexValidator
from django.db import models

from games.pokerpg.engine.saga.checks.story import KIND_NAMES
from games.pokerpg.engine.saga.story.model import Audience, Facing
from games.pokerpg.engine.saga.story.reading import LONGEST_ID, SETTINGS_ID

_ID = RegexValidator(r"^[a-z][a-z0-9_.-]*\Z", "Use minúsculas sem acento, dígitos, “-” e “_”.")
AUDIENCES = {Audience.EVERYONE.value: "Todo mundo", Audience.TESTERS.value: "Só testadores"}
KINDS = {kind.value: name for kind, name in KIND_NAMES.items()}
FACINGS = dict(zip((way.value for way in Facing), ("Norte", "Leste", "Sul", "Oeste"), strict=True))


def _line(label: str, hint: str = "") -> "models.CharField[str, str]":
    return models.CharField(label, max_length=300, blank=True, help_text=hint)


class StoryRow(models.Model):
    id = models.CharField(primary_key=True, max_length=LONGEST_ID, validators=[_ID])

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return self.id


class NamedRow(StoryRow):
    name = models.CharField("nome", max_length=120)

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return self.name


class Settings(models.Model):
    id = models.CharField(primary_key=True, max_length=10, default=SETTINGS_ID, editable=False)
    audience = models.CharField(
        "quem pode começar uma Saga",
        max_length=10,
        choices=AUDIENCES,
        default=Audience.EVERYONE.value,
    )
    tileset = _line("tileset", "Troca os terrenos desenhados pelos de uma imagem enviada.")

    class Meta:
        verbose_name = verbose_name_plural = "ajustes da Saga"

    def __str__(self) -> str:
        return "Ajustes da Saga"


class Chapter(NamedRow):
    number = models.PositiveSmallIntegerField("número", null=True)
    summary = models.TextField("resumo", blank=True)
    route = models.PositiveSmallIntegerField(
        "rota", null=True, blank=True, help_text="Dá os selvagens, os níveis e o Alfa."
    )
    start = _line("começa em", "mapa.objeto, mapa.marca ou mapa.3,4")
    opening = _line("conversa de abertura")

    class Meta:
        verbose_name = "capítulo"
        ordering = ("number",)


class Faction(NamedRow):
    text = models.TextField("descrição", blank=True)
    types = models.JSONField("tipos", default=list, blank=True)

    class Meta:
        verbose_name, verbose_name_plural = "facção", "facções"


class Character(NamedRow):
    title = _line("título")
    look = _line("espécie", "Vazio para um humano.")
    person = models.JSONField("aparência humana", default=dict, blank=True)
    faction = _line("facção")

    class Meta:
        verbose_name, verbose_name_plural = "personagem", "personagens"


class Map(NamedRow):
    chapter = _line("capítulo")
    text = models.TextField("ao chegar", blank=True)
    rows = models.TextField("casas")
    legend = models.JSONField("legenda", default=dict, blank=True)
    marks = models.JSONField("marcas avulsas", default=dict, blank=True)
    props = models.JSONField("enfeites", default=list, blank=True)
    world = _line("no mapa do mundo", "x,y, de 0 a 100")
    inside = _line("faz parte de")
    wilds = models.JSONField("selvagens próprios", default=list, blank=True)
    biome = _line("cenário das lutas")
    mood = _line("clima")

    class Meta:
        verbose_name = "mapa"


class MapObject(StoryRow):
    map = models.CharField("mapa", max_length=LONGEST_ID, db_index=True)
    kind = models.CharField("tipo", max_length=12, choices=KINDS, blank=True)
    at = models.TextField("posição", blank=True)
    when = models.TextField("só quando", blank=True)
    character = _line("personagem")
    look = _line("aparência")
    label = _line("rótulo")
    facing = models.CharField("virado para", max_length=1, choices=FACINGS, blank=True)
    talk = _line("conversa")
    to = _line("leva a")
    hidden = models.BooleanField("escondido", default=False)
    once = models.BooleanField("uma vez só", null=True, blank=True)
    replaces = _line("substitui")
    variants = models.JSONField("variantes", default=list, blank=True)

    class Meta:
        verbose_name = "objeto"


class Conversation(StoryRow):
    script = models.TextField("roteiro")

    class Meta:
        verbose_name = "conversa"


class Quest(NamedRow):
    chapter = _line("capítulo")
    main = models.BooleanField("principal", default=False)
    secret = models.BooleanField("secreta", default=False)
    stages = models.JSONField("etapas", default=list)
    done = models.TextField("ao cumprir")
    failed = models.TextField("ao falhar", blank=True)
    fails_when = models.TextField("falha quando", blank=True)
    epilogue = models.JSONField("epílogo", default=list, blank=True)

    class Meta:
        verbose_name, verbose_name_plural = "missão da Saga", "missões da Saga"


class KeyItem(NamedRow):
    text = models.TextField("descrição", blank=True)
    icon = _line("ícone", "O id de um item, que empresta a imagem.")

    class Meta:
        verbose_name, verbose_name_plural = "item-chave", "itens-chave"


class Don(NamedRow):
    text = models.TextField("descrição", blank=True)
    damage = models.FloatField("dano", default=1.0)
    against_ruin = models.FloatField("dano em quem está em Ruína", default=1.0)
    damage_taken = models.FloatField("dano recebido", default=1.0)
    encounters = models.FloatField("encontros no mato", default=1.0)
    reveals = models.BooleanField("revela o que está escondido", default=False)

    class Meta:
        verbose_name, verbose_name_plural = "dom", "dons"


class Ending(NamedRow):
    text = models.TextField("texto")
    epilogue = models.JSONField("epílogo", default=list, blank=True)

    class Meta:
        verbose_name, verbose_name_plural = "final", "finais"


class Tileset(models.Model):
    """Named by its content and never changed, so every pack that names it keeps its look."""

    id = models.CharField(primary_key=True, max_length=32, editable=False)
    name = models.CharField("nome", max_length=120)
    png = models.BinaryField()
    uploaded_at = models.DateTimeField("enviado em", auto_now_add=True)

    class Meta:
        ordering = ("-uploaded_at",)

    def __str__(self) -> str:
        return self.name
