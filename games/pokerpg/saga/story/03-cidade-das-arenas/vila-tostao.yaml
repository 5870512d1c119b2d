maps:
  vila-tostao:
    name: Vila Tostão
    chapter: cidade-das-arenas
    text: Muita bandeirinha, muita criança, quase nenhum pai.
    world: 23,48
    biome: city
    rows: |
      TTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTT
      TTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTT
      TTTTTTTyyyyÅyTTTTTTTTTTTTTTTTTTTTTyyTTTTTTTT
      TTTTkkkkkyyyyyyyTTTTTyáyyyÅTTTTTy+áyÅyyÍyyyT
      TTTkkkkkkyyyyöyyyyyyyyyyyyyyyTyyy+áyyyyyyyyT
      TTyúkkkkkyyyyyyyyyyyyáyyyyyyyyyyy+yyyyyyyyéT
      Tyyy:yyyyyyyyyyyyyyyyyyyyyyyyyyyy+yúyyyyyyyT
      Tyyy:yyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyT
      Tyy::yyyyyyyyyyyyéyyyyyyyyyyyyyyyyyyyyyyyyyT
      Tyy:yyyyyyyyyyyyyyppyyyyyyyyyyyyyyyyyyyyéyÍT
      TTy:yúyyyyyyyyyyypppppppppyyyyyyyyyyyyyyyyyT
      TTT:yyyyyyyyyyyypppppppppppppyyyyy::::yyyyyT
      TTT:yûyyyyyyúyyypppppppppppppppy::::::yyyyyT
      TTT:yy:::yyyyyy:pppppppppppppppp::::yyyyyyyT
      TTT::û:::::yy::ppppppppppppppppp::yyyyyyyéyT
      TTTTTyy::::ó:::pppppppppppüppppp::yyyyyyyyyT
      TTTTTyyyy::::::pppppppppppppppp:ì::yyyyyyyyT
      TTTTTyyyyyy:::::ppppppppppppp;;;;;;;;;;;;;;;
      TTTTTáyyyy:::::::pppppppp::::;;;;;;;;;;;;;;;
      TTTTTTyéyá:::::::::::ppp::::::::::::yyyyyyyT
      TTTTTTyyáy::::::::::ìpp::::::::::::yyyyyyyyT
      TTyyyyyyyöy::::::::::pp:::::::::::yÃyyyyyûyT
      TTyyyyyyyyé::::::::::pp::::::::::yyyyyyyyáTT
      TTyyúyy:::::::::yyyyypp::yyyyy:::::yyyyyyyyT
      TTyyûy:::::::yyyyyyyyppyyyyyyyy::::::yyyyyûT
      TTÅyyy:::yyyyyyyyyyyyppyyyyyyyyyy::::::yyyyT
      TTTyyyyyyyyyyyyyyyyyyppyyyyyyyyúyyy::::yyyyT
      TTTyyéyyyyyyáyyyöéyéyppyyyyyyáyyyyyyyyyyyÍyT
      T####################pp####################T
      T####################pp####################T
      TTTTTyyyyyyTTTTTTTTáyppyyTTTTTTTTyyyyTTTTTTT
      TTTTTTTTTTTTTTTTTTTTTppTTTTTTTTTTTTTTTTTTTTT
    props: [
      "arena 18,6", "banner 17,9", "banner 27,9", "barrel 30,15", "bench 18,16", "bench 25,18",
      "blue_house 35,12", "blue_stall 27,20", "bunting 17,12", "bunting 21,19", "bunting 21,23",
      "bunting 25,12", "cactus 12,3", "cactus 2,20", "cactus 20,23", "cactus 33,29",
      "cactus 41,11", "cage 17,21", "cage 18,25", "cage 32,20", "cage 33,20", "cistern 12,16",
      "clothesline 6,17", "cottage 26,23", "crate 30,21", "footprints 12,22", "footprints 12,25",
      "footprints 14,4", "footprints 32,14", "footprints 33,12", "footprints 33,21",
      "footprints 35,30", "footprints 39,10", "footprints 39,21", "footprints 40,19",
      "footprints 7,25", "gate 20,27", "hay 40,24", "house 13,21", "house 34,7", "inn 6,8",
      "lamp 16,13", "lamp 23,24", "lamp 40,15", "pebbles 11,21", "planter 33,10",
      "planter 39,16", "pot 24,26", "red_flowers 25,22", "red_flowers 33,23", "shack 32,24",
      "shack 37,22", "shack 5,21", "shack 9,24", "stall 27,14", "table 9,15", "tent 6,3",
      "townhouse 13,5", "townhouse 28,5",
    ]
    objects:
      sul: {exit: pasto-das-ossadas.norte, at: "21,31-22,31"}
      arena: {door: arena-do-tostao.porta, at: "22,10"}
      iara: {character: iara, at: "10,13", talk: iara-na-vila, when: chapter <= 4}
      salome: {character: salome, at: "7,13"}
      fuligem: {character: fuligem, at: "28,22", talk: fuligem-na-vila}
      nina: {character: nina, at: "16,20"}
      cotinha:
        character: cotinha
        at: "18,21"
        when: not cotinha_solta, not arena_inundada, not arena_esquecida
      juca: {character: juca, at: "25,12"}
      mutuca: {character: mutuca, at: "36,22"}
      bento: {character: bento, at: "18,14", when: "ponte_3 or tampinha_lacado, chapter <= 4"}
      tampinha: {character: tampinha, at: "19,14", when: "ponte_3 or tampinha_lacado, chapter <= 4"}
      zabele:
        character: zabele
        at: "5,5"
        when: passo_expulsos or passo_assombrado
        talk: |
          if passo_expulsos
            zabele: Chegamos vinte e nove. Seu Firmino sentou numa pedra, na descida, e mandou a gente ir indo.
          else
            zabele: Não consigo mais cortar nem cebola. Fico achando que ela vai dizer alguma coisa.
          if pinhao_entregue
            zabele: O pinhão veio comigo. Os nomes também. Eu não sei o que fazer com você.
      cartaz:
        decoration: notice_board
        at: "25,24"
        label: Cartaz
        talk: |
          if arena_com_regras
            > "ARTIGO 1º: PERGUNTE." Seguem-se quarenta artigos explicando o primeiro.
          elif quest arenas = done
            > O cartaz descolou. Embaixo dele há outro, mais velho: "GRANDE FEIRA DO QUEIJO".
          else
            > "HOJE! TROVOADA CONTRA QUEM VIER! Entrada, um tostão. Toda a renda vira sopa."
      estalagem: {door: , at: "8,12", talk: "> Salomé atende na calçada. Lá dentro é colchão de parede a parede."}
      sobrado: {door: , at: "30,9", talk: "> O sobrado do Comendador. Pela fresta, nenhum móvel. Só a marca deles no chão."}
      placa: {sign: "Leste: o lago. Havia outro nome embaixo, de cinco letras. Rasparam.", at: "38,19"}
      cobradores: {enemy: "meowth, grimer -1, rattata -1", at: "37,6"}
      quintal: {chest: "shellbell, money 300", at: "39,5"}
      beco: {chest: "hyperpotion, oldbattery", at: "9,4", hidden: true}
