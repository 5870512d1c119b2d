"""Partner moves, healing, aim, stages and stand-ins for switching."""

from games.pokerpg.engine.narration.battle.catalogue import move, side_condition, volatile

_PARTIES = "{who} está em festa!"

move("decorate", "Só pode ser usado em um aliado.")
move("coaching", "Treina cada aliado em campo, e falha se não houver nenhum.")
move("dragoncheer", "Aumenta a chance de crítico dos aliados em campo, e mais a dos Dragões.")
volatile("dragoncheer", "Animado", "Tem mais chance de acerto crítico.", start="{who} se animou!")
move("healpulse", "Cura metade do HP máximo do aliado mais ferido.")
move("floralhealing", "Cura metade do HP máximo do aliado mais ferido, ou 2/3 em Campo de Grama.")
move("pollenpuff", "Usado em um aliado, cura metade do HP máximo dele em vez de ferir.")
move("helpinghand", "Dá 50% a mais de poder ao golpe de um aliado neste turno.")
volatile("helpinghand", start="{other} vai dar uma força a {who}!")
move("followme", "Atrai para quem usa os golpes inimigos deste turno, poupando os aliados.")
move("ragepowder", "Atrai para quem usa os golpes inimigos deste turno, menos os do tipo Planta.")
move("spotlight", "Em grupo, faz os adversários do alvo mirarem nele neste turno.")
volatile("followme ragepowder spotlight", start="{who} virou o centro das atenções!")
move(
    "allyswitch",
    "Troca de lugar com o aliado mais ferido: cada um leva os golpes que iam para o outro. "
    "Usado em sequência, tende a falhar.",
    swaps="{who} trocou de lugar com {other}!",
)
move("gearup", "Aumenta os dois ataques de quem tem Plus ou Minus no seu lado.")
move("magneticflux", "Aumenta as duas defesas de quem tem Plus ou Minus no seu lado.")
move("rototiller", "Aumenta os dois ataques de todo Pokémon de Planta que está no chão.")
move("flowershield", "Aumenta a Defesa de todo Pokémon de Planta em campo.")
move("splash", "Só se debate, sem efeito nenhum.", shows="Mas nada aconteceu!")
move("celebrate", "Só faz festa, sem efeito na luta.", shows=_PARTIES)
move("happyhour", "Dobra o dinheiro que você ganha se vencer esta luta.", shows=_PARTIES)
side_condition(
    "happyhour",
    "Happy Hour",
    "A vitória paga o dobro do dinheiro.",
    start="Uma vitória agora paga em dobro!",
)
move(
    "payday makeitrain",
    "Espalha ₽5 por nível de quem usa, até 3 vezes por luta. Se vencer, você fica com tudo.",
)
side_condition(
    "payday",
    "Moedas",
    "Ficam com você se vencer a luta.",
    scatters="{who} espalhou ₽{number} em moedas pelo chão!",
)

move(
    "moonlight morningsun synthesis",
    "Recupera metade do HP máximo: 2/3 no sol forte, e só 1/4 em outro clima.",
)
move("shoreup", "Recupera metade do HP máximo, ou 2/3 na tempestade de areia.")
move("junglehealing lunarblessing", "Cura 1/4 do HP máximo e o status de quem usa e dos aliados.")
move("refresh", "Cura a queimadura, o veneno ou a paralisia de quem usa.")
move("takeheart", "Cura o status de quem usa e aumenta seu Ataque Especial e sua Defesa Especial.")
move("purify", "Cura o status do alvo. Se conseguir, quem usa recupera metade do HP máximo.")
move("healbell aromatherapy", "Cura o status de quem usa e de todos os aliados.")
move("strengthsap", "Recupera tanto HP quanto o Ataque do alvo, e o baixa em 1 nível.")
volatile("roost", causing="tirar o tipo Voador de quem usa até o fim do turno")
volatile(
    "aquaring",
    "Anel de água",
    "Recupera 1/16 do HP por turno.",
    causing="recuperar 1/16 do HP máximo a cada turno",
    start="{who} se envolveu em um véu de água!",
    heal="O véu de água revigora {who}.",
)
volatile(
    "ingrain",
    "Enraizado",
    "Recupera 1/16 do HP por turno, mas fica no chão e não pode fugir.",
    causing="criar raízes que curam 1/16 do HP por turno, mas não deixam fugir",
    start="{who} criou raízes!",
    heal="As raízes nutrem {who}.",
    traps="As raízes não deixam {who} fugir.",
    holds_ground="As raízes seguraram {who}!",
)

volatile(
    "charge",
    "Carregado",
    "Seu próximo golpe Elétrico tem o dobro do poder.",
    causing="dobrar o poder do próximo golpe Elétrico",
    start="{who} se carregou de eletricidade!",
)
move("stockpile", "Guarda até 3 cargas para Spit Up ou Swallow. Cada uma aumenta as duas defesas.")
volatile(
    "stockpile",
    "Estoque",
    "Tem cargas guardadas para Spit Up ou Swallow.",
    stocks="O estoque de {who} chegou a {number}!",
    end="O estoque de {who} acabou.",
)
move("spitup", "Gasta as cargas de Stockpile, com 100 de poder por carga.")
move("swallow", "Gasta as cargas de Stockpile para curar 1/4, metade ou todo o HP.")

volatile(
    "laserfocus",
    "Mira afiada",
    "Seus golpes são críticos.",
    causing="garantir acerto crítico no turno seguinte",
    start="{who} afiou a mira!",
)
move("lockon mindreader", "No turno seguinte, quem usa não erra esse alvo.")
volatile("lockon", "Alvo na mira", "Não erra o alvo que marcou.", start="{who} travou a mira!")
move("foresight odorsleuth", "Anula a evasão ganha pelo alvo e as imunidades do tipo Fantasma.")
move("miracleeye", "Anula a evasão ganha pelo alvo e a imunidade do tipo Sombrio a Psíquico.")
for sight, exposed in (("foresight", "Fantasma"), ("miracleeye", "Sombrio")):
    volatile(
        sight,
        "Identificado",
        f"Sua evasão extra não conta, nem o que o tipo {exposed} dá de imunidade.",
        start="{who} foi identificad{o}!",
    )
volatile(
    "minimize",
    "Encolhido",
    "Pisões como Stomp e Body Slam nunca o erram e causam o dobro do dano.",
    causing="deixar quem usa vulnerável a pisões, como Stomp e Body Slam",
)

move("bellydrum", "Paga metade do HP máximo para levar o Ataque ao limite.")
move("filletaway", "Custa metade do HP máximo.")
move("clangoroussoul", "Custa 1/3 do HP máximo.")
move("growth", "Vale o dobro no sol forte.")
move("acupressure", "Aumenta em 2 níveis um atributo ao acaso, de quem usa ou de um aliado.")
move("autotomize", "Quem usa perde 100 kg.", lightens="{who} ficou mais leve!")
move("venomdrench", "Baixa os dois ataques e a Velocidade de quem está envenenado.")
move(
    "haze",
    "Zera as mudanças de atributo de todos em campo.",
    resets="Os atributos de todos voltaram ao normal!",
)
move(
    "clearsmog",
    "Zera as mudanças de atributo do alvo.",
    resets="Os atributos de {who} voltaram ao normal!",
)
move(
    "topsyturvy",
    "Inverte as mudanças de atributo do alvo.",
    flips="As mudanças de atributo de {who} se inverteram!",
)
move(
    "psychup",
    "Copia as mudanças de atributo do alvo.",
    copies="{who} copiou as mudanças de atributo de {other}!",
)
move(
    "spectralthief",
    "Antes do dano, rouba os aumentos de atributo do alvo.",
    steals="{who} roubou os aumentos de {other}!",
)
for swap, what in (
    ("powerswap", "as mudanças nos dois ataques"),
    ("guardswap", "as mudanças nas duas defesas"),
    ("heartswap", "todas as mudanças de atributo"),
    ("speedswap", "a Velocidade"),
):
    move(swap, f"Troca com o alvo {what}.", swaps=f"{{who}} trocou com {{other}} {what}!")
for split, what in (("powersplit", "os dois ataques"), ("guardsplit", "as duas defesas")):
    move(
        split,
        f"Iguala {what} de quem usa e do alvo, pela média.",
        shares=f"{{who}} dividiu {what} com {{other}}!",
    )
volatile(
    "powertrick powershift",
    "Invertido",
    "Seu Ataque e sua Defesa trocaram de lugar.",
    causing="trocar o Ataque e a Defesa de quem usa",
    start="{who} trocou o Ataque pela Defesa!",
    end="{who} destrocou o Ataque e a Defesa.",
)

move(
    "partingshot",
    "Baixa os dois ataques do alvo. Com um aliado de pé, quem usa sai até o fim da rodada.",
)
move(
    "shedtail",
    "Com um aliado de pé, paga metade do HP, sai até o fim da rodada e volta com um substituto.",
)
move(
    "batonpass",
    "Entrega a um aliado em campo as mudanças de atributo de quem usa.",
    passes="{who} passou o bastão para {other}!",
)
move("healingwish", "Cura todo o HP e o status do aliado mais ferido. Falha se ninguém precisar.")
move("lunardance", "Restaura HP, status e PP do aliado mais ferido. Falha se ninguém precisar.")
move(
    "revivalblessing",
    "Reanima um aliado desmaiado, com metade do HP.",
    heal="{who} se reergueu e pode voltar à luta!",
)
