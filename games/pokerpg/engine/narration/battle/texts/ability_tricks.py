"""Abilities of held items, instinct, identity and form."""

from games.pokerpg.engine.narration.battle.catalogue import ability

_STEALS = "{who} surrupiou {item} de {other}!"
ability(
    "frisk",
    "Ao entrar em campo, revela os itens dos inimigos.",
    finds="{who} revistou {other} e achou {item}!",
)
ability("unburden", "Sua Velocidade dobra depois que gasta ou perde o item.")
ability("magician", "De mãos vazias, rouba o item de quem acerta.", steals=_STEALS)
ability("pickpocket", "De mãos vazias, rouba o item de quem encosta nele.", steals=_STEALS)
ability("stickyhold", "Ninguém consegue tirar seu item.", clings="O item de {who} não desgruda!")
ability("klutz", "O item que segura não tem efeito.")
ability(
    "symbiosis",
    "Quando um aliado gasta o item, passa o seu para ele.",
    passes="{who} passou {item} para {other}!",
)
ability(
    "pickup",
    "De mãos vazias, cata o item que outro gastou no turno. "
    "Depois de uma vitória, tem 10% de chance de achar algo para a mochila.",
    recovers="{who} catou {item} do chão!",
)
ability(
    "harvest",
    "No fim do turno, tem 50% de chance de colher de novo a fruta que comeu. No sol, sempre colhe.",
    recovers="{who} colheu de novo {item}!",
)
ability(
    "gluttony",
    "Depois de cada vitória, belisca o que acha por perto e recupera 1/6 do HP.",
    heal="{who} fez uma boquinha.",
)
ability("cheekpouch", "Ao comer uma fruta, ainda recupera 1/3 do HP.")
ability("cudchew", "Rumina a fruta que comeu: ela faz efeito de novo no fim do turno seguinte.")
ability("ripen", "As frutas que come fazem o dobro do efeito.")

ability("runaway", "Sempre consegue fugir, mesmo preso.")
ability(
    "anticipation",
    "Ao entrar em campo, pressente se um inimigo tem um golpe perigoso.",
    shudders="{who} sentiu um calafrio!",
)
ability(
    "forewarn",
    "Ao entrar em campo, revela o golpe mais forte dos inimigos.",
    foresees="{who} pressentiu que {other} sabe {move}!",
)
ability("suctioncups", "Não pode ser expulso da luta.")
for ability_id, caught in (
    ("shadowtag", "Os inimigos"),
    ("arenatrap", "Os inimigos no chão"),
    ("magnetpull", "Os inimigos de Aço"),
):
    ability(
        ability_id,
        f"{caught} não conseguem fugir nem recuar, nem com U-turn. Fantasmas escapam.",
        traps="{name} de {owner} não deixa {who} sair.",
    )
ability(
    "wimpout emergencyexit",
    "Ao cair à metade do HP, o selvagem foge, o de um caçador é trocado e o aliado recua. "
    "Você fica, mas daí em diante sua fuga nunca falha.",
    bolts="{who} achou melhor dar no pé!",
)
ability("regenerator", "Recupera 1/3 do HP ao recuar do campo e depois de cada vitória.")
ability("naturalcure", "Cura o próprio status ao recuar do campo e depois de cada vitória.")

ability(
    "trace",
    "Ao entrar em campo, copia a habilidade de um inimigo.",
    copies="{who} copiou {ability} de {other}!",
)
ability(
    "receiver powerofalchemy",
    "Herda a habilidade do aliado que desmaia.",
    copies="{who} herdou {ability} de {other}!",
)
ability(
    "mummy lingeringaroma",
    "Quem encosta nele passa a ter esta habilidade.",
    spreads="A habilidade de {who} virou {name}!",
)
ability(
    "wanderingspirit",
    "Troca de habilidade com quem encosta nele.",
    swaps="{who} trocou de habilidade com {other}!",
)
ability(
    "neutralizinggas",
    "Enquanto está em campo, desliga as habilidades dos outros, menos as ligadas à forma.",
    arrives="O gás de {who} abafou as habilidades de todos!",
    clears="O gás de {who} se dissipou.",
)
ability("imposter", "Ao entrar em campo, se transforma no inimigo à sua frente.")
ability(
    "illusion",
    "Entra com a aparência do último da equipe ou, sozinho, a do adversário. "
    "O disfarce engana o inimigo até levar um ataque.",
    breaks="A ilusão se desfez: era {who}!",
)

ability(
    "forecast",
    "Castform vira do tipo Fogo no sol, Água na chuva e Gelo na neve ou no granizo.",
    shifts="{who} mudou com o tempo!",
    reverts="{who} voltou à forma de sempre.",
)
ability(
    "flowergift",
    "No sol forte, Cherrim floresce e dá ao seu lado 50% de Ataque e de Defesa Especial.",
    shifts="{who} desabrochou!",
    reverts="{who} fechou as pétalas.",
)
ability(
    "schooling",
    "Do nível 20 em diante, Wishiwashi luta em cardume enquanto tem mais de 1/4 do HP.",
    shifts="{who} reuniu o cardume!",
    reverts="O cardume de {who} se dispersou!",
)
ability(
    "shieldsdown",
    "Com mais da metade do HP, a casca de Minior o defende e barra status. "
    "Sem ela, fica mais forte e mais veloz.",
    shifts="{who} se fechou na casca!",
    reverts="A casca de {who} se partiu!",
)
ability(
    "zenmode",
    "Darmanitan assume o Modo Zen se termina o turno com metade do HP ou menos.",
    shifts="{who} entrou no Modo Zen!",
    reverts="{who} saiu do Modo Zen.",
)
ability(
    "hungerswitch",
    "Morpeko alterna a cada turno entre saciado e faminto, o que muda o tipo de Aura Wheel.",
    shifts="{who} ficou brav{o} de fome!",
    reverts="{who} matou a fome.",
)
ability(
    "powerconstruct",
    "Zygarde assume a Forma Completa se termina o turno com metade do HP ou menos.",
    shifts="{who} reuniu suas células na Forma Completa!",
)
ability(
    "zerotohero",
    "Palafin vira herói até o fim da luta ao recuar do campo, "
    "ou se termina o turno com metade do HP ou menos.",
    shifts="{who} assumiu a Forma Herói!",
)
ability(
    "stancechange",
    "Aegislash vira espada ao atacar, e volta a ser escudo com King's Shield.",
    shifts="{who} desembainhou a lâmina!",
    reverts="{who} ergueu o escudo!",
)
ability(
    "terashift",
    "Ao entrar em campo, Terapagos assume a Forma Terastal.",
    shifts="{who} se cobriu de cristais!",
)
ability(
    "disguise",
    "O disfarce de Mimikyu leva o primeiro golpe da luta, ao custo de 1/8 do HP.",
    shifts="O disfarce de {who} levou o golpe e desmontou!",
    hurt="{who} se machucou ao perder o disfarce.",
)
ability(
    "iceface",
    "O gelo de Eiscue leva o primeiro golpe físico, e se refaz quando cai neve ou granizo.",
    shifts="O gelo de {who} levou o golpe e se quebrou!",
    reverts="O gelo de {who} se refez!",
)
ability(
    "gulpmissile",
    "Com Surf ou Dive, Cramorant pesca uma presa, que cospe em quem o atacar: tira 1/4 do HP "
    "e baixa a Defesa, ou paralisa, se pescou com metade do HP ou menos.",
    shifts="{who} voltou com algo no bico!",
    reverts="",
    hurt="{owner} cuspiu a presa em {who}!",
)
for mask, stat in (
    ("teal", "a Velocidade"),
    ("hearthflame", "o Ataque"),
    ("cornerstone", "a Defesa"),
    ("wellspring", "a Defesa Especial"),
):
    ability(f"embodyaspect{mask}", f"Ao terastalizar, a máscara de Ogerpon aumenta {stat}.")
ability("multitype", "Arceus é do tipo do Prato que segura, e ninguém o tira dele.")
ability("rkssystem", "Silvally é do tipo do Prato que segura, e ninguém o tira dele.")
