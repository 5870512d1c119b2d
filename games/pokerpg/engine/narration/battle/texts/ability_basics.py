"""Abilities of attack, defence, weather and stages."""

from games.pokerpg.engine.narration.battle.catalogue import ability

for ability_id, of_type in (
    ("overgrow", "Planta"),
    ("blaze", "Fogo"),
    ("torrent", "Água"),
    ("swarm", "Inseto"),
):
    ability(ability_id, f"Com 1/3 do HP ou menos, seus golpes de {of_type} ficam 50% mais fortes.")
ability("ironfist", "Seus socos ganham 20% de poder.")
ability("sharpness", "Seus golpes de corte ganham 50% de poder.")
ability("reckless", "Golpes que machucam quem usa ganham 20% de poder.")
ability("sheerforce", "Golpes com efeito extra perdem o efeito e ganham 30% de poder.")
ability("adaptability", "O bônus por usar um golpe do próprio tipo sobe de 50% para 100%.")
ability("sniper", "Seus acertos críticos causam 50% a mais.")
ability("longreach", "Ataca sem nunca encostar no alvo.")
ability("scrappy", "Acerta Fantasmas com golpes Normais e Lutadores, e não se intimida.")
ability(
    "moldbreaker teravolt turboblaze",
    "Seus golpes ignoram as habilidades que os atrapalhariam.",
    arrives="{who} passa por cima de qualquer habilidade!",
)

ability("bulletproof", "É imune a golpes de bala e de bomba.")
ability("lightningrod", "Atrai e anula golpes Elétricos, e cada um aumenta seu Ataque Especial.")
ability("stormdrain", "Atrai e anula golpes de Água, e cada um aumenta seu Ataque Especial.")
ability(
    "flashfire",
    "É imune a Fogo. Depois de absorver um golpe assim, os seus de Fogo ficam 50% mais fortes.",
    blocks_hit="{who} absorveu as chamas com {name}!",
)
ability("thickfat", "Leva metade do dano de golpes de Fogo e de Gelo.")
ability("shellarmor battlearmor", "Nunca leva acertos críticos.")
ability("levitate", "Flutua: golpes de Terra e terrenos não o alcançam.")
ability(
    "sturdy",
    "Com o HP cheio, aguenta qualquer golpe com 1 de HP. É imune a nocautes de um golpe só.",
    endures="{who} aguentou firme com {name}!",
)
ability("damp", "Ninguém em campo consegue explodir.")

ability("chlorophyll", "Sua Velocidade dobra no sol forte.")
ability("swiftswim", "Sua Velocidade dobra na chuva.")
ability("raindish", "Na chuva, recupera 1/16 do HP por turno.")
ability("grassysurge", "Ao entrar em campo, cria um Campo de Grama.")
ability("solarpower", "No sol forte, ganha 50% de Ataque Especial e perde 1/8 do HP por turno.")
ability("leafguard", "No sol forte, não pega nenhum status.")

ability("competitive", "Quando um inimigo baixa um atributo seu, o Ataque Especial sobe 2 níveis.")
ability("defiant", "Quando um inimigo baixa um atributo seu, o Ataque sobe 2 níveis.")
ability("moxie", "Seu Ataque sobe a cada Pokémon que derruba.")
ability(
    "intimidate",
    "Ao entrar em campo, baixa o Ataque dos inimigos.",
    acts="{owner} lançou um olhar intimidador!",
)
ability("speedboost", "Sua Velocidade sobe no fim de cada turno.")
ability("contrary", "O que baixaria seus atributos os aumenta, e vice-versa.")
ability("unaware", "Ao atacar e ao se defender, ignora as mudanças de atributo do outro.")

for ability_id, left in (
    ("static", "paralisado"),
    ("flamebody", "queimado"),
    ("poisonpoint", "envenenado"),
):
    ability(ability_id, f"Quem encosta nele tem 30% de chance de ficar {left}.")
ability(
    "protean libero",
    "Uma vez a cada entrada em campo, vira do tipo do golpe que vai usar.",
    shifts="{who} virou do tipo {type}!",
)
ability("liquidvoice", "Seus golpes sonoros viram golpes de Água.")
ability(
    "frisk",
    "Ao entrar em campo, revela os itens dos inimigos.",
    finds="{who} revistou {other} e achou {item}!",
)
ability("unburden", "Sua Velocidade dobra depois que gasta ou perde o item.")
ability(
    "magician",
    "De mãos vazias, rouba o item de quem acerta.",
    steals="{who} surrupiou {item} de {other}!",
)
ability("runaway", "Sempre consegue fugir, mesmo preso.")
ability(
    "anticipation",
    "Ao entrar em campo, pressente se um inimigo tem um golpe perigoso.",
    shudders="{who} sentiu um calafrio!",
)
