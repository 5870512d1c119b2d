maps:
  acampamento:
    name: Acampamento dos Caçadores
    chapter: passo-dos-lacos
    text: As barracas são feitas de lona de carro de boi.
    world: 36,77
    mood: dusk
    biome: mountain
    legend:
      "Î": cliff pine
      "ò": cliff rock
    rows: |
      ^^^ò^^^^^^^^^^^^^^^^^^^^^^^^^^^^
      ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ò^
      ^^^^^^^^^^^^^^^^^Î^^^^^^^^Î^^^^^
      ^^^^^^^^Î^^^^^^^yyyyy^^^^^yy^^^Î
      ^^^^^^^^^^^^^^yyyyyyyyyyyyyyyyy^
      ^^^^^^^^^^^yyyyyyyyyyyÄyyyyyyyy^
      ^^^^^yPPyyyyyyyyyyyyyyyyyyyyyy^^
      ^^^^yyPPyyyyyyyyy:yyüyùyyyûûyyò^
      Î^^éyyPPyùyyyyyyy:yyyyyyyyyöyyyò
      ^^yyéyPPyùyyyyyyy:yyyùyyyyyyyyé^
      ^^yyyyPPyyyyyöy:::::::yyyyyyyé^^
      ^^yyyyPPyyyy:::::::ó:úyyyyyyyy^^
      ^yyyyyPPíyy::::::::::::yyyyyy^^^
      :::::::::::::::::::::::yyyyyy^^^
      :::::::Píy:::::::::::::yy!!y^^^^
      ^yyYYYPPyyyy:::Ù::::Ù::::::!^^^^
      ^yyYYYPPöyyyyy::::::::yyy!!!^^^^
      ^^^^YYP^öyyyy::yyyéyyyyéyûy^^^^^
      ^^^^^^^^^yyyy:yyyyyykkkkkyy^^^^^
      ^^^^Î^^^^^yyyyyyyyykkêkkkyy^^ò^^
      ^^^^^^^^^ò^yyyyöyyyyykkkky^^^^^^
      ^^^^^^^^^^^^^^yyyyyyyyyyy^^Î^^^^
      ^^^^^^^^^^^^ò^^^^^^^^^^^Î^^^ò^^^
      ^^^^Î^^^^^^^^^^^^^^^^^^^^ò^^^^^^
    props: [
      "barrel 14,7", "cage 24,18", "cart 12,5", "clothesline 16,18", "footprints 15,8",
      "footprints 16,20", "footprints 2,13", "footprints 20,16", "footprints 24,10",
      "footprints 24,7", "footprints 26,8", "footprints 27,10", "footprints 3,9",
      "footprints 9,10", "footprints 9,6", "great_tent 15,5", "open_cage 27,16", "pebbles 20,14",
      "rock 23,6", "rock 29,9", "rock 5,8", "snare 10,15", "snare 12,16", "tent 10,17",
      "tent 10,8", "tent 22,8", "tent 26,11", "trough 21,20", "weapon_rack 9,11",
    ]
    objects:
      oeste: {exit: passo-dos-lacos.leste, at: "0,13-0,14"}
      nicanor:
        character: nicanor
        at: "7,13"
        facing: W
        when: not passo_expulsos, not passo_assombrado
        variants:
          - {when: nicanor_cedeu, at: "9,12"}
          - {}
      farofa: {character: farofa, at: "5,12", when: not farofa_veio}
      tiburcio: {character: tiburcio, at: "18,8", when: "not passo_expulsos, not passo_assombrado, chapter <= 4"}
      zabele: {character: zabele, at: "18,12", when: "not passo_expulsos, not passo_assombrado, chapter <= 5"}
      firmino: {character: firmino, at: "11,15", when: "not passo_expulsos, not passo_assombrado"}
      iara: {character: iara, at: "25,5", when: quest lacos <= iara}
      mocoto:
        character: mocoto
        at: "26,15"
        variants:
          - {when: "ponte_2, not passo_expulsos, not passo_assombrado", at: "19,9"}
          - {when: "chapter = 2, not mocoto_fugiu"}
      jaula:
        decoration: great_cage
        at: "27,14"
        label: Jaula
        variants:
          - {when: ponte_2 or mocoto_fugiu or chapter >= 3, look: open_cage}
          - {}
      fogueira:
        decoration: campfire
        at: "17,13"
        label: Fogueira
        talk: |
          if passo_expulsos
            > Ninguém apagou o fogo. Perto dele, um boi de sabugo que alguém não teve tempo de pegar.
          elif passo_assombrado
            > Deixaram toda a lenha empilhada no fogo. Queriam muita luz.
          else
            > A panela é para trinta. A concha bate no fundo com som de sino.
      bau-de-iara:
        at: "29,5"
        chest:
        talk: |
          > Centenas de laços cortados, escondidos debaixo de um cobertor. E remédio, com um bilhete: "pra quem precisar e souber abrir".
          give superpotion 2
          give fullheal
      enterrado: {chest: "money 400, sweetcharcoal", at: "19,20", hidden: true}
