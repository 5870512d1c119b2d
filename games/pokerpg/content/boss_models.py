"""The draft of the weekly bosses."""

from django.db import models

from games.pokerpg.content import labels
from games.pokerpg.content.models import Named, within
from games.pokerpg.engine.bosses.checks import RANGES
from games.pokerpg.engine.validation import GENERATIONS


def _figure(
    name: str, default: int, help_text: str = "", unit: str = " (%)"
) -> "models.PositiveSmallIntegerField[int, int]":
    label, allowed = RANGES[name]
    return models.PositiveSmallIntegerField(
        label + unit, default=default, validators=within(allowed), help_text=help_text
    )


class Boss(Named):
    species = models.CharField("espécie ou forma", max_length=40)
    generation = models.PositiveSmallIntegerField(
        "geração", validators=within(GENERATIONS), help_text="Ele ocupa a rota final dessa região."
    )
    description = models.TextField("descrição", max_length=200)
    title = models.CharField(
        "título", max_length=40, help_text="O nome da insígnia de quem o vence."
    )
    position = models.PositiveSmallIntegerField(
        "ordem",
        default=100,
        help_text="Lugar no calendário. Mudar a fila pode trocar o chefe da semana em curso.",
    )
    ability = models.CharField(
        "habilidade", max_length=40, help_text="Com Slow Start, os turnos são contados na tela."
    )
    moves = models.JSONField("golpes", default=list, help_text="Até quatro, com 99 PP cada.")
    hp_percent = _figure("hp_percent", 500, "Em relação à espécie, contra um só Pokémon.")
    stats_percent = _figure("stats_percent", 130, "Em relação à espécie.")

    armour_share = _figure("armour_share", 0, "Parte do HP que ela aguenta. 0 desliga.")
    armour_percent = _figure("armour_percent", 100)

    charged_move = models.CharField(
        "golpe carregado", max_length=40, blank=True, help_text="Em branco desliga."
    )
    charged_power = _figure("charged_power", 200, unit="")
    is_exposed_after_release = models.BooleanField("fica exposto depois de soltar", default=False)

    phase_two = models.JSONField("sobe na fase 2", default=list, blank=True)
    phase_two_stages = _figure("phase_two_stages", 1, unit="")
    phase_three = models.JSONField("sobe na fase 3", default=list, blank=True)
    phase_three_stages = _figure("phase_three_stages", 1, unit="")

    weak_types = models.JSONField(
        "tipos do ponto fraco",
        default=list,
        blank=True,
        help_text="Giram na ordem em que aparecem aqui. Nenhum desliga.",
    )
    weak_turns = _figure("weak_turns", 2, unit="")
    is_weak_point_random = models.BooleanField("sortear o próximo tipo", default=False)
    weak_percent = _figure("weak_percent", 100, "Vezes a couraça, não pode passar de 100%.")
    off_percent = _figure("off_percent", 100)

    weather = models.CharField(
        "clima permanente", max_length=20, choices=labels.WEATHERS, blank=True
    )
    negated_type = models.CharField("tipo anulado", max_length=20, choices=labels.TYPES, blank=True)
    reverse_turns = _figure("reverse_turns", 0, "Normais, e depois invertidos. 0 desliga.", unit="")
    adaptation_percent = _figure("adaptation_percent", 100, "Adaptação. 100 desliga.")
    drain_percent = _figure("drain_percent", 0, "Do dano que causa. 0 desliga.")
    regeneration_percent = _figure("regeneration_percent", 0, "Do HP, por turno. 0 desliga.")

    common_prize = models.ForeignKey(
        "Item", models.PROTECT, related_name="common_prize_of", verbose_name="prêmio em dobro"
    )
    rare_prize = models.ForeignKey(
        "Item", models.PROTECT, related_name="rare_prize_of", verbose_name="prêmio único"
    )
    is_retired = models.BooleanField(
        "aposentado",
        default=False,
        help_text="Sai do calendário. Quem já o venceu fica com a insígnia.",
    )

    class Meta:
        verbose_name = "chefe da semana"
        verbose_name_plural = "chefes da semana"
        ordering = ("position", "id")
