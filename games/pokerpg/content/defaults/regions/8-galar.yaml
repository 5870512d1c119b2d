format: 1
id: galar
name: Galar
generation: 8
description: >-
  Colinas de ovelhas, chaminés de tijolo e estádios lotados. Aqui toda briga junta plateia, e os
  mais velhos ainda se lembram do dia em que o céu escureceu.
starters: [grookey, scorbunny, sobble]
routes:
  - id: galar-canal-das-barcacas
    name: Canal das Barcaças
    kind: ordinary
    biome: lake
    atmosphere: >-
      A água corre devagar sob a ponte de pedra. Tudo o que você mergulha nela volta mordido.
    unlock_level: 1
    min_level: 2
    max_level: 6
    herd_percent: 0
    residents: [chewtle, blipbug, skwovet, rookidee, nickit, zigzagoongalar]
    alpha: {species: skwovet, level: 10}

  - id: galar-colinas-da-la
    name: Colinas da Lã
    kind: ordinary
    biome: meadow
    atmosphere: >-
      Uma bola de lã passa rolando morro abaixo. Depois outra. É assim que se vai à cidade por
      aqui.
    unlock_level: 5
    min_level: 5
    max_level: 10
    herd_percent: 0
    residents: [wooloo, gossifleur, yamper, rookidee, skwovet, nickit, blipbug, zigzagoongalar]
    alpha: {species: yamper, level: 14}

  - id: galar-mina-dos-vagonetes
    name: Mina dos Vagonetes
    kind: ordinary
    biome: cave
    atmosphere: >-
      Cristais de todas as cores iluminam os trilhos. O carvão, com pressa, dispensa o vagonete.
    unlock_level: 9
    min_level: 9
    max_level: 15
    herd_percent: 0
    residents: [
      rolycoly, meowthgalar, cufant, sizzlipede, silicobra, yamaskgalar, toxel, impidimp, dottler,
    ]
    alpha: {species: meowthgalar, level: 19}

  - id: galar-cidade-do-vapor
    name: Cidade do Vapor
    kind: ordinary
    biome: city
    atmosphere: >-
      Engrenagens do tamanho de casas, apito de fábrica e, às cinco em ponto, um bule que se serve
      sozinho.
    unlock_level: 13
    min_level: 13
    max_level: 20
    herd_percent: 5
    residents: [
      sinistea, milcery, thievul, corvisquire, carkol, linoonegalar, farfetchdgalar, yamper,
      morpeko, applin, toxel,
    ]
    alpha: {species: thievul, level: 24}

  - id: galar-bosque-dos-cogumelos-acesos
    name: Bosque dos Cogumelos Acesos
    kind: ordinary
    biome: forest
    terrain: psychicterrain
    atmosphere: >-
      Cada cogumelo em que você encosta acende, e cada luz mostra um sorrisinho que é melhor
      ignorar.
    unlock_level: 18
    min_level: 18
    max_level: 26
    herd_percent: 10
    residents: [
      hatenna, impidimp, ponytagalar, sinistea, indeedee, applin, eldegoss, greedent, dottler,
      dreepy,
    ]
    alpha: {species: indeedee, level: 30}

  - id: galar-ermo-dos-gigantes-de-pedra
    name: Ermo dos Gigantes de Pedra
    kind: ordinary
    biome: desert
    weather: sandstorm
    atmosphere: >-
      Ninguém sabe quem empilhou estas rochas. Uma vez por ano, dizem, elas trocam de perna.
    unlock_level: 24
    min_level: 24
    max_level: 32
    herd_percent: 15
    residents: [
      silicobra, stonjourner, falinks, yamaskgalar, cufant, perrserker, stunfiskgalar, carkol,
      dracozolt,
    ]
    alpha: {species: stonjourner, level: 36}

  - id: galar-costa-dos-corais-palidos
    name: Costa dos Corais Pálidos
    kind: ordinary
    biome: beach
    weather: raindance
    atmosphere: >-
      Garoa, vento e um mar cor de chumbo. Os moradores chamam isso de um belo dia de praia.
    unlock_level: 30
    min_level: 30
    max_level: 38
    herd_percent: 20
    residents: [
      cramorant, arrokuda, barraskewda, slowpokegalar, clobbopus, grapploct, pincurchin, drednaw,
      corsolagalar, cursola, dracovish, slowbrogalar, overqwil, basculegion,
    ]
    alpha: {species: cramorant, level: 42}

  - id: galar-charneca-do-sono
    name: Charneca do Sono
    kind: ordinary
    biome: swamp
    terrain: mistyterrain
    atmosphere: >-
      A neblina é tão grossa que o uivo chega antes do lobo e vai embora depois dele.
    unlock_level: 36
    min_level: 36
    max_level: 45
    herd_percent: 25
    residents: [
      hattrem, hatterene, morgrem, grimmsnarl, weezinggalar, rapidashgalar, polteageist,
      runerigus, sirfetchd, orbeetle, flapple, appletun, alcremie, dubwool,
    ]
    alpha: {species: sirfetchd, level: 49}

  - id: galar-tundra-da-coroa
    name: Tundra da Coroa
    kind: ordinary
    biome: ice
    weather: snowscape
    atmosphere: >-
      Já houve um rei aqui, e lavouras. Sobraram a neve e umas marcas de casco que ninguém
      explica.
    unlock_level: 43
    min_level: 43
    max_level: 55
    herd_percent: 30
    residents: [
      snom, frosmoth, eiscue, darumakagalar, darmanitangalar, mrmimegalar, mrrime, arctozolt,
      arctovish, wyrdeer, sneasler, ursaluna,
    ]
    mythicals: [zarude]
    alpha: {species: eiscue, level: 59}

  - id: galar-torre-da-noite-mais-escura
    name: Torre da Noite Mais Escura
    kind: final
    biome: power_plant
    terrain: electricterrain
    atmosphere: >-
      A luz vermelha sobe pelos cabos e fura as nuvens. Lá em cima, uma mão enorme começa a se
      abrir.
    unlock_level: 50
    min_level: 52
    max_level: 62
    herd_percent: 35
    residents: [
      duraludon, drakloak, dragapult, corviknight, toxtricity, boltund, coalossal, copperajah,
      centiskorch, obstagoon, sandaconda, kleavor,
    ]
    mythicals: [zarude]
    alpha: {species: coalossal, level: 66}
    legendaries:
      - {species: calyrex, level: 68}
      - {species: zamazenta, level: 68}
      - {species: zacian, level: 68}
      - {species: eternatus, level: 75}

  - id: galar-santuario
    name: Santuário da Espada e do Escudo
    kind: sanctuary
    biome: sanctuary
    atmosphere: >-
      As duas armas enferrujam em paz, encostadas numa pedra. Pela primeira vez em Galar, ninguém
      está assistindo.
    unlock_level: 1
    min_level: 58
    max_level: 70
    herd_percent: 35
    residents: []
