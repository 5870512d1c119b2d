format: 1
id: unova
name: Unova
generation: 5
description: >-
  Pontes enormes, arranha-céus e um deserto bem no meio do caminho. Dois dragões discutem há
  séculos quem tem razão, e o resto da região aprendeu a viver nas frestas.
starters: [snivy, tepig, oshawott]
routes:
  - id: unova-quintais-de-fim-de-linha
    name: Quintais de Fim de Linha
    kind: ordinary
    biome: city
    atmosphere: >-
      Varal, horta, tigela de ração esquecida. A vida seria fácil se o vizinho não latisse tanto.
    unlock_level: 1
    min_level: 2
    max_level: 6
    herd_percent: 0
    residents: [patrat, lillipup, purrloin, pidove, sewaddle]
    alpha: {species: patrat, level: 10}

  - id: unova-terreno-dos-sonhos
    name: Terreno dos Sonhos
    kind: ordinary
    biome: ruins
    atmosphere: >-
      Uma fumaça cor-de-rosa escapa da fábrica abandonada. Ela tem o gosto do que você sonhou
      ontem.
    unlock_level: 5
    min_level: 5
    max_level: 10
    herd_percent: 0
    residents: [
      munna, pansage, pansear, panpour, purrloin, lillipup, blitzle, woobat, minccino, gothita,
      solosis, tympole,
    ]
    alpha: {species: munna, level: 14}

  - id: unova-mata-do-cata-folha
    name: Mata do Cata-Folha
    kind: ordinary
    biome: forest
    terrain: grassyterrain
    atmosphere: >-
      Todas as folhas foram recortadas e costuradas com capricho. Você se sente malvestido.
    unlock_level: 9
    min_level: 9
    max_level: 15
    herd_percent: 0
    residents: [
      sewaddle, venipede, cottonee, petilil, timburr, tympole, deerling, foongus, karrablast,
      shelmet, audino, zorua, roggenrola, drilbur,
    ]
    alpha: {species: audino, level: 19}

  - id: unova-avenida-dos-mil-sapatos
    name: Avenida dos Mil Sapatos
    kind: ordinary
    biome: city
    atmosphere: >-
      Ninguém olha para baixo nesta cidade, o que é ótimo para se esconder e péssimo para não ser
      pisado.
    unlock_level: 13
    min_level: 13
    max_level: 20
    herd_percent: 5
    residents: [
      trubbish, scraggy, herdier, watchog, liepard, minccino, vanillite, emolga, throh, sawk,
      ducklett, swadloon, elgyem, litwick, pawniard,
    ]
    alpha: {species: watchog, level: 24}

  - id: unova-areal-do-castelo-afundado
    name: Areal do Castelo Afundado
    kind: ordinary
    biome: desert
    weather: sandstorm
    atmosphere: >-
      Você tropeça numa pedra quadrada. É a ponta da torre mais alta de uma cidade inteira.
    unlock_level: 18
    min_level: 18
    max_level: 26
    herd_percent: 10
    residents: [
      sandile, darumaka, maractus, dwebble, scraggy, sigilyph, yamask, tirtouga, archen, golett,
      vullaby, larvesta,
    ]
    alpha: {species: maractus, level: 30}

  - id: unova-caverna-das-pedras-suspensas
    name: Caverna das Pedras Suspensas
    kind: ordinary
    biome: cave
    terrain: electricterrain
    atmosphere: >-
      Rochas azuis flutuam a um palmo do chão. Seu corpo inteiro formiga, e as teias dão choque.
    unlock_level: 24
    min_level: 24
    max_level: 32
    herd_percent: 15
    residents: [
      joltik, ferroseed, klink, tynamo, boldore, excadrill, gurdurr, zebstrika, swoobat, axew,
      deino, krokorok, whirlipede, durant,
    ]
    alpha: {species: zebstrika, level: 36}

  - id: unova-brejo-da-ponte-levadica
    name: Brejo da Ponte Levadiça
    kind: ordinary
    biome: swamp
    weather: raindance
    atmosphere: >-
      Olhe bem onde pisa: aqui, poça que sorri é poça que eletrocuta.
    unlock_level: 30
    min_level: 30
    max_level: 38
    herd_percent: 20
    residents: [
      palpitoad, seismitoad, stunfisk, basculin, swanna, frillish, alomomola, carracosta,
      accelgor, escavalier, garbodor, simipour, tranquill, scolipede, galvantula,
      zebstrika, leavanny, sawk,
    ]
    alpha: {species: seismitoad, level: 42}

  - id: unova-bosque-das-quatro-estacoes
    name: Bosque das Quatro Estações
    kind: ordinary
    biome: forest
    atmosphere: >-
      Você entra na primavera e, vinte passos depois, já está chutando folha seca.
    unlock_level: 36
    min_level: 36
    max_level: 45
    herd_percent: 25
    residents: [
      sawsbuck, leavanny, whimsicott, lilligant, amoonguss, simisage, simisear, unfezant,
      stoutland, cinccino, zoroark, bouffalant, rufflet, mienfoo, musharna, gothorita, duosion,
    ]
    alpha: {species: lilligant, level: 49}

  - id: unova-cratera-do-inverno
    name: Cratera do Inverno
    kind: ordinary
    biome: ice
    weather: snowscape
    atmosphere: >-
      Algo caiu do céu aqui, muito tempo atrás. O buraco nunca mais esquentou.
    unlock_level: 43
    min_level: 43
    max_level: 55
    herd_percent: 30
    residents: [
      cubchoo, beartic, cryogonal, vanillish, vanilluxe, jellicent, beheeyem, gothitelle,
      reuniclus, klang, klinklang, eelektrik, ferrothorn, lampent, fraxure, gigalith, crustle,
      excadrill,
    ]
    mythicals: [keldeo, meloetta]
    alpha: {species: beartic, level: 59}

  - id: unova-espiral-dos-dois-dragoes
    name: Espiral dos Dois Dragões
    kind: final
    biome: ruins
    atmosphere: >-
      De um lado da torre, a pedra derreteu. Do outro, rachou com um raio. A escada sobe bem no
      meio.
    unlock_level: 50
    min_level: 52
    max_level: 62
    herd_percent: 35
    residents: [
      druddigon, golurk, haxorus, zweilous, bisharp, mienshao, braviary, mandibuzz, volcarona,
      chandelure, eelektross, conkeldurr, krookodile, darmanitan, cofagrigus, archeops, scrafty,
      heatmor,
    ]
    mythicals: [victini, genesect]
    alpha: {species: chandelure, level: 66}
    legendaries:
      - {species: terrakion, level: 68}
      - {species: kyurem, level: 68}
      - {species: reshiram, level: 68}
      - {species: zekrom, level: 75}

  - id: unova-santuario
    name: Santuário da Ponte Branca
    kind: sanctuary
    biome: sanctuary
    atmosphere: >-
      Do outro lado da última ponte não há cidade nenhuma. Há só Unova, do jeito que ela era antes
      da primeira discussão.
    unlock_level: 1
    min_level: 58
    max_level: 70
    herd_percent: 35
    residents: []
