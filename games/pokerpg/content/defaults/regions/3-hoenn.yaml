format: 1
id: hoenn
name: Hoenn
generation: 3
description: >-
  Metade vulcão, metade oceano, e as duas metades não se falam. Entre a selva, a cinza e os
  recifes, só o céu consegue apartar essa briga.
starters: [treecko, torchic, mudkip]
routes:
  - id: hoenn-campina-do-zigue-zague
    name: Campina do Zigue-Zague
    kind: ordinary
    biome: meadow
    atmosphere: >-
      Nenhuma trilha daqui segue em linha reta. Quem as abriu parava para cheirar tudo.
    unlock_level: 1
    min_level: 2
    max_level: 6
    herd_percent: 0
    residents: [zigzagoon, poochyena, wurmple, lotad, seedot, ralts, azurill]
    alpha: {species: poochyena, level: 10}

  - id: hoenn-praia-do-velho-barqueiro
    name: Praia do Velho Barqueiro
    kind: ordinary
    biome: beach
    atmosphere: >-
      A maré deixou o café da manhã espalhado na areia. As asas lá em cima também viram.
    unlock_level: 5
    min_level: 5
    max_level: 10
    herd_percent: 0
    residents: [wingull, taillow, zigzagoon, surskit, makuhita, skitty, whismur, azurill, lotad]
    alpha: {species: wingull, level: 14}

  - id: hoenn-selva-das-petalas
    name: Selva das Pétalas
    kind: ordinary
    biome: forest
    atmosphere: >-
      O ar é tão quente e úmido que até a preguiça pendurada no galho parece uma boa ideia.
    unlock_level: 9
    min_level: 9
    max_level: 15
    herd_percent: 0
    residents: [
      silcoon, cascoon, beautifly, dustox, shroomish, slakoth, nincada, nuzleaf, lombre, taillow,
      volbeat, illumise, gulpin, wynaut,
    ]
    alpha: {species: beautifly, level: 19}

  - id: hoenn-galeria-de-granito
    name: Galeria de Granito
    kind: ordinary
    biome: cave
    atmosphere: >-
      Que sorte: duas pedras preciosas brilhando no escuro. Aí elas piscam.
    unlock_level: 13
    min_level: 13
    max_level: 20
    herd_percent: 5
    residents: [
      aron, sableye, mawile, nosepass, makuhita, meditite, whismur, loudred, beldum, bagon,
      lunatone, solrock,
    ]
    alpha: {species: mawile, level: 24}

  - id: hoenn-viaduto-das-faiscas
    name: Viaduto das Faíscas
    kind: ordinary
    biome: power_plant
    terrain: electricterrain
    atmosphere: >-
      Bicicletas zunem por cima da sua cabeça. Aqui embaixo, entre os cabos, a torcida é toda
      elétrica.
    unlock_level: 18
    min_level: 18
    max_level: 26
    herd_percent: 10
    residents: [
      electrike, manectric, plusle, minun, gulpin, swalot, linoone, mightyena, delcatty, kirlia,
      roselia, swellow, ninjask, castform,
    ]
    alpha: {species: manectric, level: 30}

  - id: hoenn-deserto-da-torre-falsa
    name: Deserto da Torre Falsa
    kind: ordinary
    biome: desert
    weather: sandstorm
    atmosphere: >-
      A torre no horizonte some quando você chega perto. Os cactos, ao contrário, estão cada vez
      mais próximos.
    unlock_level: 24
    min_level: 24
    max_level: 32
    herd_percent: 15
    residents: [
      trapinch, cacnea, cacturne, baltoy, lileep, anorith, zangoose, seviper, lairon, solrock,
    ]
    alpha: {species: cacturne, level: 36}

  - id: hoenn-ladeira-das-cinzas
    name: Ladeira das Cinzas
    kind: ordinary
    biome: volcano
    weather: sunnyday
    atmosphere: >-
      Parece neve, mas é morna e faz espirrar. Cada passo seu devolve um pouco de verde ao capim.
    unlock_level: 30
    min_level: 30
    max_level: 38
    herd_percent: 20
    residents: [
      numel, camerupt, torkoal, spoink, grumpig, spinda, swablu, altaria, hariyama, medicham,
      vibrava, vigoroth,
    ]
    alpha: {species: camerupt, level: 42}

  - id: hoenn-mangue-dos-lamentos
    name: Mangue dos Lamentos
    kind: ordinary
    biome: swamp
    terrain: mistyterrain
    atmosphere: >-
      A névoa desce do monte dos túmulos e se enrosca nas raízes. Um sininho toca sempre atrás de
      você.
    unlock_level: 36
    min_level: 36
    max_level: 45
    herd_percent: 25
    residents: [
      shuppet, banette, duskull, dusclops, chimecho, kecleon, tropius, barboach, whiscash,
      corphish, crawdaunt, feebas, ludicolo, shiftry, breloom, masquerain, shedinja,
    ]
    alpha: {species: tropius, level: 49}

  - id: hoenn-mar-das-correntes-frias
    name: Mar das Correntes Frias
    kind: ordinary
    biome: sea
    weather: raindance
    atmosphere: >-
      A ilha em que você parou para descansar solta um esguicho e afunda.
    unlock_level: 43
    min_level: 43
    max_level: 55
    herd_percent: 30
    residents: [
      carvanha, sharpedo, wailmer, wailord, pelipper, clamperl, huntail, gorebyss, relicanth,
      luvdisc, spheal, sealeo, walrein, snorunt, glalie, milotic,
    ]
    mythicals: [jirachi]
    alpha: {species: sharpedo, level: 59}

  - id: hoenn-pilar-do-firmamento
    name: Pilar do Firmamento
    kind: final
    biome: ruins
    atmosphere: >-
      Os degraus se desfazem assim que você passa. Acima das nuvens, algo verde e sem fim se
      desenrola.
    unlock_level: 50
    min_level: 52
    max_level: 62
    herd_percent: 35
    residents: [
      claydol, salamence, shelgon, metang, metagross, flygon, altaria, aggron, absol, gardevoir,
      exploud, slaking, cradily, armaldo,
    ]
    mythicals: [jirachi, deoxys]
    alpha: {species: claydol, level: 66}
    legendaries:
      - {species: regirock, level: 68}
      - {species: kyogre, level: 68}
      - {species: groudon, level: 68}
      - {species: rayquaza, level: 75}

  - id: hoenn-santuario
    name: Santuário da Ilha Miragem
    kind: sanctuary
    biome: sanctuary
    atmosphere: >-
      Ela só aparece para quem parou de procurar. Nesta praia, a terra e o mar fizeram as pazes.
    unlock_level: 1
    min_level: 58
    max_level: 70
    herd_percent: 35
    residents: []
