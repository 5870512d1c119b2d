"""Attacks with a requirement, a changing type, a cost or a side effect."""

from games.pokerpg.engine.narration.battle.catalogue import (
    game_rule,
    move,
    side_condition,
    volatile,
)

move("fakeout firstimpression", "Só funciona na primeira ação de quem usa em campo.")
move("suckerpunch thunderclap", "Só funciona se o alvo ainda vai atacar neste turno.")
move("upperhand", "Só funciona se o alvo está prestes a usar um ataque de prioridade.")
move("lastresort", "Só funciona depois de usar todos os outros golpes nesta luta.")
move("darkvoid", "Só Darkrai consegue usar.")
move("hyperspacefury", "Só Hoopa, na forma liberta, consegue usar.")
move("poltergeist", "Só funciona se o alvo segura um item.")
move("dreameater", "Só afeta quem está dormindo.")
move("synchronoise", "Só afeta quem tem um tipo em comum com quem usa.")
move(
    "gigatonhammer bloodmoon",
    "Não pode ser usado duas vezes seguidas.",
    forbids_move="{name} não pode ser usado duas vezes seguidas.",
)

_BREAKS_SCREENS = "Antes do dano, quebra Reflect, Light Screen e Aurora Veil."
move("brickbreak psychicfangs", _BREAKS_SCREENS)
move("ragingbull", f"O tipo segue a raça do Tauros de Paldea. {_BREAKS_SCREENS}")
move("ivycudgel", "O tipo segue a máscara de Ogerpon.")
move("aurawheel", "Só Morpeko consegue usar. Vira Sombrio quando ele está com fome.")
move("hiddenpower", "O tipo depende dos IVs de quem usa.")
move("revelationdance", "Assume o primeiro tipo de quem usa.")
move("judgment multiattack technoblast", "Assume o tipo do Prato que quem usa segura.")
move("photongeyser", "Vira físico se o Ataque de quem usa supera o Ataque Especial.")
move("shellsidearm", "Vira físico, com contato, se assim causar mais dano.")
move("freezedry", "É super efetivo contra o tipo Água.")
move("flyingpress", "Conta como Lutador e Voador ao mesmo tempo.")
move("thousandarrows", "Acerta até quem voa ou flutua.")

move(
    "thunder hurricane",
    "Nunca erra na chuva, e tem precisão 50 no sol forte. Alcança quem está no ar.",
)
move("blizzard", "Nunca erra na neve ou no granizo.")
move("bleakwindstorm sandsearstorm wildboltstorm", "Nunca erra na chuva.")
move("hydrosteam", "No sol forte, causa 50% a mais em vez de enfraquecer.")
move("weatherball", "Com algum clima, assume o tipo dele e o poder dobra.")
move("terrainpulse", "Se quem usa pisa em um terreno, assume o tipo dele e o poder dobra.")
move("expandingforce", "Em um Campo Psíquico, ganha 50% de poder e atinge todos os inimigos.")
move("grassyglide", "Age antes se quem usa pisa em um Campo de Grama.")
move(
    "secretpower",
    "O efeito muda com o terreno: a grama faz dormir, a névoa baixa o Ataque Especial "
    "e o psíquico, a Velocidade.",
)
move("icespinner", "Desfaz o terreno.")
move("steelroller", "Desfaz o terreno, e falha se não houver nenhum.")

move("triattack", "Tem 20% de chance de queimar, paralisar ou congelar o alvo.")
move("direclaw", "Tem 50% de chance de envenenar, paralisar ou fazer o alvo dormir.")
move("burningjealousy", "Queima quem teve um atributo aumentado neste turno.")
move("alluringvoice", "Confunde quem teve um atributo aumentado neste turno.")
move("fellstinger", "Se derrubar o alvo, aumenta em 3 níveis o Ataque de quem usa.")
move("flameburst", "As fagulhas tiram 1/16 do HP dos aliados do alvo.")
game_rule("splashed", hurt="As fagulhas atingiram {who}!")
move("sparklingaria", "Cura a queimadura de quem for atingido.")
move("relicsong", "Faz Meloetta trocar de forma.", changes="{who} mudou de forma!")
move("orderup", "Com um Tatsugiri no comando, aumenta um atributo de Dondozo.")
volatile(
    "rage",
    "Com raiva",
    "Até agir de novo, seu Ataque sobe a cada golpe que leva.",
    causing="fazer o Ataque de quem usa subir a cada golpe que levar, até agir de novo",
)
volatile(
    "glaiverush",
    "Guarda aberta",
    "Até agir de novo, não desvia de nada e leva o dobro do dano.",
    causing="deixar quem usa sem desviar e levando o dobro do dano, até agir de novo",
)

move(
    "jumpkick highjumpkick axekick supercellslam",
    "Se não acertar, quem usa perde metade do HP máximo.",
)
game_rule("crash", hurt="{who} passou direto e se espatifou!")
move("mindblown steelbeam", "Custa metade do HP máximo de quem usa, mesmo se errar.")
game_rule("strain", hurt="{who} se feriu com a própria força!")
move("chloroblast", "Se acertar, custa metade do HP máximo de quem usa.")

move("round", "Quem mais escolheu Round canta logo em seguida, com o dobro do poder.")
move(
    "firepledge waterpledge grasspledge",
    "Junto com outro Pledge de um aliado, vira um golpe de poder 150 que deixa por 4 turnos "
    "um mar de fogo, um pântano ou um arco-íris.",
    waits="{who} espera o golpe de {other}…",
)
side_condition(
    "firepledge",
    "Mar de fogo",
    "Tira 1/8 do HP por turno de quem não é do tipo Fogo.",
    start="Um mar de fogo cercou o {side}!",
    hurt="As chamas queimam {who}!",
    end="O mar de fogo se apagou.",
)
side_condition(
    "grasspledge",
    "Pântano",
    "A Velocidade desse lado cai para 1/4.",
    start="Um pântano engoliu o {side}!",
    end="O pântano secou.",
)
side_condition(
    "waterpledge",
    "Arco-íris",
    "Os efeitos extras dos golpes desse lado têm o dobro da chance.",
    start="Um arco-íris surgiu sobre o {side}!",
    end="O arco-íris sumiu.",
)
move("beatup", "Acerta uma vez por quem usa e mais uma por aliado de pé e sem status.")
move("dragondarts", "Havendo dois inimigos, vai um dardo em cada.")
