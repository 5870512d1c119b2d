"""Bans, traps and lingering troubles."""

from games.pokerpg.engine.narration.battle.catalogue import move, volatile

volatile(
    "taunt",
    "Provocado",
    "Só pode usar ataques.",
    causing="provocar o alvo, que só pode atacar por 3 turnos",
    start="{who} caiu na provocação!",
    bans="Provocad{o}, {who} não consegue usar {move}!",
    forbids_move="A provocação só deixa usar ataques.",
    end="{who} esqueceu a provocação.",
)
move("disable", "Bloqueia por 4 turnos o último golpe que o alvo usou.")
volatile(
    "disable",
    "Golpe bloqueado",
    "Não pode usar um dos seus golpes.",
    disables="{move} de {who} foi bloqueado!",
    bans="{move} de {who} está bloqueado!",
    forbids_move="Este golpe está bloqueado.",
    end="O golpe de {who} foi liberado.",
)
volatile(
    "imprison",
    "Selando",
    "Os inimigos não podem usar os golpes que ele conhece.",
    causing="proibir os inimigos de usar os golpes que quem usa conhece",
    start="{who} selou os golpes que conhece!",
    bans="{who} não consegue usar {move}, que foi selado!",
    forbids_move="{owner} selou este golpe.",
)
move("healblock", "Impede o alvo de recuperar HP por 5 turnos.")
move("psychicnoise", "Impede o alvo de recuperar HP por 2 turnos.")
volatile(
    "healblock",
    "Sem cura",
    "Não recupera HP com golpes, habilidades nem itens segurados.",
    start="{who} não pode mais se curar!",
    bans="Sem poder se curar, {who} não consegue usar {move}!",
    forbids_move="Golpes de cura estão bloqueados.",
    end="{who} já pode se curar.",
)
move("throatchop", "Impede o alvo de usar golpes de som por 2 turnos.")
volatile(
    "throatchop",
    "Sem voz",
    "Não pode usar golpes de som.",
    bans="Sem voz, {who} não consegue usar {move}!",
    forbids_move="Sem voz, não dá para usar golpes de som.",
)
volatile(
    "torment",
    "Atormentado",
    "Não pode usar o mesmo golpe duas vezes seguidas.",
    causing="proibir o alvo de usar o mesmo golpe duas vezes seguidas",
    start="{who} está sendo atormentad{o}!",
    forbids_move="O tormento não deixa repetir o golpe.",
)
volatile(
    "encore",
    "Bis",
    "Só pode repetir o último golpe.",
    causing="obrigar o alvo a repetir o último golpe por 3 turnos",
    start="{who} recebeu um pedido de bis!",
    forbids_move="O bis só deixa repetir o último golpe.",
    end="O bis de {who} acabou.",
)
move("spite", "Tira 4 PP do último golpe do alvo.", drains="{move} de {who} perdeu PP!")
move("eeriespell", "Tira 3 PP do último golpe do alvo.", drains="{move} de {who} perdeu PP!")

move(
    "block meanlook spiderweb thousandwaves anchorshot spiritshackle",
    "Impede o alvo de fugir enquanto quem usa estiver em campo. Não prende Fantasmas.",
)
move("jawlock", "Nem quem usa nem o alvo conseguem mais fugir.")
volatile(
    "trapped",
    "Encurralado",
    "Não pode fugir.",
    start="{who} não pode mais fugir!",
    traps="{owner} não deixa {who} fugir.",
)
volatile(
    "partiallytrapped",
    "Preso",
    "Não pode fugir, e perde 1/8 do HP por turno.",
    causing="prender o alvo por 4 ou 5 turnos, tirando 1/8 do HP dele em cada um",
    start="{other} prendeu {who}!",
    hurt="{who} sofre, sem conseguir se soltar!",
    traps="{owner} não deixa {who} fugir.",
    end="{who} se soltou!",
)
move("octolock", "Impede o alvo de fugir e baixa as duas defesas dele a cada turno.")
volatile(
    "octolock",
    "Imobilizado",
    "Não pode fugir, e suas duas defesas caem a cada turno.",
    start="{other} imobilizou {who}!",
    traps="{owner} não deixa {who} fugir.",
)
move("noretreat", "Só funciona uma vez, e quem usa não pode mais fugir.")
volatile(
    "noretreat",
    "Sem recuo",
    "Não pode fugir.",
    start="{who} decidiu lutar até o fim!",
    traps="{who} decidiu lutar até o fim.",
)

move("attract", "Apaixona um alvo do gênero oposto, que perde a vez em metade dos turnos.")
move("captivate", "Só afeta o gênero oposto.")
volatile(
    "attract",
    "Apaixonado",
    "Tem 50% de chance de perder a vez.",
    start="{who} se apaixonou!",
    lingers="{who} só tem olhos para {other}…",
    prevents_move="A paixão não deixou {who} agir!",
    end="A paixão de {who} passou.",
)
move("yawn", "Faz o alvo dormir no fim do turno seguinte.")
volatile("yawn", "Sonolento", "Dorme no fim deste turno.", start="{who} ficou com sono…")
volatile(
    "nightmare",
    "Pesadelo",
    "Perde 1/4 do HP por turno enquanto dormir.",
    causing="tirar 1/4 do HP por turno de um alvo que dorme",
    start="{who} começou a ter um pesadelo!",
    hurt="{who} se debate no pesadelo!",
)
move(
    "curse",
    "Um Fantasma paga metade do HP para o alvo perder 1/4 do dele por turno. "
    "Os outros trocam 1 nível de Velocidade por 1 de Ataque e 1 de Defesa.",
)
volatile(
    "curse",
    "Amaldiçoado",
    "Perde 1/4 do HP por turno.",
    start="{other} amaldiçoou {who}!",
    hurt="{who} sofre com a maldição!",
)
volatile(
    "saltcure",
    "Salgado",
    "Perde 1/8 do HP por turno, ou 1/4 se for de Água ou de Aço.",
    causing="tirar 1/8 do HP do alvo por turno (1/4, se for de Água ou de Aço)",
    start="{who} foi cobert{o} de sal!",
    hurt="O sal corrói {who}!",
)
volatile(
    "syrupbomb",
    "Melado",
    "Perde 1 nível de Velocidade por turno.",
    causing="baixar a Velocidade do alvo a cada turno, por 3 turnos",
    start="{who} ficou cobert{o} de calda!",
)
volatile(
    "tarshot",
    "Com piche",
    "Leva o dobro do dano de golpes de Fogo.",
    causing="deixar o alvo fraco contra Fogo",
    start="{who} ficou cobert{o} de piche!",
)
volatile(
    "powder",
    causing="fazer explodir o golpe de Fogo que o alvo usar neste turno, tirando 1/4 do HP dele",
    start="{who} ficou cobert{o} de pó!",
    hurt="O pó explodiu em {who}!",
)
move("electrify", "Torna Elétrico o golpe que o alvo ainda vai usar neste turno.")
volatile("electrify", start="O golpe de {who} foi eletrizado!")
move("psychoshift", "Passa para o alvo o status de quem usa.")

move("destinybond", "Até agir de novo, leva junto quem o derrubar. Falha se usado em sequência.")
volatile(
    "destinybond",
    "Destino ligado",
    "Quem o derrubar com um golpe desmaia junto.",
    start="{who} quer levar o adversário junto!",
    hurt="{owner} levou {who} junto!",
)
volatile(
    "grudge",
    "Rancor",
    "O golpe que o derrubar perde todos os PP.",
    causing="zerar os PP do golpe que derrubar quem usa antes da sua próxima ação",
    start="{who} está guardando rancor!",
    drains="O rancor zerou os PP de {move} de {who}!",
)
move(
    "perishsong",
    "Todos em campo, inclusive quem usa, desmaiam daqui a 3 turnos.",
    dooms="Quem ouviu a canção desmaia em 3 turnos!",
)
volatile(
    "perishsong",
    "Canção fatal",
    "Desmaia quando a contagem acabar, se ainda estiver em campo.",
    counts="A contagem de {who} caiu para {number}.",
    hurt="A contagem de {who} chegou ao fim!",
)
