format: 1
id: sinnoh
name: Sinnoh
generation: 4
description: >-
  Uma montanha parte o mapa ao meio, e tudo o que é antigo mora nela. No norte gelado, o tempo e o
  espaço têm nome, dentes e pouca paciência.
starters: [turtwig, chimchar, piplup]
routes:
  - id: sinnoh-margem-da-verdade
    name: Margem da Verdade
    kind: ordinary
    biome: lake
    atmosphere: >-
      O lago é tão liso que você vê, pela primeira vez, a própria cara. Até que impõe respeito.
    unlock_level: 1
    min_level: 2
    max_level: 6
    herd_percent: 0
    residents: [starly, bidoof, kricketot, cherubi, budew, burmy]
    alpha: {species: bidoof, level: 10}

  - id: sinnoh-prado-do-mel
    name: Prado do Mel
    kind: ordinary
    biome: meadow
    atmosphere: >-
      Alguém lambuzou os troncos de mel. É claro que é armadilha, mas que cheiro bom.
    unlock_level: 5
    min_level: 5
    max_level: 10
    herd_percent: 0
    residents: [combee, cherubi, budew, buneary, buizel, shellos, starly, shinx, happiny, mimejr]
    alpha: {species: buizel, level: 14}

  - id: sinnoh-mina-do-carvao-velho
    name: Mina do Carvão Velho
    kind: ordinary
    biome: cave
    atmosphere: >-
      As picaretas pararam ao meio-dia. Então quem é que continua dando cabeçadas na parede?
    unlock_level: 9
    min_level: 9
    max_level: 15
    herd_percent: 0
    residents: [cranidos, shieldon, bonsly, bronzor, chingling, gible, riolu, stunky, munchlax]
    alpha: {species: cranidos, level: 19}

  - id: sinnoh-vale-das-turbinas
    name: Vale das Turbinas
    kind: ordinary
    biome: power_plant
    terrain: electricterrain
    atmosphere: >-
      Toda sexta-feira um balão roxo aparece entre as hélices. Não aceite a carona.
    unlock_level: 13
    min_level: 13
    max_level: 20
    herd_percent: 5
    residents: [
      pachirisu, shinx, luxio, drifloon, staravia, stunky, glameow, chatot, shellos, voltorbhisui,
    ]
    alpha: {species: pachirisu, level: 24}

  - id: sinnoh-floresta-do-casarao
    name: Floresta do Casarão
    kind: ordinary
    biome: forest
    atmosphere: >-
      A casa está vazia há cinquenta anos. No andar de cima, a televisão acaba de mudar de canal.
    unlock_level: 18
    min_level: 18
    max_level: 26
    herd_percent: 10
    residents: [
      wormadam, mothim, vespiquen, cherrim, buneary, lopunny, drifloon, rotom, zoruahisui,
      kricketune, staravia,
    ]
    alpha: {species: mothim, level: 30}

  - id: sinnoh-grande-charco
    name: Grande Charco
    kind: ordinary
    biome: swamp
    weather: raindance
    atmosphere: >-
      A lama chega à barriga e cobra pedágio a cada passo. No meio do junco, uma planta baba.
    unlock_level: 24
    min_level: 24
    max_level: 32
    herd_percent: 15
    residents: [
      croagunk, skorupi, carnivine, gastrodon, floatzel, bibarel, roserade, ambipom,
      basculinwhitestriped,
    ]
    alpha: {species: carnivine, level: 36}

  - id: sinnoh-enseada-do-sol-nascente
    name: Enseada do Sol Nascente
    kind: ordinary
    biome: beach
    weather: sunnyday
    atmosphere: >-
      Depois de tanto frio, a areia quente parece mentira. Até os bichos bravos brigam deitados.
    unlock_level: 30
    min_level: 30
    max_level: 38
    herd_percent: 20
    residents: [
      finneon, lumineon, mantyke, gastrodon, floatzel, hippopotas, hippowdon, purugly, skuntank,
      staraptor, qwilfishhisui, growlithehisui, shellos, cherrim, glameow, combee,
    ]
    alpha: {species: floatzel, level: 42}

  - id: sinnoh-torre-dos-ausentes
    name: Torre dos Ausentes
    kind: ordinary
    biome: ruins
    terrain: mistyterrain
    atmosphere: >-
      Cada pedra desta torre foi posta por alguém com saudade. Uma delas tem uma rachadura que
      respira.
    unlock_level: 36
    min_level: 36
    max_level: 45
    herd_percent: 25
    residents: [
      mismagius, honchkrow, drifblim, dusknoir, bronzong, toxicroak, drapion, lickilicky,
      tangrowth, yanmega, leafeon, porygonz, gallade, spiritomb, bronzor, chingling,
    ]
    alpha: {species: mismagius, level: 49}

  - id: sinnoh-nevasca-do-norte
    name: Nevasca do Norte
    kind: ordinary
    biome: ice
    weather: snowscape
    atmosphere: >-
      A neve apaga suas pegadas antes de você terminar de fazê-las. Aquele pinheiro não estava
      ali.
    unlock_level: 43
    min_level: 43
    max_level: 55
    herd_percent: 30
    residents: [
      snover, abomasnow, weavile, glaceon, mamoswine, sneaselhisui, zoroarkhisui, avalugghisui,
      lucario, bibarel, buneary, bronzor, chingling, munchlax,
    ]
    mythicals: [phione, manaphy, shaymin]
    alpha: {species: abomasnow, level: 59}

  - id: sinnoh-coroa-do-mundo
    name: Coroa do Mundo
    kind: final
    biome: mountain
    atmosphere: >-
      Entre as colunas partidas, um floco de neve cai, para no ar e torna a subir.
    unlock_level: 50
    min_level: 52
    max_level: 62
    herd_percent: 35
    residents: [
      gabite, garchomp, lucario, magnezone, probopass, rhyperior, electivire, magmortar, togekiss,
      gliscor, rampardos, bastiodon, luxray, bronzong, froslass, purugly, kricketune,
    ]
    mythicals: [darkrai, shaymin, arceus]
    alpha: {species: probopass, level: 66}
    legendaries:
      - {species: heatran, level: 68}
      - {species: giratina, level: 68}
      - {species: palkia, level: 68}
      - {species: dialga, level: 75}

  - id: sinnoh-santuario
    name: Santuário da Origem
    kind: sanctuary
    biome: sanctuary
    atmosphere: >-
      Uma escada de luz termina num campo sem horizonte. Tudo aqui tem o cheiro do primeiro dia.
    unlock_level: 1
    min_level: 58
    max_level: 70
    herd_percent: 35
    residents: []
