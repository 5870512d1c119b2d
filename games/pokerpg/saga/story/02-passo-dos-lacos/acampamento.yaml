maps:
  acampamento:
    name: Acampamento dos Caçadores
    chapter: passo-dos-lacos
    text: As barracas são feitas de lona de carro de boi.
    world: 29,72
    mood: dusk
    biome: mountain
    legend:
      "ò": cliff rock
      "Î": cliff pine
    rows: |
      ^ò^^^^^^^^^^^^^^^ò^^^^^^^^^^^ò^^
      ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
      ^^^^^ò^^^Î^^^^^^^^^^^^^^^^^^^^^^
      ^^^^^^^^Î^^^^^Î^yyyyy^^^^^yy^^^^
      ^^^^^^^^^^^^^^yyyyyyyyyyyyyyyyy^
      ^^^^^^^^^^^yyyyyyyyyyyÄyyyyyyyyò
      ^ò^^^yyPyyyyyyyyyyyyyyöyyyyyyy^^
      ^^^^yyyPyyyyyyyyy:yyüyyyyyûûyy^^
      ^^^yyyyPyyyyyyyyy:yyyyyyyyyyyyy^
      ^^yyyyyPyyyyyyyyy:yyyyyyyùyyyyyÎ
      ^^ùöyyyPyyyyyyy:::::::yyùyyyyù^^
      ^^yyyyyPyyyy:::::::ó:úùyyyyyyy^^
      ^yyyyyyPíyy::::::::::::yyyyyy^^^
      :::::::::::::::::::::::yyyyyy^^^
      :::::::Píy:::::::::::::yyyyy^^^^
      ^yyYYYyPyyyy:::Ù::::Ù::::::y^^^^
      ^yyYYYYPyyyyyy::::::::yyyyyy^^^^
      ^^^^YYé^yyyyy::yyyyéyyyyyûy^^^^^
      ^^^^Î^^^^yyyy:yyyyyykkkkkyy^^Î^^
      ^^^^^^^^^^yyyyyyyyykkêkkkyy^^^^^
      ^^Î^^^^^^^^yyyyyyyyyykkkky^^Î^^^
      ^^^^^^^^^^^^^^yöyyyyyyyyy^^^^^^Î
      ^^^^^Î^^^^^^^^^^^^^^^^^^^^^^^^^^
      ò^^^Î^^^^^^^^^^^^^^^^^^^^^^^^^^^
    props: [
      "barrel 14,7", "cage 24,18", "cart 12,5", "clothesline 16,18", "footprints 10,6",
      "footprints 13,9", "footprints 14,11", "footprints 16,17", "footprints 19,16",
      "footprints 20,11", "footprints 21,16", "footprints 21,17", "footprints 22,21",
      "footprints 25,8", "footprints 26,18", "footprints 29,7", "footprints 30,9",
      "footprints 4,14", "footprints 8,9", "footprints 9,8", "great_tent 15,5",
      "open_cage 27,16", "rock 13,10", "rock 22,7", "rock 6,15", "rock 8,7", "snare 10,15",
      "snare 12,16", "tent 10,17", "tent 10,8", "tent 22,8", "tent 26,11", "trough 21,20",
      "weapon_rack 9,11",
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
      tiburcio: {character: tiburcio, at: "18,8", when: "not passo_expulsos, not passo_assombrado"}
      zabele: {character: zabele, at: "18,12", when: "not passo_expulsos, not passo_assombrado"}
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
