"""Abilities of weather, terrain, stages and teamwork."""

from games.pokerpg.engine.narration.battle.catalogue import ability

ability("chlorophyll", "Sua Velocidade dobra no sol forte.")
ability("swiftswim", "Sua Velocidade dobra na chuva.")
ability("slushrush", "Sua Velocidade dobra na neve e no granizo.")
ability("sandrush", "Sua Velocidade dobra na tempestade de areia, que não o fere.")
ability("surgesurfer", "Sua Velocidade dobra no Campo Elétrico.")
ability("raindish", "Na chuva, recupera 1/16 do HP por turno.")
ability("icebody", "Na neve e no granizo, recupera 1/16 do HP por turno e não se fere.")
ability("sandveil", "Na tempestade de areia, não se fere e os golpes nele perdem 20% de precisão.")
ability("snowcloak", "Na neve e no granizo, não se fere e os golpes nele perdem 20% de precisão.")
ability(
    "sandforce",
    "Na tempestade de areia, não se fere, e seus golpes de Pedra, Terra e Aço ganham 30% de poder.",
)
ability("solarpower", "No sol forte, ganha 50% de Ataque Especial e perde 1/8 do HP por turno.")
ability("leafguard", "No sol forte, não pega nenhum status.")
ability("hydration", "Na chuva, se cura do status no fim do turno.")
ability("grasspelt", "No Campo de Grama, ganha 50% de Defesa.")
for ability_id, deed in (
    ("drought", "traz sol forte"),
    ("drizzle", "faz chover"),
    ("sandstream", "levanta uma tempestade de areia"),
    ("snowwarning", "faz nevar"),
    ("electricsurge", "cria um Campo Elétrico"),
    ("grassysurge", "cria um Campo de Grama"),
    ("mistysurge", "cria um Campo de Névoa"),
    ("psychicsurge", "cria um Campo Psíquico"),
):
    ability(ability_id, f"Ao entrar em campo, {deed} por 5 turnos.")
ability("sandspit", "Ao levar um ataque, levanta uma tempestade de areia.")
ability("seedsower", "Ao levar um ataque, cria um Campo de Grama.")
ability("orichalcumpulse", "Traz sol forte ao entrar em campo, e no sol ganha 1/3 de Ataque.")
ability("hadronengine", "Cria um Campo Elétrico ao entrar, e nele ganha 1/3 de Ataque Especial.")
for ability_id, where in (("protosynthesis", "No sol forte"), ("quarkdrive", "No Campo Elétrico")):
    ability(
        ability_id,
        f"{where}, seu maior atributo ganha 30%, ou 50% se for a Velocidade.",
        heightens="{name} reforçou {stat} de {who}!",
        fades="O reforço de {who} passou.",
    )
ability(
    "cloudnine airlock",
    "Enquanto está em campo, o clima não tem efeito.",
    arrives="Perto de {who}, o clima perde o efeito!",
)
ability(
    "desolateland", "Enquanto está em campo, mantém um sol escaldante, que anula ataques de Água."
)
ability("primordialsea", "Enquanto está em campo, mantém um dilúvio, que anula ataques de Fogo.")
ability(
    "deltastream",
    "Enquanto está em campo, mantém uma ventania que tira as fraquezas do tipo Voador.",
)
ability("teraformzero", "Ao assumir a Forma Estelar, Terapagos acaba com o clima e o terreno.")

ability("competitive", "Quando um inimigo baixa um atributo seu, o Ataque Especial sobe 2 níveis.")
ability("defiant", "Quando um inimigo baixa um atributo seu, o Ataque sobe 2 níveis.")
ability("moxie chillingneigh", "Seu Ataque sobe a cada Pokémon que derruba.")
ability("grimneigh", "Seu Ataque Especial sobe a cada Pokémon que derruba.")
ability("beastboost", "Seu maior atributo sobe a cada Pokémon que derruba.")
ability("soulheart", "Seu Ataque Especial sobe sempre que alguém desmaia.")
ability(
    "battlebond",
    "Uma vez por luta, ao derrubar alguém, Greninja aumenta os dois ataques e a Velocidade.",
)
_UNNERVES = "Diante de {who}, os inimigos perdem a fome!"
for ability_id, stat in (("asoneglastrier", "Ataque"), ("asonespectrier", "Ataque Especial")):
    ability(
        ability_id,
        f"Os inimigos não comem frutas, e seu {stat} sobe a cada Pokémon que derruba.",
        arrives=_UNNERVES,
    )
ability("unnerve", "Os inimigos não conseguem comer frutas.", arrives=_UNNERVES)
ability("clearbody whitesmoke fullmetalbody", "Ninguém consegue baixar seus atributos.")
ability("hypercutter", "Ninguém consegue baixar seu Ataque.")
ability("bigpecks", "Ninguém consegue baixar sua Defesa.")
ability("intrepidsword", "Na primeira vez que entra em campo, seu Ataque sobe.")
ability("dauntlessshield", "Na primeira vez que entra em campo, sua Defesa sobe.")
ability(
    "intimidate",
    "Ao entrar em campo, baixa o Ataque dos inimigos.",
    acts="{owner} lançou um olhar intimidador!",
)
ability(
    "supersweetsyrup",
    "Na primeira vez que entra em campo, baixa a evasão dos inimigos.",
    acts="{owner} espalhou um cheiro de calda doce!",
)
ability("speedboost", "Sua Velocidade sobe no fim de cada turno.")
ability("contrary", "O que baixaria seus atributos os aumenta, e vice-versa.")
ability("simple", "Seus atributos sobem e caem em dobro.")
ability("unaware", "Ao atacar e ao se defender, ignora as mudanças de atributo do outro.")
ability(
    "download",
    "Ao entrar em campo, aumenta o Ataque se os inimigos têm menos Defesa que Defesa Especial. "
    "Se não, aumenta o Ataque Especial.",
)
ability("moody", "No fim de cada turno, um atributo ao acaso sobe 2 níveis e outro cai 1.")
ability("guarddog", "Não pode ser expulso, e quem tenta intimidá-lo só aumenta seu Ataque.")
ability("mirrorarmor", "Quem tenta baixar seus atributos baixa os próprios.")
ability("opportunist", "Sempre que um inimigo aumenta um atributo, ganha o mesmo aumento.")

for ability_id, moves in (("darkaura", "Sombrios"), ("fairyaura", "de Fada")):
    ability(
        ability_id,
        f"Os golpes {moves} de todos em campo ganham 1/3 de poder.",
        arrives="A aura de {who} tomou o campo!",
    )
ability(
    "aurabreak",
    "Inverte Dark Aura e Fairy Aura: os golpes perdem 25% de poder em vez de ganhar.",
    arrives="{who} inverte todas as auras!",
)
for ability_id, stat in (
    ("tabletsofruin", "o Ataque"),
    ("swordofruin", "a Defesa"),
    ("vesselofruin", "o Ataque Especial"),
    ("beadsofruin", "a Defesa Especial"),
):
    ability(
        ability_id,
        f"Reduz em 25% {stat} de todos os outros em campo.",
        arrives=f"A ruína de {{who}} corrói {stat} de todos ao redor!",
    )
ability("battery", "Os golpes especiais dos aliados ganham 30% de poder.")
ability("powerspot", "Os golpes dos aliados ganham 30% de poder.")
ability("steelyspirit", "Os golpes de Aço de todo o seu lado ganham 50% de poder.")
ability("plus minus", "Ao lado de um aliado com Plus ou Minus, ganha 50% de Ataque Especial.")
ability("friendguard", "Os aliados levam 25% a menos de dano.")
ability("victorystar", "Os golpes de todo o seu lado ganham 10% de precisão.")
ability("healer", "No fim de cada turno, tem 30% de chance de curar o status de cada aliado.")
ability(
    "hospitality",
    "Ao entrar em campo, recupera 1/4 do HP de cada aliado.",
    heal="{owner} serviu um chá a {who}.",
)
ability(
    "honeygather",
    "Depois de cada vitória, reparte mel: todo o seu lado recupera 1/8 do HP.",
    heal="O mel de {owner} revigorou {who}.",
)
ability(
    "ballfetch",
    "Depois de uma vitória, tem 20% de chance de trazer uma Poké Bola perdida, que rende ₽100.",
)
ability(
    "curiousmedicine",
    "Ao entrar em campo, zera as mudanças de atributo dos aliados.",
    resets="O remédio de {who} devolveu ao normal os atributos de {other}.",
)
ability(
    "costar",
    "Ao entrar em campo, copia as mudanças de atributo de um aliado.",
    copies="{who} copiou os atributos de {other}!",
)
ability(
    "commander",
    "No começo da luta, aumenta todos os atributos de um Dondozo aliado. "
    "Sem um, aumenta a Velocidade de um aliado ou, sozinho, a sua.",
    acts="{owner} assumiu o comando!",
)
ability(
    "screencleaner",
    "Ao entrar em campo, desfaz Reflect, Light Screen e Aurora Veil dos dois lados.",
)
