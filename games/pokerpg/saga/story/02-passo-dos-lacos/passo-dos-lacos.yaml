maps:
  passo-dos-lacos:
    name: Passo dos Laços
    chapter: passo-dos-lacos
    text: O vento assobia fino aqui. É o arame.
    world: 21,71
    biome: mountain
    legend:
      "ö": cliff dry_bush
    rows: |
      ^^^^^^^^^^^^^^^^ö^^::^^^^^^^^^^^^^^^^^^^
      ^^^^^^^^^^^^^^^^^^^::^^^^^^^^^^^^^^^^^^^
      ^^^^^^^^^^^^^^^^^^^::^^^^^^^^^ö^^^^^^^^^
      ^^^^^^^^^^^^^^^^^PP::P^^^^^^^ggÎ^^^^^^^^
      ^^^^^^^^^^^^^ö^^âÎí::íg^^^^^gÎyyyêyy^^^^
      ^^^^^^^^^^^^^^^^ggg::ggg^^^^yyêyyyyyyÎ^^
      ^^^^^^^ö^^^^^^^gggg::ggÎ^^^^yyyyyyyÄgg^^
      ^^^^^^^^^^^^^^^^ggg::ò^^^^^^Îyyyyyêygg^^
      ^^^^^^^^^^^^^^^^^^^HH^^^^^^^gggggyyâ^^^^
      ^^^^^^^^^^^^^^^^^^^HH^^^^^^^^^^HHg^^^^^^
      ^^^^^^^^^^^^^^^^^^^::gggâggÎâ^gHH^^^^^^^
      ^^^^^^^^^^^^^^^^^gg::ggggYYggggâg^^^^^^^
      ^^^^^^^^^^^^^^^^ggg::ggYYYYYgggg^^^^^^^^
      ^^ö^ggggggggggggÎgg::âgYYYYYgggé^^^^^^^^
      ^^^gggg:::::::gÒòg::::géYYYYYggg^^^^^^ö^
      ^^^gâyy:::::::::::::::gggYYYògg^^^^^^^^^
      ^^^Îòyyyyyyy::::::::::ggÎ^^^^^^^^^^^^^^^
      ^^^^ggyyyyyyggé^^^^^HHgg^^^^òggg^^^^^^^^
      ^^^^^âgÎ^^gg^^^^^^^^HH^^^^^^ggéégggggg^^
      ^^ö^^ö^^^^^^^^^^^^^^HH^^ö^^gggggòòÎgggg^
      ^^^^^^^^^^^^^^gggégg::g^^^::::::::::::::
      ^^^^^^^^^^^^^gÎggggg::::::::::::::::::::
      ^^^^^^^^^^^^^ggggg::::::::::gyyyyyyyygg^
      ^^gÎggggggggÎgg:::::::::gggggyyYYYYYyygö
      ^égggggggÎÎé::::::::yùyyyÒggggâYYYYYYg^^
      ^ggòÎgggg::::::::yyyyyyùyyyggggYY^^^^^^^
      ::::::::::::::YYYYYYYYyyyyyygg^^^^^^^^^^
      :::::::::::gggYYYYYYYYyyyygg^^^^^^^^^^^^
      ^ggggggéégggògggYYYYYyùg^^^ggg^^^^^yyy^^
      ^^^^gggégg^^^^^^Îg^^^^^^^^^^^gggggéyyy^^
      ^ö^^^^ggg^^^^^^^^^^^^^^^^^^^^^^^^^^^y^^^
      ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
    props: [
      "banner 37,18", "cage 35,19", "cave_mouth 6,12", "dry_bush 22,17", "dry_bush 23,15",
      "dry_bush 25,10", "dry_bush 26,25", "dry_bush 6,18", "footprints 11,15",
      "footprints 16,15", "footprints 24,22", "footprints 27,21", "pebbles 11,17",
      "pebbles 21,25", "pebbles 25,26", "pebbles 31,22", "pebbles 6,15", "pebbles 9,17",
      "pine 0,22", "pine 1,13", "pine 15,17", "pine 15,2", "pine 18,29", "pine 2,15", "pine 2,5",
      "pine 26,4", "pine 33,26", "pine 35,12", "pine 36,0", "pine 36,11", "pine 4,19",
      "pine 7,9", "pine 8,9", "pine 9,18", "rock 23,0", "rock 3,2", "rock 3,9", "rock 6,11",
      "rock 8,20", "rock 8,7", "rock 9,11", "snare 11,28", "snare 12,16", "snare 16,22",
      "snare 23,26", "snare 24,11", "snare 27,22", "snare 29,23", "stump 32,11",
      "white_flowers 22,27", "white_flowers 33,7", "white_flowers 34,22",
    ]
    objects:
      oeste: {exit: estrada-velha.leste, at: "0,26-0,27"}
      leste: {exit: acampamento.oeste, at: "39,20-39,21"}
      toca: {door: toca-dos-refugiados.saida, at: "7,13"}
      norte:
        at: "19,0-20,0"
        variants:
          - {when: chapter >= 3, exit: pasto-das-ossadas.sul}
          - {exit: , talk: "> Não há como descer por aqui ainda."}
      cancela:
        decoration: crate
        at: "19,3-20,3"
        label: Cancela
        when: chapter = 2
        talk: "> Os caçadores fecharam a descida com caixote e arame. Nada sai da serra enquanto eles precisarem do que há nela."
      primeiro-laco: {trigger: , at: "5,23-5,29", talk: primeiro-laco}
      placa: {sign: "CUIDADO, LAÇO. Escrito só na altura de gente.", at: "19,21"}
      caes: {enemy: "poochyena -1, poochyena -2", at: "28,19", when: chapter = 2}
      bando: {enemy: "wild, wild -1", at: "29,12"}
      ossada:
        decoration: termite_mound
        at: "32,5"
        label: Ossada
        talk: |
          > Uma rês subiu até aqui, há muitos anos, para deitar. Está virada para o nordeste, onde uma coisa brilha como água.
          if not achou_chocalho
            > Ao lado, bem mais recente, o rastro de um bicho miúdo sendo arrastado. E um chocalho caído.
            set achou_chocalho
            give chocalho
            if quest o-que-o-laco-pegou = chocalho
              quest o-que-o-laco-pegou ouvir
      esconderijo: {chest: "quickclaw, money 250", at: "37,29"}
      nome:
        at: "14,27"
        hidden: true
        chest:
        talk: |
          > Um laço vazio, ainda fechado. A dona escapou, mas o nome ficou preso: "Maria Pequena".
          add nomes_achados
          quest nomes-no-mato juntar
