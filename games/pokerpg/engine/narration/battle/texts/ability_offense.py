"""Abilities of attack, aim, timing and type."""

from games.pokerpg.engine.narration.battle.catalogue import ability

for ability_id, of_type in (
    ("overgrow", "Planta"),
    ("blaze", "Fogo"),
    ("torrent", "Água"),
    ("swarm", "Inseto"),
):
    ability(ability_id, f"Com 1/3 do HP ou menos, seus golpes de {of_type} ficam 50% mais fortes.")
ability("dragonsmaw", "Seus golpes de Dragão ficam 50% mais fortes.")
ability("rockypayload", "Seus golpes de Pedra ficam 50% mais fortes.")
ability("steelworker", "Seus golpes de Aço ficam 50% mais fortes.")
ability("transistor", "Seus golpes Elétricos ficam 30% mais fortes.")
ability("hugepower purepower", "Seu Ataque vale o dobro.")
ability("defeatist", "Com metade do HP ou menos, desanima: ataca com metade da força.")
ability("stakeout", "Bate com o dobro da força em quem acabou de chegar no meio da luta.")
ability("ironfist", "Seus socos ganham 20% de poder.")
ability("reckless", "Golpes que machucam quem usa ganham 20% de poder.")
ability("toughclaws", "Seus golpes de contato ganham 30% de poder.")
ability("analytic", "Quando é o último a agir no turno, seu golpe ganha 30% de poder.")
ability("sharpness", "Seus golpes de corte ganham 50% de poder.")
ability("strongjaw", "Suas mordidas ganham 50% de poder.")
ability("megalauncher", "Seus golpes de pulso e de aura ganham 50% de poder.")
ability("toxicboost", "Envenenado, seus golpes físicos ganham 50% de poder.")
ability("flareboost", "Queimado, seus golpes especiais ganham 50% de poder.")
ability("sniper", "Seus acertos críticos causam 50% a mais.")
ability("neuroforce", "Seus golpes super efetivos causam 25% a mais.")
ability("tintedlens", "Seus golpes pouco efetivos causam o dobro.")
ability("technician", "Seus golpes de poder 60 ou menos ganham 50% de poder.")
ability(
    "rivalry", "Bate 25% mais forte em quem é do mesmo gênero, e 25% mais fraco no gênero oposto."
)
ability("punkrock", "Seus golpes sonoros ganham 30% de poder, e os que leva causam metade.")
ability(
    "supremeoverlord",
    "Ao entrar em campo, ganha 10% de poder por aliado já derrotado, até 50%.",
    arrives="{who} luta em nome dos que caíram!",
)
ability("guts", "Com um status, ganha 50% de Ataque, e a queimadura não o enfraquece.")
ability("hustle", "Ganha 50% de Ataque, mas seus golpes físicos perdem 20% de precisão.")
ability("gorillatactics", "Ganha 50% de Ataque, mas só repete o primeiro golpe que usar.")
ability(
    "slowstart",
    "Nos 5 primeiros turnos em campo, tem metade do Ataque e da Velocidade.",
    arrives="{who} custa a pegar no tranco!",
    warms_up="{who} finalmente engrenou!",
)
ability("sheerforce", "Golpes com efeito extra perdem o efeito e ganham 30% de poder.")
ability("adaptability", "O bônus por usar um golpe do próprio tipo sobe de 50% para 100%.")
ability("parentalbond", "O filhote repete seus ataques de um só alvo, com 1/4 do dano.")
ability("longreach", "Ataca sem nunca encostar no alvo.")
ability("unseenfist", "Seus golpes de contato atravessam Protect e parecidos.")
ability("infiltrator", "Seus golpes passam por telas, Safeguard, Mist e substitutos.")
ability(
    "moldbreaker teravolt turboblaze",
    "Seus golpes ignoram as habilidades que os atrapalhariam.",
    arrives="{who} passa por cima de qualquer habilidade!",
)

ability("compoundeyes", "Seus golpes ganham 30% de precisão.")
ability("noguard", "Nunca erra um golpe, e ninguém erra um golpe nele.")
ability("keeneye illuminate", "Ninguém baixa sua precisão, e ele ignora a evasão do alvo.")
ability(
    "mindseye",
    "Acerta Fantasmas com golpes Normais e Lutadores, ignora a evasão e não perde precisão.",
)
ability("scrappy", "Acerta Fantasmas com golpes Normais e Lutadores, e não se intimida.")
ability("propellertail stalwart", "Nada desvia seus golpes do alvo escolhido.")
ability("tangledfeet", "Confuso, cambaleia tanto que os golpes nele têm metade da precisão.")
ability("wonderskin", "Golpes de status usados nele ficam com 50% de precisão.")
ability("superluck", "Sua chance de acerto crítico sobe um nível.")
ability("merciless", "Sempre acerta críticos em quem está envenenado.")
ability("skilllink", "Seus golpes de vários acertos sempre acertam o máximo de vezes.")
ability("serenegrace", "Os efeitos extras dos seus golpes têm o dobro da chance.")
ability("stench", "Seus ataques têm 10% de chance de fazer o alvo hesitar e perder a vez.")
ability("shielddust", "Não sofre os efeitos extras dos ataques que leva.")

ability("galewings", "Com o HP cheio, seus golpes Voadores ganham prioridade.")
ability("triage", "Seus golpes que curam ou drenam ganham 3 de prioridade.")
ability("prankster", "Seus golpes de status ganham prioridade, mas não pegam em inimigos Sombrios.")
ability("stall", "Age por último entre os golpes de mesma prioridade.")
ability("myceliummight", "Seus golpes de status saem por último, mas ignoram habilidades.")
ability(
    "quickdraw",
    "Seus ataques têm 30% de chance de sair antes dos de mesma prioridade.",
    draws="{who} foi mais rápid{o} no gatilho!",
)
ability("quickfeet", "Com um status, ganha 50% de Velocidade, e a paralisia não o deixa lento.")
ability(
    "dazzling queenlymajesty armortail",
    "Os inimigos não conseguem usar golpes de prioridade contra o seu lado.",
)
ability("truant", "Só age turno sim, turno não.", prevents_move="{who} está com preguiça…")
ability(
    "pressure",
    "Os golpes que os inimigos miram nele gastam 1 PP a mais.",
    arrives="A presença de {who} pesa no ar!",
)
ability(
    "dancer",
    "Repete na hora qualquer dança que outro Pokémon usar.",
    dances="{who} entrou na dança!",
)

for ability_id, become in (
    ("aerilate", "Voadores"),
    ("galvanize", "Elétricos"),
    ("pixilate", "golpes de Fada"),
    ("refrigerate", "golpes de Gelo"),
):
    ability(ability_id, f"Seus golpes Normais viram {become} e ganham 20% de poder.")
ability("normalize", "Todos os seus golpes viram Normais e ganham 20% de poder.")
ability("liquidvoice", "Seus golpes sonoros viram golpes de Água.")
_SHIFTS = "{who} virou do tipo {type}!"
ability(
    "protean libero",
    "Uma vez a cada entrada em campo, vira do tipo do golpe que vai usar.",
    shifts=_SHIFTS,
)
ability("colorchange", "Vira do tipo do último ataque que levou.", shifts=_SHIFTS)
ability(
    "mimicry",
    "Vira do tipo do terreno, enquanto houver um.",
    shifts=_SHIFTS,
    reverts="{who} voltou ao seu tipo de sempre.",
)
