"""Moves that change types, abilities, moves or held items."""

from games.pokerpg.engine.narration.battle.catalogue import move, volatile

_BECOMES = "{who} agora é do tipo {type}!"
_GAINS_TYPE = "{who} ganhou o tipo {type}!"
_LOSES_TYPE = "{who} perdeu o tipo {type}!"
_GAINS_ABILITY = "{who} agora tem {ability}!"
_GETS = "{who} ficou com {item}!"

move("soak", "Transforma o alvo no tipo Água.", becomes=_BECOMES)
move("magicpowder", "Transforma o alvo no tipo Psíquico.", becomes=_BECOMES)
move("conversion", "Quem usa assume o tipo do seu primeiro golpe.", becomes=_BECOMES)
move(
    "conversion2", "Quem usa assume um tipo que resiste ao último golpe do alvo.", becomes=_BECOMES
)
move("camouflage", "Quem usa assume o tipo do terreno, ou Normal se não houver.", becomes=_BECOMES)
move("forestscurse", "Acrescenta o tipo Planta ao alvo.", gains=_GAINS_TYPE)
move("trickortreat", "Acrescenta o tipo Fantasma ao alvo.", gains=_GAINS_TYPE)
move("burnup", "Só funciona para o tipo Fogo, e quem usa perde esse tipo.", loses=_LOSES_TYPE)
move("doubleshock", "Só funciona para o tipo Elétrico, e quem usa o perde.", loses=_LOSES_TYPE)
move("reflecttype", "Quem usa copia os tipos do alvo.", copies="{who} copiou os tipos de {other}!")

move("coreenforcer", "Anula a habilidade de quem já agiu neste turno.")
move("simplebeam", "Troca a habilidade do alvo por Simple.", gains=_GAINS_ABILITY)
move("worryseed", "Troca a habilidade do alvo por Insomnia.", gains=_GAINS_ABILITY)
move("entrainment", "Troca a habilidade do alvo pela de quem usa.", gains=_GAINS_ABILITY)
move("roleplay", "Quem usa copia a habilidade do alvo.", gains=_GAINS_ABILITY)
move("doodle", "Quem usa e seus aliados copiam a habilidade do alvo.", gains=_GAINS_ABILITY)
move(
    "skillswap", "Troca de habilidade com o alvo.", swaps="{who} trocou de habilidade com {other}!"
)

move(
    "transform",
    "Até a luta acabar, vira uma cópia do alvo em tudo menos no HP, com 5 PP por golpe.",
)
move(
    "mimic",
    "Copia o último golpe do alvo, que fica no lugar de Mimic nesta luta.",
    learns="{who} imitou {move}!",
)
move(
    "sketch",
    "Copia o último golpe do alvo, que fica para sempre no lugar de Sketch.",
    learns="{who} aprendeu {move}!",
)

move(
    "knockoff",
    "Derruba o item do alvo, e ganha 50% de poder se houver um.",
    takes="{who} derrubou {item} de {other}!",
)
move("corrosivegas", "Derrete o item de quem atingir.", takes="O gás derreteu {item} de {other}!")
move("incinerate", "Queima a fruta que o alvo segura.", takes="{item} de {other} virou cinzas!")
move(
    "thief covet",
    "Rouba o item do alvo, se quem usa está de mãos vazias.",
    takes="{who} roubou {item} de {other}!",
)
move("bugbite pluck", "Come a fruta que o alvo segura.")
move(
    "trick switcheroo",
    "Troca de item com o alvo. Se você entregar o seu, a troca se desfaz no fim da luta.",
    gets=_GETS,
)
move("bestow", "Empresta o item de quem usa a um alvo de mãos vazias.", gets=_GETS)
move("recycle", "Recupera o último item que quem usa gastou.", gets="{who} recuperou {item}!")
volatile(
    "embargo",
    "Embargo",
    "Seu item não funciona.",
    causing="anular o item do alvo por 5 turnos",
    start="O item de {who} parou de funcionar!",
    end="O item de {who} voltou a funcionar.",
)
move(
    "fling",
    "Arremessa o item segurado, que decide o poder e o efeito. "
    "Ele volta no fim da luta, se não for uma fruta.",
    throws="{who} arremessou {item}!",
)
move("naturalgift", "Gasta a fruta segurada em um golpe de poder 80, do tipo dela.")
move(
    "belch",
    "Só funciona depois de comer uma fruta nesta luta.",
    forbids_move="É preciso comer uma fruta antes.",
)
move(
    "stuffcheeks",
    "Come a fruta segurada e aumenta em 2 níveis a Defesa.",
    forbids_move="É preciso segurar uma fruta.",
)
move("teatime", "Todos em campo comem a fruta que seguram.")
