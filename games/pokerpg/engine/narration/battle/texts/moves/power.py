"""Attacks whose power varies."""

from games.pokerpg.engine.narration.battle.catalogue import move, volatile

move("eruption waterspout dragonenergy", "O poder cai junto com o HP de quem usa.")
move("flail reversal", "Quanto menos HP quem usa tiver, maior o poder: de 20 a 200.")
move("lowkick grassknot", "Quanto mais pesado o alvo, maior o poder: de 20 a 120.")
move("heavyslam heatcrash", "Quanto mais quem usa superar o peso do alvo, maior o poder: até 120.")
move("electroball", "Quanto mais rápido que o alvo for quem usa, maior o poder: de 40 a 150.")
move("gyroball", "Quanto mais lento que o alvo for quem usa, maior o poder: até 150.")
move("trumpcard", "Quanto menos PP restam, maior o poder: de 40 a 200.")
move("crushgrip wringout", "Quanto mais HP resta ao alvo, maior o poder: até 120.")
move("hardpress", "Quanto mais HP resta ao alvo, maior o poder: até 100.")
move("storedpower powertrip", "Ganha 20 de poder por nível de atributo aumentado de quem usa.")
move("punishment", "Poder 60, mais 20 por nível de atributo aumentado do alvo, até 200.")
move("return", "Quanto maior o vínculo de quem usa, maior o poder: até 102.")
move("frustration", "Quanto menor o vínculo de quem usa, maior o poder: até 102.")
move("ragefist", "Ganha 50 de poder a cada golpe que quem usa levou nesta luta, até 350.")
move("lastrespects", "Ganha 50 de poder a cada aliado que desmaiou nesta luta.")
move("triplekick tripleaxel", "Cada chute é mais forte que o anterior.")
move("watershuriken", "É mais forte nas mãos do Ash-Greninja.")

move("acrobatics", "O poder dobra se quem usa não segura nenhum item.")
move("assurance", "O poder dobra se o alvo já sofreu dano neste turno.")
move("avalanche revenge", "O poder dobra se o alvo machucou quem usa neste turno.")
move("boltbeak fishiousrend", "O poder dobra se sair antes de o alvo agir.")
move("payback", "O poder dobra se o alvo já agiu neste turno.")
move("hex infernalparade", "O poder dobra se o alvo tem algum status.")
move("risingvoltage", "O poder dobra se o alvo pisa em um Campo Elétrico.")
move("stompingtantrum temperflare", "O poder dobra se o golpe do turno anterior falhou.")
move("brine", "O poder dobra se o alvo está com metade do HP ou menos.")
move("venoshock barbbarrage", "O poder dobra se o alvo está envenenado.")
move("lashout", "O poder dobra se algum atributo de quem usa caiu neste turno.")
move("retaliate", "O poder dobra se um aliado desmaiou no turno anterior.")
move("ficklebeam", "Tem 30% de chance de sair com o dobro do poder.")
move("fusionbolt", "O poder dobra logo depois de um Fusion Flare.")
move("fusionflare", "O poder dobra logo depois de um Fusion Bolt.")
move("collisioncourse electrodrift", "Ganha 1/3 de poder quando é super efetivo.")
move("gravapple", "Ganha 50% de poder sob Gravity.")
move("mistyexplosion", "Ganha 50% de poder se quem usa pisa em um Campo de Névoa.")
move("psyblade", "Ganha 50% de poder em um Campo Elétrico.")
move(
    "facade",
    "O poder dobra se quem usa está queimado, envenenado ou paralisado. "
    "A queimadura não o enfraquece.",
)
move("wakeupslap", "O poder dobra contra quem dorme, mas o alvo acorda.")
move("smellingsalts", "O poder dobra contra quem está paralisado, mas a paralisia passa.")

move(
    "magnitude",
    "O poder é sorteado, de 10 a 150. Acerta em dobro quem está sob a terra.",
    measures="Magnitude {number}!",
)
move("present", "Sai com poder 40, 80 ou 120, mas em 20% das vezes cura 1/4 do HP do alvo.")
move("psywave", "Tira de 0,5 a 1,5 de HP por nível de quem usa.")
_KNOCKOUT = (
    "Derruba o alvo de uma vez. Cada nível de vantagem soma 1 à precisão. "
    "Não afeta chefes nem quem tem nível maior"
)
move("fissure guillotine horndrill", f"{_KNOCKOUT}.")
move("sheercold", f"{_KNOCKOUT}, nem o tipo Gelo. Perde 10 de precisão se quem usa não é de Gelo.")
move("superfang naturesmadness ruination", "Tira metade do HP que resta ao alvo.")
move("endeavor", "Baixa o HP do alvo até igualar o de quem usa.")
move("finalgambit", "Tira tanto HP quanto quem usa ainda tem.")
move("falseswipe holdback", "Sempre deixa o alvo com pelo menos 1 de HP.")
move(
    "painsplit",
    "Soma o HP de quem usa ao do alvo e divide meio a meio.",
    shares="{who} dividiu a dor com {other}!",
)
move("counter", "Devolve em dobro o último golpe físico que levou neste turno.")
move("mirrorcoat", "Devolve em dobro o último golpe especial que levou neste turno.")
move("metalburst comeuppance", "Devolve com 50% a mais o último golpe que levou neste turno.")
move("bide", "Aguenta por 2 turnos e então devolve em dobro todo o dano que levou.")
volatile(
    "bide",
    "Aguentando",
    "Vai devolver em dobro o dano que levar.",
    start="{who} cerrou os dentes!",
    waits="{who} está acumulando energia!",
)
