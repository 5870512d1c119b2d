format: 1
id: kalos
name: Kalos
generation: 6
description: >-
  Jardins podados, vitrines de doce e castelos à beira-rio. Debaixo de tanta elegância dorme uma
  guerra de três mil anos, e as flores crescem melhor onde ela passou.
starters: [chespin, fennekin, froakie]
routes:
  - id: kalos-alameda-dos-canteiros
    name: Alameda dos Canteiros
    kind: ordinary
    biome: meadow
    atmosphere: >-
      O jardineiro aparou cada arbusto com régua. Alguém de orelhas grandes desfez tudo durante a
      noite.
    unlock_level: 1
    min_level: 2
    max_level: 6
    herd_percent: 0
    residents: [bunnelby, fletchling, scatterbug, flabebe, skiddo]
    alpha: {species: bunnelby, level: 10}

  - id: kalos-bosque-dos-vitrais
    name: Bosque dos Vitrais
    kind: ordinary
    biome: forest
    atmosphere: >-
      O sol atravessa milhares de asas e pinta o chão. Você vai pisando de cor em cor.
    unlock_level: 5
    min_level: 5
    max_level: 10
    herd_percent: 0
    residents: [scatterbug, spewpa, fletchling, pancham, skiddo, flabebe, bunnelby]
    alpha: {species: pancham, level: 14}

  - id: kalos-bulevar-das-confeitarias
    name: Bulevar das Confeitarias
    kind: ordinary
    biome: city
    atmosphere: >-
      Açúcar de um lado da rua, perfume do outro. Seu nariz pede demissão antes da esquina.
    unlock_level: 9
    min_level: 9
    max_level: 15
    herd_percent: 0
    residents: [swirlix, spritzee, espurr, flabebe, vivillon, litleo, skiddo, pancham]
    alpha: {species: swirlix, level: 19}

  - id: kalos-falesia-dos-fosseis
    name: Falésia dos Fósseis
    kind: ordinary
    biome: beach
    weather: sunnyday
    atmosphere: >-
      Cada onda arranca um pedaço do barranco e descobre um osso. Alguns saem andando.
    unlock_level: 13
    min_level: 13
    max_level: 20
    herd_percent: 5
    residents: [
      binacle, inkay, clauncher, skrelp, helioptile, tyrunt, amaura, hawlucha, fletchinder,
    ]
    alpha: {species: tyrunt, level: 24}

  - id: kalos-palacio-dos-espelhos
    name: Palácio dos Espelhos
    kind: ordinary
    biome: ruins
    atmosphere: >-
      No salão vazio, as espadas da parede se viram para ver quem entrou.
    unlock_level: 18
    min_level: 18
    max_level: 26
    herd_percent: 10
    residents: [honedge, klefki, furfrou, espurr, meowstic, floette, carbink, noibat, diggersby]
    alpha: {species: furfrou, level: 30}

  - id: kalos-pantano-das-lanternas
    name: Pântano das Lanternas
    kind: ordinary
    biome: swamp
    weather: raindance
    atmosphere: >-
      Luzinhas cor de abóbora mostram o caminho. Nenhuma prometeu que era o caminho de volta.
    unlock_level: 24
    min_level: 24
    max_level: 32
    herd_percent: 15
    residents: [goomy, phantump, pumpkaboo, skrelp, inkay, malamar, noibat, diggersby]
    alpha: {species: trevenant, level: 36}

  - id: kalos-campo-dos-paineis
    name: Campo dos Painéis
    kind: ordinary
    biome: power_plant
    terrain: electricterrain
    atmosphere: >-
      Fileiras de espelhos bebem o sol para acender a capital. Os lagartos bebem primeiro.
    unlock_level: 30
    min_level: 30
    max_level: 38
    herd_percent: 20
    residents: [
      heliolisk, helioptile, dedenne, klefki, doublade, talonflame, pyroar, gogoat, meowstic,
    ]
    alpha: {species: heliolisk, level: 42}

  - id: kalos-baia-azul-cobalto
    name: Baía Azul-Cobalto
    kind: ordinary
    biome: sea
    atmosphere: >-
      Um estalo debaixo da água, e a rocha ao seu lado ganha um furo. Foi só um tiro de aviso.
    unlock_level: 36
    min_level: 36
    max_level: 45
    herd_percent: 25
    residents: [clawitzer, barbaracle, malamar, skrelp, clauncher, sliggoo, hawlucha, talonflame]
    alpha: {species: clawitzer, level: 49}

  - id: kalos-geleira-dos-suspiros
    name: Geleira dos Suspiros
    kind: ordinary
    biome: ice
    weather: snowscape
    atmosphere: >-
      O gelo geme, se espreguiça e dá um passo. Você estava andando nas costas dele.
    unlock_level: 43
    min_level: 43
    max_level: 55
    herd_percent: 30
    residents: [bergmite, avalugg, aurorus, carbink, noivern, pangoro, gogoat, doublade]
    mythicals: [diancie, volcanion]
    alpha: {species: avalugg, level: 59}

  - id: kalos-jardim-dos-tres-mil-anos
    name: Jardim dos Três Mil Anos
    kind: final
    biome: meadow
    terrain: grassyterrain
    atmosphere: >-
      Num canto, uma árvore que nunca perde as folhas. No outro, um casulo perto do qual nada
      nasce.
    unlock_level: 50
    min_level: 52
    max_level: 62
    herd_percent: 35
    residents: [
      florges, sylveon, aromatisse, slurpuff, trevenant, gourgeist, aegislash, goodra, dragalge,
      tyrantrum, noivern, pyroar,
    ]
    mythicals: [diancie, hoopa]
    alpha: {species: gourgeist, level: 66}
    legendaries:
      - {species: zygarde, level: 68}
      - {species: yveltal, level: 68}
      - {species: xerneas, level: 75}

  - id: kalos-santuario
    name: Santuário da Flor Eterna
    kind: sanctuary
    biome: sanctuary
    atmosphere: >-
      É para cá que fogem os que cansaram de ser enfeite. Ninguém poda nada, e nunca houve jardim
      mais bonito.
    unlock_level: 1
    min_level: 58
    max_level: 70
    herd_percent: 35
    residents: []
