"""The weathers and terrains."""

from games.pokerpg.engine.battle.events import Kind
from games.pokerpg.engine.narration.battle.catalogue import condition

_KEEPS_AWAKE = "O chão eletrizado não deixa {who} dormir!"
_SHROUDS = "A névoa protegeu {who}!"

condition(
    Kind.WEATHER,
    "sunnyday",
    "Sol forte",
    "Golpes de Fogo causam 50% a mais, os de Água causam metade e ninguém congela.",
    causing="trazer sol forte por 5 turnos",
    start="O sol ficou forte!",
    standing="O sol castiga este lugar.",
    end="O sol enfraqueceu.",
)
condition(
    Kind.WEATHER,
    "raindance",
    "Chuva",
    "Golpes de Água causam 50% a mais, e os de Fogo causam metade.",
    causing="fazer chover por 5 turnos",
    start="Começou a chover!",
    standing="Aqui a chuva não dá trégua.",
    end="A chuva parou.",
)
condition(
    Kind.WEATHER,
    "sandstorm",
    "Tempestade de areia",
    "Tira 1/16 do HP por turno de quem não é Pedra, Terra ou Aço. "
    "O tipo Pedra ganha 50% de Defesa Especial.",
    causing="levantar uma tempestade de areia por 5 turnos",
    start="Uma tempestade de areia se levantou!",
    standing="A areia varre este lugar.",
    hurt="A areia arranha {who}!",
    end="A areia baixou.",
)
condition(
    Kind.WEATHER,
    "hail",
    "Granizo",
    "Tira 1/16 do HP por turno de quem não é do tipo Gelo.",
    causing="fazer cair granizo por 5 turnos",
    start="Começou a cair granizo!",
    standing="Aqui o granizo não para.",
    hurt="O granizo acerta {who}!",
    end="O granizo parou.",
)
condition(
    Kind.WEATHER,
    "snowscape",
    "Neve",
    "O tipo Gelo ganha 50% de Defesa.",
    causing="fazer nevar por 5 turnos",
    start="Começou a nevar!",
    standing="Aqui a neve cai sem parar.",
    end="Parou de nevar.",
)
condition(
    Kind.TERRAIN,
    "electricterrain",
    "Campo Elétrico",
    "Quem está no chão não dorme, e seus golpes Elétricos ganham 30% de poder.",
    causing="eletrizar o chão por 5 turnos",
    start="Uma corrente elétrica tomou o chão!",
    standing="O chão daqui solta faíscas.",
    blocks_status=_KEEPS_AWAKE,
    blocks_volatile=_KEEPS_AWAKE,
    end="A eletricidade sumiu do chão.",
)
condition(
    Kind.TERRAIN,
    "grassyterrain",
    "Campo de Grama",
    "Quem está no chão recupera 1/16 do HP por turno, e seus golpes de Planta ganham 30% de poder. "
    "Earthquake, Bulldoze e Magnitude causam metade do dano.",
    causing="forrar o chão de grama por 5 turnos",
    start="A grama brotou por todo o campo!",
    standing="Uma grama viçosa cobre o chão.",
    heal="A grama revigora {who}.",
    end="A grama murchou.",
)
condition(
    Kind.TERRAIN,
    "psychicterrain",
    "Campo Psíquico",
    "Quem está no chão não leva golpes de prioridade, e seus golpes Psíquicos ganham 30% de poder.",
    causing="encher o chão de energia psíquica por 5 turnos",
    start="O campo ficou estranho!",
    standing="Uma energia estranha emana do chão.",
    blocks_hit="O Campo Psíquico protegeu {who}!",
    end="O campo voltou ao normal.",
)
condition(
    Kind.TERRAIN,
    "mistyterrain",
    "Campo de Névoa",
    "Quem está no chão não pega status nem confusão, e leva metade do dano de golpes de Dragão.",
    causing="espalhar névoa pelo chão por 5 turnos",
    start="Uma névoa cobriu o chão!",
    standing="A névoa nunca deixa este chão.",
    blocks_status=_SHROUDS,
    blocks_volatile=_SHROUDS,
    end="A névoa se dissipou.",
)
condition(
    Kind.WEATHER,
    "desolateland",
    "Sol escaldante",
    "Vale como sol forte, e ataques de Água evaporam. Nenhum clima comum o substitui.",
    start="O sol ficou escaldante!",
    stops_move="O ataque de {who} evaporou no calor!",
    end="O sol escaldante se abrandou.",
)
condition(
    Kind.WEATHER,
    "primordialsea",
    "Dilúvio",
    "Vale como chuva, e ataques de Fogo se apagam. Nenhum clima comum o substitui.",
    start="Desabou um dilúvio!",
    stops_move="O aguaceiro apagou o ataque de {who}!",
    end="O dilúvio passou.",
)
condition(
    Kind.WEATHER,
    "deltastream",
    "Ventania",
    "O tipo Voador fica sem fraquezas. Nenhum clima comum a substitui.",
    start="Uma ventania misteriosa protege quem voa!",
    end="A ventania cessou.",
)
