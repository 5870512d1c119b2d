format: 1
id: paldea
name: Paldea
generation: 9
description: >-
  Olivais, praças de azulejo e estrada aberta para todo lado. Todos os caminhos contornam a grande
  cratera, e todos os bichos fingem que ela não está ali.
starters: [sprigatito, fuecoco, quaxly]
routes:
  - id: paldea-olival-do-piquenique
    name: Olival do Piquenique
    kind: ordinary
    biome: meadow
    atmosphere: >-
      Esqueceram meio sanduíche na toalha. Você e meia dúzia de focinhos tiveram a mesma ideia.
    unlock_level: 1
    min_level: 2
    max_level: 6
    herd_percent: 0
    residents: [lechonk, tarountula, pawmi, smoliv, nymble, fidough]
    alpha: {species: lechonk, level: 10}

  - id: paldea-praca-dos-azulejos
    name: Praça dos Azulejos
    kind: ordinary
    biome: city
    atmosphere: >-
      O sinal da escola toca e a escadaria vira uma cachoeira de mochilas. Esconda-se atrás da
      padaria.
    unlock_level: 5
    min_level: 5
    max_level: 10
    herd_percent: 0
    residents: [fidough, tandemaus, maschiff, shroodle, pawmi, flittle, lechonk, wattrel]
    alpha: {species: maschiff, level: 14}

  - id: paldea-salinas-do-poente
    name: Salinas do Poente
    kind: ordinary
    biome: beach
    atmosphere: >-
      O vento tempera tudo o que toca. Na areia branca, uns pescoços compridos somem quando você
      olha.
    unlock_level: 9
    min_level: 9
    max_level: 15
    herd_percent: 0
    residents: [wiglett, wattrel, nacli, finizen, wooperpaldea, tadbulb, squawkabilly, tinkatink]
    alpha: {species: wiglett, level: 19}

  - id: paldea-desfiladeiro-das-pincas
    name: Desfiladeiro das Pinças
    kind: ordinary
    biome: mountain
    atmosphere: >-
      Você confere à frente, atrás e dos lados. Quem mora neste paredão conta com isso e vem de
      cima.
    unlock_level: 13
    min_level: 13
    max_level: 20
    herd_percent: 5
    residents: [
      klawf, nacli, charcadet, capsakid, rellor, varoom, tinkatink, glimmet, greavard, gimmighoul,
      spidops, oinkologne,
    ]
    alpha: {species: klawf, level: 24}

  - id: paldea-bosque-pichado
    name: Bosque Pichado
    kind: ordinary
    biome: forest
    terrain: grassyterrain
    atmosphere: >-
      Cada tronco tem uma pintura diferente, e a tinta ainda está fresca. Não lamba.
    unlock_level: 18
    min_level: 18
    max_level: 26
    herd_percent: 10
    residents: [
      shroodle, toedscool, spidops, lokix, pawmo, dolliv, maushold, dachsbun, poltchageist,
      clodsire, tinkatuff, squawkabilly,
    ]
    alpha: {species: lokix, level: 30}

  - id: paldea-deserto-assado
    name: Deserto Assado
    kind: ordinary
    biome: desert
    weather: sandstorm
    atmosphere: >-
      Um arbusto seco passa rolando contra o vento e, ao cruzar com você, dá boa-tarde.
    unlock_level: 24
    min_level: 24
    max_level: 32
    herd_percent: 15
    residents: [
      bramblin, rellor, rabsca, flittle, orthworm, naclstack, capsakid, scovillain, cyclizar,
      bombirdier, taurospaldeacombat, taurospaldeablaze,
    ]
    alpha: {species: orthworm, level: 36}

  - id: paldea-lago-da-cacarola
    name: Lago da Caçarola
    kind: ordinary
    biome: lake
    weather: raindance
    atmosphere: >-
      Um petisco indefeso descansa na margem. Repare no tamanho da sombra que espera ele dar o
      sinal.
    unlock_level: 30
    min_level: 30
    max_level: 38
    herd_percent: 20
    residents: [
      tatsugiri, dondozo, veluza, flamigo, bellibolt, clodsire, wugtrio, kilowattrel, finizen,
      palafin, taurospaldeaaqua,
    ]
    alpha: {species: veluza, level: 42}

  - id: paldea-bambuzal-das-laminas
    name: Bambuzal das Lâminas
    kind: ordinary
    biome: forest
    atmosphere: >-
      Os bambus foram cortados de um golpe só, todos na mesma altura. A do seu pescoço.
    unlock_level: 36
    min_level: 36
    max_level: 45
    herd_percent: 25
    residents: [
      grafaiai, toedscruel, arboliva, brambleghast, mabosstiff, pawmot, tinkaton, dudunsparce,
      farigiraf, dipplin, sinistcha, espathra,
    ]
    alpha: {species: grafaiai, level: 49}

  - id: paldea-serra-do-glace
    name: Serra do Glacê
    kind: ordinary
    biome: ice
    weather: snowscape
    atmosphere: >-
      De longe, a serra parece um bolo confeitado. De perto, a cobertura desaba em cima de você.
    unlock_level: 43
    min_level: 43
    max_level: 55
    herd_percent: 30
    residents: [
      cetoddle, cetitan, frigibax, arctibax, houndstone, revavroom, garganacl, armarouge,
      ceruledge, annihilape, gholdengo,
    ]
    mythicals: [pecharunt]
    alpha: {species: cetitan, level: 59}

  - id: paldea-fundo-da-grande-cratera
    name: Fundo da Grande Cratera
    kind: final
    biome: cave
    terrain: electricterrain
    atmosphere: >-
      Os cristais refletem bichos que já não existem e outros que ainda vão existir. Nem todos são
      reflexo.
    unlock_level: 50
    min_level: 52
    max_level: 62
    herd_percent: 35
    residents: [
      glimmora, kingambit, baxcalibur, archaludon, hydrapple, greattusk, screamtail, brutebonnet,
      slitherwing, sandyshocks, irontreads, ironhands, ironjugulis, ironmoth, ironthorns,
    ]
    mythicals: [pecharunt]
    alpha: {species: glimmora, level: 66}
    legendaries:
      - {species: chienpao, level: 68}
      - {species: tinglu, level: 68}
      - {species: miraidon, level: 68}
      - {species: koraidon, level: 75}

  - id: paldea-santuario
    name: Santuário de Cristal
    kind: sanctuary
    biome: sanctuary
    atmosphere: >-
      Ontem e amanhã pastam lado a lado sob um teto que brilha. Você encontrou o seu tesouro.
    unlock_level: 1
    min_level: 58
    max_level: 70
    herd_percent: 35
    residents: []
