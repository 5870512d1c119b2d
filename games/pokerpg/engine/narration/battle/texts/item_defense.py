"""Held items and berries that serve the defence."""

from games.pokerpg.engine.battle.items.berries import RESIST_BERRIES
from games.pokerpg.engine.narration.battle.catalogue import item
from games.pokerpg.engine.narration.names import type_tag

for _id, _type in RESIST_BERRIES.items():
    item(
        _id,
        f"Fruta {_id.removesuffix('berry').title()}",
        f"É comida para cortar pela metade um golpe super efetivo do tipo {type_tag(_type).label}.",
        weakens="A fruta amorteceu o golpe!",
    )
item(
    "focussash",
    "Faixa de Foco",
    "Com o HP cheio, aguenta com 1 de HP um golpe que derrubaria. Só serve uma vez.",
    used="{who} aguentou firme com a Faixa de Foco!",
)
item(
    "assaultvest",
    "Colete de Assalto",
    "Aumenta a Defesa Especial em 50%, mas não deixa usar golpes de status.",
    forbids_move="O Colete de Assalto só deixa atacar.",
)
item("eviolite", "Eviolite", "Aumenta as duas Defesas em 50% em quem ainda pode evoluir.")
item("deepseascale", "Escama Abissal", "Dobra a Defesa Especial de um Clamperl.")
item(
    "airballoon",
    "Balão de Ar",
    "Faz flutuar, longe dos golpes de Terra e dos terrenos. Estoura no primeiro ataque recebido.",
    floats="{who} flutua com um Balão de Ar!",
    bursts="O Balão de Ar de {who} estourou!",
)
item("ironball", "Bola de Ferro", "Corta a Velocidade pela metade e prende ao chão até quem voa.")
item(
    "rockyhelmet",
    "Elmo Rochoso",
    "Quem acerta um golpe de contato perde 1/6 do HP máximo.",
    hurt="{who} se machucou no Elmo Rochoso de {owner}!",
)
item(
    "weaknesspolicy",
    "Apólice de Fraqueza",
    "Ao levar um golpe super efetivo, sobe os dois Ataques em 2 níveis. Só serve uma vez.",
    used="{who} acionou a Apólice de Fraqueza!",
    acts="",
)
item(
    "redcard",
    "Cartão Vermelho",
    "Expulsa da luta quem acerta um ataque, menos Alfas e lendários. Só serve uma vez.",
    used="{who} mostrou o Cartão Vermelho!",
)
item("skyscale", "Escama do Céu", "Golpes dos tipos Voador e Dragão causam 25% a menos de dano.")
item("psychiccrystal", "Cristal Psíquico", "Golpes do tipo Psíquico causam 40% a menos de dano.")
item("icecrystal", "Cristal Gélido", "Golpes do tipo Gelo causam metade do dano.")
