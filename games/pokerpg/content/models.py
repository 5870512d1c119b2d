"""The draft of PokéRPG's content. Players see none of it until it is published."""

from functools import cached_property

from django.core.validators import MaxValueValidator, MinValueValidator, RegexValidator
from django.db import models

from games.packs.rows import Row
from games.pokerpg.content import labels
from games.pokerpg.content.records import FIGURE_FIELDS, layered_figures
from games.pokerpg.engine.career.checks import GIFT_QUANTITIES, TARGETS
from games.pokerpg.engine.content import RouteKind
from games.pokerpg.engine.dex.species import SPECIES
from games.pokerpg.engine.figures import FIGURE_RANGES, SpeciesFigures
from games.pokerpg.engine.missions.checks import REWARD_QUANTITIES
from games.pokerpg.engine.validation import GENERATIONS, LEVELS, PERCENTS, PRICES, WEIGHTS

STABLE_ID = "Os jogos salvos guardam este código, por isso ele não muda depois de criado."
SLUG = RegexValidator(r"^[a-z0-9]+(-[a-z0-9]+)*\Z", "Use só letras minúsculas, números e hifens.")


def within(allowed: range) -> list[MinValueValidator | MaxValueValidator]:
    return [MinValueValidator(allowed[0]), MaxValueValidator(allowed[-1])]


class Named(models.Model):
    id = models.CharField(
        "código", primary_key=True, max_length=80, validators=[SLUG], help_text=STABLE_ID
    )
    name = models.CharField("nome", max_length=60)

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return self.name


class Region(Named):
    generation = models.PositiveSmallIntegerField(
        "geração",
        validators=within(GENERATIONS),
        help_text="Define a ordem dos mapas e quem vive no Santuário.",
    )
    description = models.TextField(
        "descrição", max_length=400, help_text="Aparece na escolha da região."
    )
    starters = models.JSONField("iniciais", default=list)
    is_retired = models.BooleanField(
        "aposentada",
        default=False,
        help_text="Some das jornadas novas. Quem já está nela termina a sua.",
    )

    class Meta:
        verbose_name = "região"
        verbose_name_plural = "regiões"
        ordering = ("generation", "id")


class Route(Named):
    region = models.ForeignKey(
        Region, verbose_name="região", on_delete=models.PROTECT, related_name="routes"
    )
    position = models.PositiveSmallIntegerField(
        "ordem",
        help_text="Lugar entre as rotas comuns. A rota final e o Santuário vêm sempre por último.",
    )
    kind = models.CharField(
        "tipo",
        max_length=12,
        choices=labels.ROUTE_KINDS,
        default=RouteKind.ORDINARY.value,
        help_text="Cada região tem uma rota final, com os lendários, e um Santuário.",
    )
    biome = models.CharField(
        "bioma", max_length=20, choices=labels.BIOMES, help_text="Escolhe o cenário das batalhas."
    )
    atmosphere = models.TextField(
        "ambientação", max_length=300, help_text="Uma frase que o jogador lê ao chegar."
    )
    unlock_level = models.PositiveSmallIntegerField(
        "abre no nível", validators=within(LEVELS), help_text="Nível que o jogador precisa ter."
    )
    min_level = models.PositiveSmallIntegerField(
        "nível mínimo", validators=within(LEVELS), help_text="Dos selvagens mais fracos."
    )
    max_level = models.PositiveSmallIntegerField(
        "nível máximo", validators=within(LEVELS), help_text="Dos selvagens mais fortes."
    )
    herd_percent = models.PositiveSmallIntegerField(
        "chance de bando (%)",
        default=0,
        validators=within(PERCENTS),
        help_text="Quantos encontros, em cem, trazem mais de um selvagem.",
    )
    weather = models.CharField("clima", max_length=20, choices=labels.WEATHERS, blank=True)
    terrain = models.CharField("terreno", max_length=20, choices=labels.TERRAINS, blank=True)
    is_retired = models.BooleanField(
        "aposentada", default=False, help_text="Sai do mapa, mas fica guardada e pode voltar."
    )

    class Meta:
        verbose_name = "rota"
        ordering = ("region__generation", "position", "id")


class Encounter(models.Model):
    """A species that a route holds, in one of four roles."""

    class Role(models.TextChoices):
        RESIDENT = "resident", "morador"
        MYTHICAL = "mythical", "mítico"
        ALPHA = "alpha", "Alfa"
        LEGENDARY = "legendary", "lendário"

    route = models.ForeignKey(Route, on_delete=models.CASCADE, related_name="encounters")
    role = models.CharField("papel", max_length=12, choices=Role)
    position = models.PositiveSmallIntegerField("ordem", default=0)
    species = models.CharField("espécie", max_length=40)
    weight = models.PositiveSmallIntegerField(
        "peso", null=True, blank=True, validators=within(WEIGHTS)
    )
    level = models.PositiveSmallIntegerField("nível", null=True, validators=within(LEVELS))

    class Meta:
        verbose_name = "encontro"
        ordering = ("position", "id")
        # Whoever may change a route may change its encounters.
        default_permissions = ()

    def __str__(self) -> str:
        return SPECIES[self.species].name if self.species in SPECIES else self.species


class Item(Named):
    description = models.TextField(
        "descrição",
        max_length=300,
        help_text="O que o jogador lê na loja e na mochila. Mudar o texto não muda o efeito.",
    )
    category = models.CharField("categoria", max_length=12, choices=labels.ITEM_CATEGORIES)
    price = models.PositiveIntegerField(
        "preço (₽)", validators=within(PRICES), help_text="Com 0, o item sai da loja."
    )
    position = models.PositiveSmallIntegerField(
        "ordem", default=0, help_text="Lugar na loja e na mochila."
    )
    is_retired = models.BooleanField(
        "aposentado",
        default=False,
        help_text="Não é mais vendido nem achado, mas funciona para quem já tem.",
    )

    class Meta:
        verbose_name = "item"
        verbose_name_plural = "itens"
        ordering = ("position", "id")


class Mission(Named):
    description = models.TextField(
        "texto",
        max_length=300,
        help_text="Uma frase de ambientação. O jogo escreve sozinho o pedido e o prêmio.",
    )
    goal = models.CharField("objetivo", max_length=20, choices=labels.GOALS)
    route = models.ForeignKey(
        Route,
        models.CASCADE,
        null=True,
        blank=True,
        related_name="missions",
        verbose_name="rota",
        help_text="Para espécie, Alfa e lendários. As outras missões valem em qualquer mapa.",
    )
    species = models.JSONField("espécies", default=list, blank=True)
    target = models.PositiveIntegerField(
        "quantidade",
        null=True,
        blank=True,
        help_text="Na missão de espécie, vale para cada uma; em branco, segue a raridade.",
    )
    after = models.ForeignKey(
        "self",
        models.RESTRICT,
        null=True,
        blank=True,
        related_name="followers",
        verbose_name="depois de",
        help_text="A missão anterior da corrente.",
    )
    shown_at_level = models.PositiveSmallIntegerField(
        "a partir do nível", default=1, validators=within(LEVELS)
    )
    shown_at_progress = models.PositiveIntegerField(
        "a partir do progresso",
        default=0,
        help_text="Com 1, só aparece depois do primeiro passo, como o primeiro derrotado.",
    )
    reward_money = models.PositiveIntegerField("dinheiro (₽)", default=0, validators=within(PRICES))
    reward_item = models.ForeignKey(
        Item, models.PROTECT, null=True, blank=True, related_name="missions", verbose_name="item"
    )
    reward_quantity = models.PositiveSmallIntegerField(
        "quantos do item", default=1, validators=within(REWARD_QUANTITIES)
    )
    honour = models.CharField(
        "título", max_length=40, blank=True, help_text="Por exemplo, “Campeão de Kanto”."
    )
    position = models.PositiveSmallIntegerField("ordem", default=0)
    is_retired = models.BooleanField(
        "aposentada", default=False, help_text="Sai do jogo, e a corrente passa por cima dela."
    )

    class Meta:
        verbose_name = "missão"
        verbose_name_plural = "missões"
        ordering = ("position", "id")


class Badge(Named):
    symbol = models.CharField("símbolo", max_length=8, default="🏅", help_text="Um emoji.")
    description = models.TextField(
        "descrição", max_length=200, help_text="A meta e a vantagem já aparecem sozinhas."
    )
    family = models.CharField(
        "família", max_length=30, help_text="Badges da mesma família ficam juntas em Conquistas."
    )
    gauge = models.CharField(
        "medida",
        max_length=40,
        choices=labels.GAUGES,
        help_text="Soma a carreira inteira. O modo Fácil só conta para a Pokédex.",
    )
    target = models.PositiveIntegerField(
        "meta", validators=within(TARGETS), help_text="Subir a meta não tira a badge de ninguém."
    )
    boss = models.ForeignKey(
        "Boss",
        models.PROTECT,
        null=True,
        blank=True,
        related_name="badges",
        verbose_name="só contra o chefe",
        help_text="Para vitórias sobre chefes da semana. Em branco, qualquer um conta.",
    )
    second_gauge = models.CharField(
        "segunda medida",
        max_length=40,
        choices=labels.GAUGES,
        blank=True,
        help_text="Opcional. Com ela, é preciso cumprir as duas metas.",
    )
    second_target = models.PositiveIntegerField(
        "segunda meta", null=True, blank=True, validators=within(TARGETS)
    )
    money = models.PositiveIntegerField("dinheiro (₽)", default=0, validators=within(PRICES))
    boon = models.CharField("regra especial", max_length=30, choices=labels.BOONS, blank=True)
    position = models.PositiveSmallIntegerField("ordem", default=0)
    is_retired = models.BooleanField(
        "aposentada",
        default=False,
        help_text="Ninguém mais a conquista. Quem já tem fica com ela e com a vantagem.",
    )

    class Meta:
        verbose_name = "badge"
        ordering = ("position", "id")


class BadgeGift(models.Model):
    badge = models.ForeignKey(Badge, models.CASCADE, related_name="gifts", verbose_name="badge")
    item = models.ForeignKey(Item, models.PROTECT, related_name="gifts", verbose_name="item")
    quantity = models.PositiveSmallIntegerField(
        "quantidade", default=1, validators=within(GIFT_QUANTITIES)
    )

    class Meta:
        verbose_name = "item da vantagem"
        verbose_name_plural = "itens da vantagem"
        ordering = ("pk",)

    def __str__(self) -> str:
        return f"{self.quantity}× {self.item}"


def _adjustment(
    label: str, figure: str, help_text: str = ""
) -> "models.PositiveSmallIntegerField[int | None, int | None]":
    return models.PositiveSmallIntegerField(
        label, null=True, blank=True, validators=within(FIGURE_RANGES[figure]), help_text=help_text
    )


class SpeciesSheet(Named):
    """One species' figures. An import fills `imported` alone, so it cannot undo an adjustment."""

    number = models.PositiveSmallIntegerField("número")
    generation = models.PositiveSmallIntegerField("geração")
    imported = models.JSONField(null=True, editable=False)

    capture_rate = _adjustment(
        "taxa de captura", "capture_rate", "De 1 a 255. Quanto maior, mais a espécie aparece."
    )
    growth = models.CharField(
        "curva de crescimento",
        max_length=12,
        choices=labels.GROWTHS,
        blank=True,
        help_text="Quanto XP cada nível custa.",
    )
    base_xp = _adjustment("XP base", "base_xp", "Quanto maior, mais XP rende derrotá-la.")
    hatch_cycles = _adjustment("ciclos de ovo", "hatch_cycles", "Quanto o ovo demora a chocar.")
    ev_hp = _adjustment("HP", "ev_yield")
    ev_attack = _adjustment("Ataque", "ev_yield")
    ev_defense = _adjustment("Defesa", "ev_yield")
    ev_sp_attack = _adjustment("Ataque Especial", "ev_yield")
    ev_sp_defense = _adjustment("Defesa Especial", "ev_yield")
    ev_speed = _adjustment("Velocidade", "ev_yield")

    class Meta:
        verbose_name = "espécie"
        ordering = ("number", "id")
        default_permissions = ("view", "change")

    @property
    def adjustments(self) -> Row:
        values = {name: getattr(self, name) for name in FIGURE_FIELDS}
        return {name: value for name, value in values.items() if value not in (None, "")}

    @cached_property
    def figures(self) -> SpeciesFigures:
        return layered_figures(SPECIES[self.id], self.imported, self.adjustments)


#: Matches the sheets on which staff have set any figure.
IS_ADJUSTED = ~models.Q(
    growth="", **{f"{name}__isnull": True for name in FIGURE_FIELDS if name != "growth"}
)
