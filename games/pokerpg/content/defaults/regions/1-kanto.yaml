format: 1
id: kanto
name: Kanto
generation: 1
description: >-
  Capim alto, cidades pequenas e muita gente de boné. Foi aqui que os humanos aprenderam a caçar
  Pokémon, e é aqui que se esconde a pior ideia que eles já tiveram.
starters: [bulbasaur, charmander, squirtle]
routes:
  - id: kanto-capinzal-do-primeiro-passo
    name: Capinzal do Primeiro Passo
    kind: ordinary
    biome: meadow
    atmosphere: >-
      O capim é mais alto que você, e tudo o que se mexe nele pode ser almoço, amigo ou encrenca.
    unlock_level: 1
    min_level: 2
    max_level: 6
    herd_percent: 0
    residents: [pidgey, rattata, caterpie, weedle, spearow, nidoranf, nidoranm]
    alpha: {species: rattata, level: 10}

  - id: kanto-bosque-sussurrante
    name: Bosque Sussurrante
    kind: ordinary
    biome: forest
    atmosphere: >-
      Há casulos em todos os galhos. Você jura que eles param de cochichar quando você passa.
    unlock_level: 5
    min_level: 5
    max_level: 10
    herd_percent: 0
    residents: [
      caterpie, metapod, weedle, kakuna, pidgey, pikachu, bellsprout, paras, venonat, ekans,
      mankey, jigglypuff,
    ]
    alpha: {species: beedrill, level: 14}

  - id: kanto-gruta-do-luar
    name: Gruta do Luar
    kind: ordinary
    biome: cave
    atmosphere: >-
      Um fio de lua entra pela fenda do teto. No chão, pegadas miúdas dançam em roda.
    unlock_level: 9
    min_level: 9
    max_level: 15
    herd_percent: 0
    residents: [zubat, geodude, clefairy, sandshrew, diglett, machop, onix, paras, cubone, abra]
    alpha: {species: onix, level: 19}

  - id: kanto-lagoa-do-anzol-perdido
    name: Lagoa do Anzol Perdido
    kind: ordinary
    biome: lake
    weather: raindance
    atmosphere: >-
      Chove manso sobre os juncos. Por aqui, todo filhote aprende cedo: minhoca parada demais tem
      dono.
    unlock_level: 13
    min_level: 13
    max_level: 20
    herd_percent: 5
    residents: [
      magikarp, poliwag, psyduck, goldeen, slowpoke, krabby, horsea, farfetchd, pidgeotto,
      butterfree, beedrill, nidorina, nidorino, oddish, exeggcute, omanyte, kabuto, dratini,
    ]
    alpha: {species: farfetchd, level: 24}

  - id: kanto-becos-de-acafrao
    name: Becos de Açafrão
    kind: ordinary
    biome: city
    terrain: psychicterrain
    atmosphere: >-
      Cheiro de pastel, barulho de tênis no asfalto. Ande rente ao muro e não olhe ninguém nos
      olhos.
    unlock_level: 18
    min_level: 18
    max_level: 26
    herd_percent: 10
    residents: [
      raticate, meowth, growlithe, vulpix, drowzee, kadabra, grimer, koffing, eevee, ditto,
      mrmime, hitmonlee, hitmonchan, gastly, fearow,
    ]
    alpha: {species: persian, level: 30}

  - id: kanto-savana-da-cerca-caida
    name: Savana da Cerca Caída
    kind: ordinary
    biome: meadow
    terrain: grassyterrain
    atmosphere: >-
      A cerca da reserva caiu faz tempo. O chão ainda treme toda vez que a manada se lembra disso.
    unlock_level: 24
    min_level: 24
    max_level: 32
    herd_percent: 15
    residents: [
      doduo, dodrio, ponyta, rhyhorn, tauros, kangaskhan, scyther, pinsir, chansey, tangela,
      lickitung, gloom, weepinbell, parasect, venomoth, arbok, poliwhirl,
    ]
    alpha: {species: kangaskhan, level: 36}

  - id: kanto-usina-das-trepadeiras
    name: Usina das Trepadeiras
    kind: ordinary
    biome: power_plant
    terrain: electricterrain
    atmosphere: >-
      Os operários foram embora e o mato entrou pelas janelas, mas alguém continua acendendo as
      luzes.
    unlock_level: 30
    min_level: 30
    max_level: 38
    herd_percent: 20
    residents: [
      magnemite, magneton, voltorb, electrode, electabuzz, raichu, jolteon, muk, weezing, porygon,
      haunter, hypno, persian, vileplume, victreebel, exeggutor,
    ]
    alpha: {species: electabuzz, level: 42}

  - id: kanto-ilhas-da-espuma-fria
    name: Ilhas da Espuma Fria
    kind: ordinary
    biome: ice
    weather: snowscape
    atmosphere: >-
      A onda congela antes de quebrar. Debaixo dos seus pés, uma sombra comprida acompanha cada
      passo.
    unlock_level: 36
    min_level: 36
    max_level: 45
    herd_percent: 25
    residents: [
      tentacool, tentacruel, seel, dewgong, shellder, cloyster, seadra, staryu, starmie, kingler,
      seaking, lapras, gyarados, slowbro, golduck, jynx, vaporeon,
    ]
    alpha: {species: dewgong, level: 49}

  - id: kanto-caldeira-de-cinabrio
    name: Caldeira de Cinábrio
    kind: ordinary
    biome: volcano
    weather: sunnyday
    atmosphere: >-
      A cinza morna cobre o que sobrou de um laboratório. Nas gaiolas, as grades entortaram de
      dentro para fora.
    unlock_level: 43
    min_level: 43
    max_level: 55
    herd_percent: 30
    residents: [
      magmar, rapidash, ninetales, arcanine, flareon, graveler, golem, rhydon, marowak, sandslash,
      dugtrio, primeape, machoke, aerodactyl, pidgeot,
    ]
    mythicals: [mew]
    alpha: {species: magmar, level: 59}

  - id: kanto-caverna-sem-nome
    name: Caverna Sem Nome
    kind: final
    biome: cave
    atmosphere: >-
      Antes de ouvir qualquer ruído, você escuta um pensamento que não é seu: "Volte."
    unlock_level: 50
    min_level: 52
    max_level: 62
    herd_percent: 35
    residents: [
      golbat, alakazam, machamp, gengar, nidoking, nidoqueen, clefable, wigglytuff, dragonair,
      dragonite, snorlax, omastar, kabutops, poliwrath,
    ]
    mythicals: [mew]
    alpha: {species: nidoking, level: 66}
    legendaries:
      - {species: articuno, level: 68}
      - {species: zapdos, level: 68}
      - {species: moltres, level: 68}
      - {species: mewtwo, level: 75}

  - id: kanto-santuario
    name: Santuário do Índigo
    kind: sanctuary
    biome: sanctuary
    atmosphere: >-
      Nenhum mapa humano chega até aqui. Kanto inteira bebe da mesma água, e abriram um lugar para
      você.
    unlock_level: 1
    min_level: 58
    max_level: 70
    herd_percent: 35
    residents: []
