"""Protections that bite back, and those for a whole side."""

from games.pokerpg.engine.narration.battle.catalogue import move, side_condition, volatile

_FAILS_IN_A_ROW = "Usado em sequência, tende a falhar."

for shield, stops, bite in (
    ("spikyshield", "golpes", "tira 1/8 do HP de"),
    ("banefulbunker", "golpes", "envenena"),
    ("burningbulwark", "ataques", "queima"),
    ("kingsshield", "ataques", "baixa o Ataque de"),
    ("obstruct", "ataques", "baixa em 2 níveis a Defesa de"),
    ("silktrap", "ataques", "baixa a Velocidade de"),
):
    move(shield, f"Bloqueia os {stops} deste turno e {bite} quem fizer contato. {_FAILS_IN_A_ROW}")
    volatile(
        shield,
        start="{who} se pôs em guarda!",
        blocks_hit="{who} se protegeu!",
        broken="A proteção de {who} se desfez!",
        hurt="{who} se espetou no escudo!",
    )

move("endure", f"Aguenta os golpes deste turno com pelo menos 1 de HP. {_FAILS_IN_A_ROW}")
volatile("endure", start="{who} se preparou para aguentar!", endures="{who} aguentou firme!")

for guard, label, description in (
    ("quickguard", "Quick Guard", "de golpes de prioridade neste turno."),
    ("wideguard", "Wide Guard", "de golpes de área neste turno."),
    ("craftyshield", "Crafty Shield", "de golpes de status neste turno."),
    ("matblock", "Mat Block", "de ataques neste turno. Só funciona na primeira ação em campo."),
):
    move(guard, f"Protege seu lado {description}")
    side_condition(
        guard,
        label,
        f"Protege esse lado {description}",
        start="{name} protege o {side}!",
        broken="{name} se desfez!",
    )

move("auroraveil", "Só funciona na neve ou no granizo.")
side_condition(
    "auroraveil",
    "Aurora Veil",
    "Todo ataque causa metade do dano a esse lado (2/3, em grupo).",
    causing="estender um véu por 5 turnos",
    start="Uma aurora cobriu o {side}!",
    end="{name} se desfez no {side}.",
)
side_condition(
    "safeguard",
    "Safeguard",
    "Ninguém consegue causar status nem confusão a esse lado.",
    causing="estender um véu por 5 turnos",
    start="Um véu místico cobriu o {side}!",
    end="{name} se desfez no {side}.",
)
side_condition(
    "mist",
    "Mist",
    "Ninguém consegue baixar os atributos desse lado.",
    causing="espalhar uma bruma por 5 turnos",
    start="Uma bruma envolveu o {side}!",
    end="A bruma sumiu do {side}.",
)
side_condition(
    "luckychant",
    "Lucky Chant",
    "Esse lado não leva acertos críticos.",
    causing="entoar um encanto por 5 turnos",
    start="Um encanto de sorte protege o {side}!",
    end="O encanto acabou no {side}.",
)
side_condition(
    "tailwind",
    "Tailwind",
    "Esse lado tem o dobro da Velocidade.",
    causing="trazer vento a favor por 4 turnos",
    start="O vento sopra a favor do {side}!",
    end="O vento a favor do {side} parou.",
)
