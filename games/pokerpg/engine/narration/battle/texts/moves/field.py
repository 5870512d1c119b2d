"""Hazards, rooms and altitude."""

from games.pokerpg.engine.narration.battle.catalogue import (
    field_condition,
    move,
    side_condition,
    volatile,
)

for hazard, label, laid, description in (
    (
        "spikes",
        "Spikes",
        "espinhos",
        "Quem entra pelo chão perde 1/8 do HP; com 2 camadas, 1/6; com 3, 1/4.",
    ),
    (
        "toxicspikes",
        "Toxic Spikes",
        "espinhos tóxicos",
        "Envenenam quem entra pelo chão; com 2 camadas, gravemente. Um Venenoso os absorve.",
    ),
    (
        "stealthrock",
        "Stealth Rock",
        "pedras afiadas",
        "Quem entra perde 1/8 do HP: mais se for fraco contra Pedra, menos se resistir.",
    ),
    (
        "stickyweb",
        "Sticky Web",
        "fios grudentos",
        "Quem entra pelo chão perde 1 nível de Velocidade.",
    ),
):
    side_condition(
        hazard,
        label,
        description,
        causing=f"espalhar {laid} no lado inimigo",
        start=f"{laid} se espalharam pelo {{side}}!",
        idle="Mas não há ninguém para entrar e cair na armadilha.",
        hurt=f"{laid} feriram {{who}}!",
        catches="{who} se enroscou na teia!",
        end="O {side} ficou livre de {name}.",
    )

move("ceaselessedge", "Deixa uma camada de Spikes no lado inimigo.")
move("stoneaxe", "Deixa Stealth Rock no lado inimigo.")
move(
    "rapidspin mortalspin", "Livra quem usa de Leech Seed, de apertos e das armadilhas do seu lado."
)
move(
    "defog",
    "Baixa a evasão do alvo e desfaz as barreiras dele, o terreno e as armadilhas dos dois lados.",
)
move(
    "tidyup",
    "Varre todas as armadilhas e substitutos, e aumenta o Ataque e a Velocidade de quem usa.",
)
move(
    "courtchange",
    "Troca de lado as barreiras, as armadilhas e o vento a favor.",
    swaps="{who} trocou os efeitos dos dois lados!",
)

for room, label, description in (
    ("trickroom", "Trick Room", "Os mais lentos agem primeiro."),
    ("magicroom", "Magic Room", "Nenhum item segurado funciona."),
    ("wonderroom", "Wonder Room", "A Defesa e a Defesa Especial de todos trocam de lugar."),
):
    field_condition(
        room,
        label,
        description,
        causing="distorcer o espaço por 5 turnos, ou até ser usado de novo",
        start=f"O espaço se distorceu! {description}",
        end="{name} se desfez.",
    )

field_condition(
    "mudsport",
    "Mud Sport",
    "Golpes Elétricos ficam com 1/3 do poder.",
    causing="enlamear o campo por 5 turnos",
    start="A lama enfraqueceu a eletricidade!",
    end="A lama secou.",
)
field_condition(
    "watersport",
    "Water Sport",
    "Golpes de Fogo ficam com 1/3 do poder.",
    causing="encharcar o campo por 5 turnos",
    start="A água enfraqueceu o fogo!",
    end="O campo secou.",
)
field_condition(
    "iondeluge",
    "Íons",
    "Golpes Normais viram Elétricos.",
    causing="carregar o ar até o fim do turno",
    start="Uma chuva de íons tomou o campo!",
)
field_condition(
    "fairylock",
    "Fairy Lock",
    "Ninguém consegue fugir.",
    causing="trancar o campo até o fim do próximo turno",
    start="O campo foi trancado!",
)
field_condition(
    "gravity",
    "Gravidade",
    "Todos ficam no chão, a precisão sobe 2/3 e não dá para usar golpes de voo ou de salto.",
    causing="aumentar a gravidade por 5 turnos",
    start="A gravidade aumentou!",
    bans="A gravidade não deixa {who} usar {move}!",
    forbids_move="A gravidade não deixa usar este golpe.",
    end="A gravidade voltou ao normal.",
)
move("magnetrise", "Flutua por 5 turnos, fora do alcance de golpes de Terra.")
volatile(
    "magnetrise",
    "Flutuando",
    "Golpes de Terra não o alcançam.",
    start="{who} começou a flutuar!",
    end="{who} voltou ao chão.",
)
move("telekinesis", "Ergue o alvo por 3 turnos: ele não desvia de nada, mas fica imune a Terra.")
volatile(
    "telekinesis",
    "Erguido",
    "Não desvia de nada, mas golpes de Terra não o alcançam.",
    start="{who} foi erguid{o} no ar!",
    end="{who} voltou ao chão.",
)
volatile(
    "smackdown",
    "Derrubado",
    "Está no chão, ao alcance de golpes de Terra.",
    causing="trazer para o chão quem voa ou flutua",
    start="{who} despencou no chão!",
)
