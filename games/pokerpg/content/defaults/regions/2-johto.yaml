format: 1
id: johto
name: Johto
generation: 2
description: >-
  Terra de sinos, bordos vermelhos e histórias mais velhas que as estradas. Dizem que uma ave de
  sete cores ainda procura alguém que mereça vê-la pousar.
starters: [chikorita, cyndaquil, totodile]
routes:
  - id: johto-trilha-das-folhas-novas
    name: Trilha das Folhas Novas
    kind: ordinary
    biome: forest
    atmosphere: >-
      Um vigia se equilibra na própria cauda e assobia. Pronto: a mata inteira já sabe que você
      chegou.
    unlock_level: 1
    min_level: 2
    max_level: 6
    herd_percent: 0
    residents: [sentret, hoothoot, ledyba, spinarak, hoppip, sunkern, pichu, igglybuff]
    alpha: {species: sentret, level: 10}

  - id: johto-pasto-dos-cata-ventos
    name: Pasto dos Cata-Ventos
    kind: ordinary
    biome: meadow
    atmosphere: >-
      Tufos de lã ficaram presos no arame. Você encosta o nariz num deles e leva o primeiro choque
      do dia.
    unlock_level: 5
    min_level: 5
    max_level: 10
    herd_percent: 0
    residents: [
      mareep, hoppip, sentret, snubbull, togepi, cleffa, marill, wooper, tyrogue, natu, phanpy,
    ]
    alpha: {species: mareep, level: 14}

  - id: johto-poco-do-bocejo
    name: Poço do Bocejo
    kind: ordinary
    biome: cave
    atmosphere: >-
      Alguém boceja lá no fundo, e o eco leva um minuto inteiro para criar coragem de subir.
    unlock_level: 9
    min_level: 9
    max_level: 15
    herd_percent: 0
    residents: [
      wooper, marill, dunsparce, teddiursa, slugma, swinub, larvitar, spinarak, smoochum, magby,
      elekid,
    ]
    alpha: {species: dunsparce, level: 19}

  - id: johto-ruinas-do-alfabeto
    name: Ruínas do Alfabeto
    kind: ordinary
    biome: ruins
    terrain: psychicterrain
    atmosphere: >-
      As paredes estão cobertas de letras. Quando você olha de novo, a frase é outra.
    unlock_level: 13
    min_level: 13
    max_level: 20
    herd_percent: 5
    residents: [unown, natu, smeargle, girafarig, misdreavus, murkrow, aipom, furret, houndour]
    alpha: {species: girafarig, level: 24}

  - id: johto-mata-do-altar
    name: Mata do Altar
    kind: ordinary
    biome: forest
    terrain: grassyterrain
    atmosphere: >-
      Perto do altarzinho de madeira há pegadas iguais às suas, e você nunca esteve aqui.
    unlock_level: 18
    min_level: 18
    max_level: 26
    herd_percent: 10
    residents: [
      noctowl, ledian, ariados, pineco, yanma, sudowoodo, skiploom, sunflora, stantler, aipom,
      flaaffy, granbull,
    ]
    alpha: {species: sudowoodo, level: 30}

  - id: johto-costa-dos-redemoinhos
    name: Costa dos Redemoinhos
    kind: ordinary
    biome: sea
    weather: raindance
    atmosphere: >-
      O farol pisca, cansado. Mar adentro, quatro redemoinhos giram em volta de alguma coisa que
      dorme.
    unlock_level: 24
    min_level: 24
    max_level: 32
    herd_percent: 15
    residents: [
      chinchou, lanturn, corsola, remoraid, octillery, qwilfish, mantine, quagsire, azumarill,
      shuckle,
    ]
    alpha: {species: mantine, level: 36}

  - id: johto-vila-dos-lampioes
    name: Vila dos Lampiões
    kind: ordinary
    biome: city
    atmosphere: >-
      Tamancos de madeira estalam na rua de pedra. Toda noite, alguém deixa uma tigela de leite na
      varanda.
    unlock_level: 30
    min_level: 30
    max_level: 38
    herd_percent: 20
    residents: [
      miltank, espeon, umbreon, hitmontop, wobbuffet, togetic, bellossom, jumpluff, ampharos,
      porygon2, granbull, xatu,
    ]
    alpha: {species: miltank, level: 42}

  - id: johto-lago-da-furia-antiga
    name: Lago da Fúria Antiga
    kind: ordinary
    biome: lake
    weather: raindance
    atmosphere: >-
      A água engoliu metade da floresta e ainda não parece satisfeita.
    unlock_level: 36
    min_level: 36
    max_level: 45
    herd_percent: 25
    residents: [
      politoed, slowking, quagsire, azumarill, lanturn, kingdra, heracross, forretress, noctowl,
      yanma,
    ]
    alpha: {species: politoed, level: 49}

  - id: johto-passo-do-gelo-fino
    name: Passo do Gelo Fino
    kind: ordinary
    biome: ice
    weather: snowscape
    atmosphere: >-
      Um passo em falso e você desliza até a parede do outro lado. Lá do alto vem uma risadinha
      afiada.
    unlock_level: 43
    min_level: 43
    max_level: 55
    herd_percent: 30
    residents: [piloswine, sneasel, delibird, ursaring, crobat, gligar, donphan, steelix, pupitar]
    mythicals: [celebi]
    alpha: {species: piloswine, level: 59}

  - id: johto-cume-dos-sinos-de-prata
    name: Cume dos Sinos de Prata
    kind: final
    biome: mountain
    atmosphere: >-
      Não venta, e mesmo assim os sinos tocam. Uma pena dourada desce devagar, ainda quente.
    unlock_level: 50
    min_level: 52
    max_level: 62
    herd_percent: 35
    residents: [
      tyranitar, pupitar, skarmory, scizor, houndoom, magcargo, ursaring, donphan, steelix,
      blissey, crobat, xatu,
    ]
    mythicals: [celebi]
    alpha: {species: skarmory, level: 66}
    legendaries:
      - {species: raikou, level: 68}
      - {species: entei, level: 68}
      - {species: suicune, level: 68}
      - {species: hooh, level: 75}

  - id: johto-santuario
    name: Santuário do Arco-Íris
    kind: sanctuary
    biome: sanctuary
    atmosphere: >-
      O arco-íris termina aqui, afinal. Em vez de ouro, há todos os que você viu pelo caminho e os
      que nunca se deixaram ver.
    unlock_level: 1
    min_level: 58
    max_level: 70
    herd_percent: 35
    residents: []
