"""Moves that span turns, bend their order or call another move."""

from games.pokerpg.engine.narration.battle.catalogue import move, side_condition, volatile

_OUT_OF_REACH = "Quase nenhum golpe o alcança."

move("bounce", "Salta para fora de alcance e ataca no turno seguinte.", charges="{who} saltou!")
move("dive", "Some debaixo d'água e ataca no turno seguinte.", charges="{who} mergulhou!")
move("phantomforce shadowforce", "Desaparece e ataca no turno seguinte.", charges="{who} sumiu!")
volatile("bounce skydrop", "No ar", _OUT_OF_REACH)
volatile("dive", "Submerso", _OUT_OF_REACH)
volatile("phantomforce", "Sumido", _OUT_OF_REACH)
move(
    "meteorbeam",
    "Aumenta o Ataque Especial de quem usa em um turno e sai no seguinte.",
    charges="{who} transborda energia cósmica!",
)
move(
    "electroshot",
    "Aumenta o Ataque Especial de quem usa em um turno e sai no seguinte. Na chuva, sai na hora.",
    charges="{who} está absorvendo eletricidade!",
)
move(
    "skullbash",
    "Aumenta a Defesa de quem usa em um turno e sai no seguinte.",
    charges="{who} abaixou a cabeça!",
)
move(
    "skydrop",
    "Leva o alvo para o alto, sem deixá-lo agir, e o solta no turno seguinte. "
    "Não ergue 200 kg ou mais, nem machuca o tipo Voador.",
    charges="{who} levou {other} para o alto!",
)
volatile(
    "carriedoff",
    "Suspenso",
    "Foi levado para o alto: não age nem foge.",
    prevents_move="{who} se debate no ar!",
    traps="Não dá para fugir lá do alto.",
    holds_ground="{who} continua suspens{o}!",
)

volatile(
    "lockedmove",
    "Em fúria",
    "Repete o golpe por 2 ou 3 turnos, e depois fica confuso.",
    causing="atacar sem parar por 2 ou 3 turnos, e o cansaço deixa quem usa confuso",
)
move("uproar", "Continua por 3 turnos, e ninguém em campo consegue dormir.")
volatile(
    "uproar",
    "Em alvoroço",
    "Repete o golpe, e ninguém consegue dormir.",
    start="{who} armou um alvoroço!",
    blocks_status="Com esse barulho, {who} não consegue dormir!",
    end="{who} se acalmou.",
)
move(
    "rollout iceball",
    "Continua por até 5 turnos, dobrando o poder a cada acerto. Vale o dobro após Defense Curl.",
)
volatile("rollout", "Rolando", "Repete o golpe, com o dobro do poder a cada acerto.")
volatile(
    "defensecurl",
    "Enrolado",
    "Rollout e Ice Ball têm o dobro do poder.",
    causing="dobrar o poder de Rollout e Ice Ball",
)
move("furycutter", "O poder dobra a cada acerto seguido, até 160.")
move("echoedvoice", "Ganha 40 de poder a cada turno seguido em que alguém o usa, até 200.")

move(
    "focuspunch",
    "Falha se quem usa levar um golpe antes de soltá-lo.",
    distracted="{who} perdeu a concentração!",
)
volatile("focuspunch", start="{who} está se concentrando no soco!")
move("beakblast", "Até sair, queima quem fizer contato com quem usa.")
volatile("beakblast", start="{who} começou a esquentar o bico!")
move("shelltrap", "Só explode se quem usa levar um golpe físico neste turno, e então sai na hora.")
volatile("shelltrap", start="{who} armou o casco!")
move("pursuit", "Se um inimigo tentar sair de campo, leva o golpe antes, com o dobro do poder.")

move(
    "futuresight doomdesire",
    "Acerta dois turnos depois quem estiver no lugar do alvo.",
    foresees="{who} previu um ataque!",
)
side_condition(
    "futuremove",
    "Ataque previsto",
    "Um golpe cai sobre esse lado quando a contagem acabar.",
    arrives="{move} caiu sobre {who}!",
)
side_condition(
    "wish",
    "Desejo",
    "No fim do turno, cura metade do HP máximo de quem fez o pedido.",
    start="{owner} fez um pedido!",
    heal="O pedido se realizou, e {who} recuperou HP!",
)
move("wish", "No fim do turno seguinte, recupera metade do HP máximo de quem usa.")

move(
    "afteryou", "Em grupo, faz o alvo agir logo em seguida.", reorders="{who} aceitou a gentileza!"
)
move("quash", "Em grupo, faz o alvo agir por último.", reorders="{who} ficou para o fim da fila!")
move(
    "instruct",
    "Faz o alvo repetir na hora o último golpe dele.",
    instructs="{other} seguiu as instruções de {who}!",
)

move("metronome", "Usa um golpe qualquer, ao acaso.")
move(
    "naturepower",
    "Vira Tri Attack ou, conforme o terreno, Thunderbolt, Energy Ball, Psychic ou Moonblast.",
)
move("assist", "Usa ao acaso um golpe de um aliado.")
move("copycat", "Repete o último golpe usado na luta.")
move("mirrormove", "Usa contra o alvo o último golpe dele.")
move("mefirst", "Usa antes do alvo o ataque que ele escolheu, com 50% a mais de poder.")
volatile(
    "magiccoat",
    causing="devolver os golpes de status que receber neste turno",
    start="{who} se cobriu com um manto mágico!",
    bounces="{who} rebateu {move}!",
)
volatile(
    "snatch",
    causing="roubar a próxima cura ou melhoria que alguém usar neste turno",
    start="{who} está à espreita!",
    snatches="{who} roubou o golpe de {other}!",
)

move("earthquake", "Acerta em dobro quem está sob a terra.")
move("surf whirlpool", "Acerta em dobro quem está submerso.")
move("gust twister", "Acerta em dobro quem está no ar.")
move("skyuppercut", "Alcança quem está no ar.")
