maps:
  gruta-do-alfa:
    name: Gruta de Mãe Candeia
    chapter: passo-dos-lacos
    text: Um rastro de arame arrastado entra no escuro.
    inside: passo-dos-lacos
    mood: cave
    biome: cave
    wilds: [zubat, geodude, paras, woobat, roggenrola]
    rows: |
      CCCCCCCCCCCCCCCCCCCCCCCCCCCCCC
      CCCCCCCCCCCCCCCCCCCCCCCCCCCCCC
      CCCCCCCCCCCCCCCCCCCccCCCCCCCCC
      CCcccccCCCCCCCCCCCccãcccccCCCC
      CCcccccCCCCCCCCCCooocccÇcccCCC
      CCcccccCCCCCCCCcooooooooccècCC
      CCCCcCCCCCCCCCcÇooooooooccçcCC
      CCCCcCCCCCCCCCccoooooooccccccC
      CCCCccCCCCCCCCCcèooooocãccécãC
      CCCccéãwwwwCCCCCCcèèccòccccïCC
      CCCòcww~~~wwCCCCCCCCCCCCvvCCCC
      CCCcww~~~~wçcCCCCCCCCCCvvvvcCC
      CCCçcwww~~wccCCCCCCCCCCãvvvccC
      CCCcãcéwwwwÇcCCCCCCCCCCccccccC
      CCCcècccccécCCccïccèïccccccccC
      CCCCccccccCCCãcéccccccccccccCC
      CCCCCCvvcCCCCcçvvvvcccccccCCCC
      CCCCCCvvCCCCCcvvvvvccccccCCCCC
      CCCCCvvvCcCCCvvvvvvvcccòcCCCCC
      CCCCCïccccòccvvvvvvcéccCCCCCCC
      CCCCòcèccccccccCvvcïcCCCCCCCCC
      CCCCãcccccccccCCCCcçCCCCCCCCCC
      CCCCccícccéÇècCCCCCCCCCCCCCCCC
      CCCCccccïïéccCCCCCCCCCCCCCCCCC
      CCCCCCCccCCCCCCCCCCCCCCCCCCCCC
      CCCCCCCCcCCCCCCCCCCCCCCCCCCCCC
    props: [
      "great_crystal 18,2", "great_crystal 21,18", "nest 17,6", "nest 21,4", "snare 20,16",
      "snare 22,8", "snare 24,14",
    ]
    objects:
      saida: {door: toca-dos-refugiados.fundos, at: "8,25"}
      candeia: {character: candeia, at: "19,5"}
      iara:
        character: iara
        at: "22,6"
        facing: W
        when: quest lacos = gruta
        talk: "iara: Trouxe alicate, linha e cachaça. A cachaça é pra ferida. Vai, que eu tô logo atrás. Bem atrás."
      eco: {decoration: rune_stone, at: "8,14", label: Olho d'água, talk: eco}
      morcegos: {enemy: "zubat, zubat -1, woobat -1", at: "21,17"}
      sombra:
        decoration: candles
        at: "4,7"
        label: Velas
        when: not velas_apagadas
        talk: |
          if rep breu >= 4
            > As velas reconhecem você e se apagam, com educação.
            set velas_apagadas
          else
            > Três velas fecham a passagem. A chama se inclina para você, consulta o Breu e faz que não.
      relicario: {chest: "spookyplate, revive", at: "4,3"}
      veio: {chest: "mineralstone, ether", at: "27,13"}
