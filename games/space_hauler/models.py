"""The draft of Space Hauler's balance. Players see none of it until it is published."""

from typing import ClassVar

from django.core.exceptions import ValidationError
from django.db import models

from games.space_hauler.fields import count, measure


class Part(models.Model):
    #: Pairs of fields in which the first may not exceed the second.
    in_order: ClassVar[tuple[tuple[str, str], ...]] = ()

    id = models.CharField("código", primary_key=True, max_length=40)
    name = models.CharField("nome", max_length=32)

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return self.name

    def clean(self) -> None:
        errors = {}
        for lower, upper in self.in_order:
            low, high = getattr(self, lower), getattr(self, upper)
            if isinstance(low, int | float) and isinstance(high, int | float) and low > high:
                errors[upper] = f"Não pode ser menor que “{self.label_of(lower)}”."
        if errors:
            raise ValidationError(errors)

    @classmethod
    def label_of(cls, name: str) -> str:
        return next(str(field.verbose_name) for field in cls._meta.fields if field.name == name)


class Ship(Part):
    hull = count("casco (pontos)", 1, 10_000)
    speed = measure("velocidade de cruzeiro (m/s)", 2, 25)
    radius = measure("raio de colisão (m)", 0.5, 3, "Em volta de uma quilha de 4 m.")
    starting_scrap = count("sucata inicial", 0, 10_000)
    refund = count("devolução na venda (%)", 0, 100, "De tudo o que foi gasto na defesa.")
    max_level = count("nível máximo das defesas", 1, 5)
    level_gain = count("ganho por nível de defesa (%)", 0, 200, "No dano e no atordoamento.")
    level_range_gain = count("alcance por nível de defesa (%)", 0, 50)
    repair_per_scrap = measure("reparo na Estação (casco por sucata)", 0.1, 50)

    class Meta:
        verbose_name = "nave"
        verbose_name_plural = "nave"


class Hardpoint(Part):
    x = measure("posição à frente (m)", -4, 4, "A partir do centro. Negativa: para trás.")
    y = measure("posição a bombordo (m)", -3, 3, "Negativa: a estibordo.")
    facing = measure("direção (°)", -180, 180, "0 é a proa, 90 é bombordo, −90 é estibordo.")
    arc = measure("arco de tiro (°)", 10, 350, "Nenhum hardpoint cobre a volta toda.")

    class Meta:
        verbose_name = "hardpoint"
        ordering = ("-x", "-y")


class Upgrade(Part):
    cost = count("custo (sucata)", 1, 5000, "O nível n custa n vezes isto.")
    levels = count("níveis", 1, 8)
    hull = count("casco por nível (pontos)", 0, 1000, "Aumenta o máximo e cura o mesmo tanto.")
    collision_cut = count("dano de colisão a menos, por nível (%)", 0, 100)
    capacity = count("escudo por nível (pontos)", 1, 1000)
    recharge = measure("recarga (pontos/s)", 0, 200)
    recharge_delay = measure("espera até recarregar (s)", 0, 60, "Desde o último dano.")
    speed_gain = count("velocidade por nível (%)", 0, 25)
    slide = measure("desvio por nível (m/s)", 0, 10)
    sight = measure("visão à frente da proa (m)", 0, 40)
    leeway = measure("distância máxima do centro da rota (m)", 0, 8)

    class Meta:
        verbose_name = "melhoria da nave"
        verbose_name_plural = "melhorias da nave"
        ordering = ("cost", "id")


class Defence(Part):
    cost = count("custo (sucata)", 1, 5000, "Para comprar, e de novo a cada nível.")
    range = measure("alcance (m)", 1, 25, "Do hardpoint até a borda do alvo.")
    unlock_after = count("libera depois de (trechos)", 0, 10, "Concluídos numa mesma run.")
    damage = measure("dano por tiro (pontos)", 0.1, 2000)
    reload = measure("intervalo entre tiros (s)", 0.05, 30)
    dps = measure("dano em piratas (pontos/s)", 0.1, 2000)
    rock_dps = measure("dano em asteroides (pontos/s)", 0.1, 2000)
    cone = measure("abertura do cone (°)", 5, 180)
    blast = measure("raio da explosão (m)", 0.2, 10)
    stun = measure("atordoamento (s)", 0, 10)

    class Meta:
        verbose_name = "defesa"
        ordering = ("cost", "id")


class Enemy(Part):
    health = count("vida (pontos)", 1, 50_000)
    scrap = count("sucata que solta", 0, 5000)
    approach = measure("aproximação (m/s)", 0.5, 20, "Além da velocidade de cruzeiro da nave.")
    radius = measure("raio (m)", 0.3, 4)
    spawn_cost = measure("custo no orçamento (pontos)", 0.5, 50)
    min_difficulty = count("dificuldade mínima", 0, 20)
    damage = measure("dano por ataque (pontos)", 0, 2000)
    interval = measure("intervalo entre ataques (s)", 0.1, 30)
    standoff = measure("distância em que ronda (m)", 4.5, 12, "Do centro da nave.")
    crew = count("piratas que leva", 1, 10)
    dps = measure("dano no casco (pontos/s)", 0, 500)
    escort_interval = measure("intervalo entre reforços (s)", 1, 120)
    appears_at = count("aparece em (% do último trecho)", 0, 100)
    stun_resistance = count("resistência a atordoamento (%)", 0, 100)

    class Meta:
        verbose_name = "inimigo"
        ordering = ("health", "id")


class Ability(Part):
    in_order = (("duration", "cooldown"),)

    cooldown = measure("recarga (s)", 1, 300)
    duration = measure("duração (s)", 0.5, 60)
    boost = measure("velocidade (×)", 1, 3)
    length = measure("comprimento da nuvem (m)", 1, 30)
    behind = measure("distância atrás da nave (m)", 0, 20, "De centro a centro.")
    stun = measure("atordoamento (s)", 0, 10)

    class Meta:
        verbose_name = "habilidade"
        ordering = ("id",)


class Stretch(Part):
    in_order = (("arc_from", "arc_to"),)

    risk = count("risco (pontos)", 0, 5, "Soma-se à dificuldade e aumenta a sucata.")
    arc_from = measure("início do arco de ataque (°)", -180, 360, "0 é a proa, 180 é a popa.")
    arc_to = measure("fim do arco de ataque (°)", -180, 360, "Girando por bombordo.")
    rock_rate = measure("asteroides (por segundo)", 0, 5)
    squad = count("tamanho dos bandos (%)", 10, 400, "Bandos maiores chegam mais espaçados.")

    class Meta:
        verbose_name = "tipo de trecho"
        verbose_name_plural = "tipos de trecho"
        ordering = ("risk", "name")


class Voyage(Part):
    in_order = (
        ("min_nodes", "max_nodes"),
        ("spawn_near", "spawn_far"),
        ("spawn_far", "leave_distance"),
    )

    length = count("comprimento do trecho (m)", 50, 5000)
    layers = count("camadas da rota", 2, 8, "Contando a do destino.")
    min_nodes = count("mínimo de nós por camada", 1, 3)
    max_nodes = count("máximo de nós por camada", 1, 3)
    station_chance = count("chance de Estação (%)", 0, 100, "Em cada camada do meio.")
    risk_bonus = count("sucata por ponto de risco (%)", 0, 200)
    budget = measure(
        "orçamento de piratas (pontos/s)",
        0,
        5,
        "Com dificuldade 0. A dificuldade é o número de trechos concluídos mais o risco.",
    )
    budget_gain = measure("orçamento por dificuldade (pontos/s)", 0, 1)
    squad = measure("tamanho médio do bando (pontos)", 0.5, 30)
    squad_gain = measure("bando por dificuldade (pontos)", 0, 5)
    health_gain = count("vida dos piratas por dificuldade (%)", 0, 100, "Menos a do Cruzador.")
    spawn_near = measure("distância mínima em que surgem (m)", 10, 60)
    spawn_far = measure("distância máxima em que surgem (m)", 10, 60)
    leave_distance = measure("distância em que saem do jogo (m)", 20, 100)

    class Meta:
        verbose_name = "viagem"
        verbose_name_plural = "viagem"


class Asteroid(Part):
    in_order = (("spawn_near", "spawn_far"), ("min_radius", "max_radius"))

    spawn_near = measure("distância mínima à frente (m)", 10, 80)
    spawn_far = measure("distância máxima à frente (m)", 10, 80)
    spread = measure("espalhamento para cada lado (m)", 0, 40)
    min_radius = measure("raio mínimo (m)", 0.3, 4)
    max_radius = measure("raio máximo (m)", 0.3, 4)
    damage = measure("dano (pontos por metro de raio)", 0, 500)
    health = measure("vida (pontos por metro de raio)", 1, 1000)
    scrap = measure("sucata (por metro de raio)", 0, 100)

    class Meta:
        verbose_name = "asteroide"
