maps:
  porao-da-fonte:
    name: Porão da Fonte
    chapter: cidade-das-arenas
    text: O teto treme a cada aplauso.
    inside: vila-tostao
    mood: cave
    biome: cave
    wilds: [zubat, grimer, drilbur, klink, sandshrew]
    legend:
      "Ú": ruin_floor pillar
    rows: |
      CCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCC
      CCCBBBBBBBBBCCCCCCCCCCCCCCCCCCCC
      CCCBBBBBBBBBCCCCCCCCCCCCCCCCCCCC
      CCCpppípppppCCCCCCCCCCCCCCCCCCCC
      CCcpppppppppCCCCCCCCCCCCCCCCCCCC
      CCécppppppppCCCCCCCCCCCCCCCCCCCC
      CCcpppppppppcCCCCCCCCcÛcccCCCCCC
      CCCúpppppppcãCCCCCCCcccuèccccCCC
      CCCúûpppípccCCCCCCCccummmuEEEEEE
      CCCCCcppcCCCCCCCCCuuumuummmuucCC
      CCCCCCppCCCCCCCCccuummuuummuccCC
      CCCCCCppCCCCCCCccèummuuuuumuccCC
      CCCCccppccccCCCcccÚmmmuummmuïcCC
      CCcwwwppccñccCCcccccmmmmmmmuccCC
      CCcwwwcçccçccCCCcccccuuuumucccCC
      CCcéwvvvvvccCCCCCéccccuuuucñccCC
      CCCcvvvvvvcïCCCCCCCcccccéccèccCC
      CCCCvvvvvvvcCCCCCCCCãcãccccccCCC
      CCCCcãcccccccccCCCCCccccCCCCCCCC
      CCCCCécïccècccvvccccèccCCCCCCCCC
      CCCCCCCCCccãccvvvvcccãCCCCCCCCCC
      CCCCCCCCïccccvvvvvcccCCCCcécccCC
      CCCCCCCCccccçvvvvvccééccccccccCC
      CCCCCCCCCçéãccvccccéCCCCCCècccCC
      CCCCCCCCCCCCcéCCCçCCCCCCCCCCCCCC
      CCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCC
    props: [
      "boiler 25,6", "cistern 18,6", "footprints 21,9", "footprints 22,8", "footprints 23,8",
      "footprints 24,8", "footprints 24,9", "footprints 25,12", "gear 26,11", "great_cage 8,3",
      "lever 21,7", "open_cage 10,6", "pillar 28,13", "torch 19,15", "torch 25,16",
      "trough 23,17",
    ]
    objects:
      escada: {door: arena-do-tostao.alcapao, at: "4,3", look: ladder}
      ferrolho: {character: ferrolho, at: "23,13"}
      fonte: {decoration: spring_chained, at: "23,11", label: A Fonte, talk: fonte-acorrentada}
      iara:
        character: iara
        at: "7,5"
        when: quest arenas = porao
        talk: |
          iara: Desci como sua enfermeira. Tô ouvindo esse rangido faz dois anos, achando que era o meu dente. Deixa eu te ver antes.
          heal
      iara-na-fonte:
        character: iara
        at: "21,14"
        when: quest arenas = decidir
        talk: "iara: Esses três vieram atrás de você desde a serra. Vai lá na Fonte. Eu fico com ele."
      cascalho: {character: cascalho, at: "20,11", when: quest arenas = decidir, talk: "cascalho: Um só na bomba, oito anos. Com quatro turnos isto seria um emprego."}
      mutuca: {character: mutuca, at: "25,14", when: quest arenas = decidir, talk: "mutuca: Corrente! Numa Fonte! Zzz! Me segura, que eu sou pequena!"}
      pavio: {character: pavio, at: "26,10", when: quest arenas = decidir, talk: "pavio: Vim buscar o Ferrolho três vezes. Ele pedia só mais uma volta."}
      retratos: {sign: "CAMPEÕES: Ferrolho, cem lutas, promovido. Embaixo há um prego esperando o próximo retrato.", at: "10,3"}
      engrenagens: {enemy: "klink, klink -1, grimer", at: "18,20"}
      premio: {chest: "rockyhelmet, revive", at: "28,22"}
