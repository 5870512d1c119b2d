"""The six statuses, confusion and flinching."""

from games.pokerpg.engine.battle.events import Kind
from games.pokerpg.engine.narration.battle.catalogue import condition

condition(
    Kind.STATUS,
    "brn",
    "Queimado",
    "Perde 1/16 do HP por turno, e seus golpes físicos causam metade do dano.",
    causing="queimar o alvo",
    start="{who} se queimou!",
    hurt="{who} sofre com a queimadura!",
    end="A queimadura de {who} sarou.",
)
condition(
    Kind.STATUS,
    "psn",
    "Envenenado",
    "Perde 1/8 do HP por turno.",
    causing="envenenar o alvo",
    start="{who} foi envenenad{o}!",
    hurt="{who} sofre com o veneno!",
    end="{who} se livrou do veneno.",
)
condition(
    Kind.STATUS,
    "tox",
    "Intoxicado",
    "Perde 1/16 do HP no primeiro turno, e 1/16 a mais a cada turno.",
    causing="envenenar gravemente o alvo",
    start="{who} foi gravemente envenenad{o}!",
    hurt="{who} sofre com o veneno!",
    end="{who} se livrou do veneno.",
)
condition(
    Kind.STATUS,
    "par",
    "Paralisado",
    "Fica com metade da Velocidade e tem 25% de chance de perder a vez.",
    causing="paralisar o alvo",
    start="{who} ficou paralisad{o}!",
    prevents_move="{who} está paralisad{o} e não consegue se mexer!",
    end="A paralisia de {who} passou.",
)
condition(
    Kind.STATUS,
    "slp",
    "Dormindo",
    "Não age por 1 a 3 turnos.",
    causing="fazer o alvo dormir",
    start="{who} caiu no sono!",
    prevents_move="{who} está dormindo…",
    end="{who} acordou!",
)
condition(
    Kind.STATUS,
    "frz",
    "Congelado",
    "Não age. Tem 20% de chance de descongelar por turno, e um golpe de Fogo derrete o gelo.",
    causing="congelar o alvo",
    start="{who} congelou!",
    prevents_move="{who} está congelad{o}!",
    end="{who} descongelou!",
)
condition(
    Kind.VOLATILE,
    "confusion",
    "Confuso",
    "Por 1 a 4 turnos, tem 33% de chance de se machucar em vez de agir.",
    causing="confundir o alvo",
    start="{who} ficou confus{o}!",
    lingers="{who} está confus{o}…",
    prevents_move="Na confusão, acertou a si mesm{o}!",
    end="{who} saiu da confusão!",
)
condition(
    Kind.VOLATILE,
    "flinch",
    causing="fazer o alvo hesitar e perder a vez",
    prevents_move="{who} hesitou e perdeu a vez!",
)
