format: 1
id: alola
name: Alola
generation: 7
description: >-
  Quatro ilhas, quatro guardiões e sol quase o ano todo. Seria o lugar perfeito para tirar férias,
  se o céu não andasse rachando.
starters: [rowlet, litten, popplio]
routes:
  - id: alola-praia-das-boas-vindas
    name: Praia das Boas-Vindas
    kind: ordinary
    biome: beach
    atmosphere: >-
      Um coco despenca a um dedo da sua cabeça. Nas ilhas, isso conta como abraço.
    unlock_level: 1
    min_level: 2
    max_level: 6
    herd_percent: 0
    residents: [pikipek, yungoos, rattataalola, grubbin, cutiefly, meowthalola]
    alpha: {species: yungoos, level: 10}

  - id: alola-morro-dos-dez-quilates
    name: Morro dos Dez Quilates
    kind: ordinary
    biome: mountain
    atmosphere: >-
      O túnel dá num vale redondo, escondido do mundo, onde os filhotes ensaiam seus primeiros
      uivos.
    unlock_level: 5
    min_level: 5
    max_level: 10
    herd_percent: 0
    residents: [
      rockruff, grubbin, rattataalola, pikipek, crabrawler, bounsweet, cutiefly, yungoos,
    ]
    alpha: {species: rockruff, level: 14}

  - id: alola-feira-da-malasada
    name: Feira da Malasada
    kind: ordinary
    biome: city
    atmosphere: >-
      Fritura, flor no pescoço e turista distraído. O que cai no chão é de quem chegar primeiro.
    unlock_level: 9
    min_level: 9
    max_level: 15
    herd_percent: 0
    residents: [
      meowthalola, grimeralola, rattataalola, trumbeak, crabrawler, stufful, mudbray, fomantis,
      diglettalola,
    ]
    alpha: {species: trumbeak, level: 19}

  - id: alola-cascatas-do-cardume
    name: Cascatas do Cardume
    kind: ordinary
    biome: lake
    weather: raindance
    atmosphere: >-
      O peixinho chorão não assusta ninguém. O problema é que ele foi chamar a família.
    unlock_level: 13
    min_level: 13
    max_level: 20
    herd_percent: 5
    residents: [wishiwashi, dewpider, wimpod, morelull, mareanie, pyukumuku, steenee, comfey]
    alpha: {species: dewpider, level: 24}

  - id: alola-vulcao-dos-dancarinos
    name: Vulcão dos Dançarinos
    kind: ordinary
    biome: volcano
    weather: sunnyday
    atmosphere: >-
      Tambores na borda da cratera. Sem perceber, você já está andando no ritmo.
    unlock_level: 18
    min_level: 18
    max_level: 26
    herd_percent: 10
    residents: [
      salandit, oricorio, turtonator, geodudealola, graveleralola, dugtrioalola, lycanroc,
      charjabug, gumshoos, mudbray, jangmoo,
    ]
    alpha: {species: turtonator, level: 30}

  - id: alola-selva-do-caldeirao
    name: Selva do Caldeirão
    kind: ordinary
    biome: forest
    terrain: grassyterrain
    atmosphere: >-
      A flor mais bonita da clareira tem duas foices e está esperando você elogiar.
    unlock_level: 24
    min_level: 24
    max_level: 32
    herd_percent: 15
    residents: [
      fomantis, shiinotic, passimian, oranguru, comfey, komala, bewear, toucannon, ribombee,
      araquanid, steenee, raticatealola,
    ]
    alpha: {species: lurantis, level: 36}

  - id: alola-areia-preta
    name: Areia Preta
    kind: ordinary
    biome: beach
    atmosphere: >-
      Tem um castelinho de areia com uma pá espetada no topo. Não puxe a pá.
    unlock_level: 30
    min_level: 30
    max_level: 38
    herd_percent: 20
    residents: [
      sandygast, pyukumuku, bruxish, golisopod, mareanie, toxapex, dhelmise, raichualola,
      exeggutoralola, wishiwashi, persianalola,
    ]
    alpha: {species: toxapex, level: 42}

  - id: alola-mercado-mal-assombrado
    name: Mercado Mal-Assombrado
    kind: ordinary
    biome: ruins
    terrain: psychicterrain
    atmosphere: >-
      Um carrinho passa sozinho pelo corredor. Atrás das caixas, alguém fantasiado só queria um
      amigo.
    unlock_level: 36
    min_level: 36
    max_level: 45
    herd_percent: 25
    residents: [
      mimikyu, marowakalola, mukalola, palossand, salazzle, persianalola, raticatealola, dhelmise,
      oranguru, togedemaru,
    ]
    alpha: {species: mimikyu, level: 49}

  - id: alola-pico-da-neve-tropical
    name: Pico da Neve Tropical
    kind: ordinary
    biome: ice
    weather: snowscape
    atmosphere: >-
      Daqui de cima dá para ver os coqueiros. Você daria tudo por cinco minutos daquele calor.
    unlock_level: 43
    min_level: 43
    max_level: 55
    herd_percent: 30
    residents: [
      sandshrewalola, sandslashalola, vulpixalola, ninetalesalola, crabominable, drampa, minior,
      hakamoo, golemalola,
    ]
    mythicals: [meltan, zeraora]
    alpha: {species: crabominable, level: 59}

  - id: alola-canion-do-sol-e-da-lua
    name: Cânion do Sol e da Lua
    kind: final
    biome: mountain
    atmosphere: >-
      Escamas batem como chocalhos pelas paredes do cânion. Sobre o altar, o céu tem uma
      rachadura.
    unlock_level: 50
    min_level: 52
    max_level: 62
    herd_percent: 35
    residents: [
      kommoo, hakamoo, lycanroc, mudsdale, vikavolt, lurantis, tsareena, bewear, minior, drampa,
      turtonator,
    ]
    mythicals: [magearna, marshadow, melmetal]
    alpha: {species: lycanroc, level: 66}
    legendaries:
      - {species: tapukoko, level: 68}
      - {species: lunala, level: 68}
      - {species: solgaleo, level: 68}
      - {species: necrozma, level: 75}

  - id: alola-santuario
    name: Santuário da Quinta Ilha
    kind: sanctuary
    biome: sanctuary
    atmosphere: >-
      Os guardiões nunca contaram a ninguém que havia mais uma. Até os visitantes de outros mundos
      vêm aqui tomar sol.
    unlock_level: 1
    min_level: 58
    max_level: 70
    herd_percent: 35
    residents: []
