# The ground of each place. Who and what stands on it is in the file named after the place.
maps:
  patio-do-engenho:
    name: Pátio do Engenho
    chapter: engenho-da-garca
    text: Tudo vaza, e onde vaza nasce alguma coisa.
    world: 77,48
    mood: forest
    biome: forest
    rows: |
      ^^^^^^^^;;^^^^^^^^^^TTTTTTTTTTTTTTTTTTTTTT
      ^^^^^^^^;;^^^^^^^^^^TTTTTTTTTTTTTTTTTTTTTT
      ^^^^^yyy;;yyyy^^^^^^TTTTTTTTTTTTTTTTTTTTTT
      ^^^^^yyy;;yyyy^^^^^^TTTTTTTTTTTTTTTTTTTTTT
      ^^^^^yyy;;yyyy^^^^^^TTTTTTTTTTTTTTfffffTTT
      TTBBBBBB;;BBBBBBBBBBBBBBBBBBBBBTTTfffffTTT
      TTBBBBBB;;BBBBBBBBBBBBBBBBBBBBBTTTfffffTTT
      TTT.....;;.EEEEEEEEE......EEEEETTTTT,TTTTT
      TTT."...;;..................,,ETTTTT,TTTTT
      TTT"""".;;....""............,,ETTTTT,TTTTT
      TTT"""..;;..................,,E,,,,,,,,,TT
      TTT"""".;;;...............~~~~,,,E,,,,,,TT
      TT..."...;;;..............~~~~,,,E,,,,,,TT
      TT.ä.....;;;.....uuuuuuuuu~~~~,EEE,,,,,,TT
      TT........;;;;..uuuuuuuuèuu~~~,,,,,,,,,,TT
      TT.........;;;;.uuuuuuëuuuu~~~,,,,,,,,,,TT
      TT..........;;;;;;uuuuuuuuuu~~,,,,,,,,,TTT
      TT............:;;;;;uuuuuuuu~~,,,,""",,TTT
      TT....:.......::u;;;uuuuu;;;~~,,""""""TTTT
      TT....::::::::.:.uuuuuu..;;;==;;""""""TTTT
      TTT,,,,........:.........;;;==;;;,,...TTTT
      TTT,,,,,,....à..:...........~~;;;;;;;;;;;;
      TTT,,,,,,,,.....:...........~~;;;;;;;;;;;;
      TTT"""",,,,,....:........rr,~~,,,,,,,,,TTT
      TTT"""""",,,....:..BBBB..r,,~~,,"",,,,,,TT
      TTT"""""",,,,...:.....B""rr,~~,"""""",,,TT
      TT,"""""",,,,.:::.....B"""r"~~"""""""",,TT
      TT,"""",,,,ô,.........TT"""~~~"""""""",.TT
      TT,,,TTTTT,,,.....TTTTTTTTT~~,,"TTTT,,..TT
      TTTTTTTTTTTTTTTTTTTTTTTTTTT~~TTTTTTTTTTTTT
      TTTTTTTTTTTTTTTTTTTTTTTTTTT~~TTTTTTTTTTTTT
    props: [
      "barrel 26,14", "barrel 3,17", "bench 11,8", "blue_flowers 11,20", "blue_flowers 14,8",
      "blue_flowers 15,10", "blue_flowers 18,12", "blue_flowers 2,16", "blue_flowers 39,28",
      "blue_flowers 6,13", "blue_stall 19,20", "boiler 17,10", "bush 12,18", "bush 16,19",
      "bush 24,24", "bush 5,22", "cactus 6,2", "cart 11,3", "coil 10,20", "coil 15,12",
      "cottage 13,22", "crate 17,15", "crate 9,16", "crate 9,17", "fern 10,8", "fern 13,20",
      "fern 17,23", "fern 18,20", "fern 2,14", "fern 27,22", "fern 29,28", "fern 30,11",
      "fern 30,17", "fern 31,12", "fern 33,20", "fern 33,23", "fern 34,13", "fern 39,11",
      "fern 39,15", "fern 39,27", "fern 7,10", "fern 9,14", "fern 9,25", "gear 13,11",
      "gear 30,26", "gear 35,23", "gear 37,12", "great_tree 31,14", "ipe_pink 17,24",
      "lamp 10,6", "lamp 25,13", "lamp 7,6", "mill 19,8", "mushrooms 26,24",
      "mushrooms 27,25", "mushrooms 3,21", "mushrooms 37,17", "mushrooms 38,17", "palm 3,6",
      "palm 30,22", "puddle 21,19", "puddle 22,18", "puddle 27,20", "puddle 30,21",
      "puddle 37,21", "puddle 38,21", "red_flowers 11,17", "red_flowers 12,13",
      "red_flowers 17,21", "red_flowers 2,13", "red_flowers 23,23", "shack 8,22", "shop 4,14",
      "tree 2,18", "tree 22,20", "vines 12,6", "vines 14,6", "vines 16,6", "vines 20,13",
      "vines 20,19", "vines 20,24", "vines 21,6", "vines 22,19", "vines 22,6", "vines 23,14",
      "vines 27,6", "vines 4,6", "vines 5,5", "water_wheel 26,9"
    ]

  casa-das-bombas:
    name: Casa das Bombas
    chapter: engenho-da-garca
    text: O chão bate como um peito.
    inside: patio-do-engenho
    mood: indoors
    biome: city
    rows: |
      BBBBBBBBBBBBBBBBBBBBBBBBBBBBBB
      BBBBBBBBBBBBBBBBBBBBBBBBBBBBBB
      BBBBBBBBBBBBBBBBBBBBBBBBBBBBBB
      B_________BEEEEEEEEEEEEEEEEEEB
      B_________BeeeeeeeeeeeeeeeeeeB
      B_________BeeeeeeeeeeeeeeeeeeB
      B_________eeeeeeeeeeeeeeeeeeeB
      B_________eeeeeeeeeeeeeeeeeeeB
      B_________eeeeeeeeeeeeeeeeeeeB
      BBBBBBBBeee~~~II~~~~~~~II~~~~B
      BBBBBBBBeee~~~II~~~~~~~II~~~~B
      BeeeeeeeeeeeeeeeeeeeeeeeeeeeeB
      BeeeeeeeeEeeeeeeeee!uuuuuuuuuB
      BeeeeeeeeEeeeeeeeee!uuuuuuuuuB
      BeeeeeeeeEeeeeeeeee!uuuuuuuuEB
      BeeEEEEEEEeeeeeeeee!uuuuuuuuEB
      BeeeeeeeeEeeeeeeeeeeuuuumuuuEB
      BeeeeeeeeEeeeeeeeeeeuuummmmmEB
      BeeeeeeeeEeeeeeeeeeeuuummmmmmB
      Beeeeeeeeeeeeeeeeee!uuummmmmuB
      Beeeeeeeeeeeeeeeeee!uuuuuuuuuB
      BBBBBBBBBBBBBBeBBBBBBBBBBBBBBB
    props: [
      "barrel 1,16", "barrel 1,17", "barrel 12,20", "barrel 28,20", "bed 1,6", "boiler 12,4",
      "boiler 16,4", "boiler 22,4", "bookshelf 1,2", "coil 11,17", "coil 17,12", "coil 20,4",
      "coil 28,4", "crate 1,11", "crate 17,20", "crate 18,20", "crate 2,11", "gear 11,13",
      "gear 14,4", "gear 18,4", "gear 25,4", "gear 6,17", "hay 20,12", "hay 24,12",
      "lamp 9,3", "painting 6,2", "puddle 13,12", "puddle 21,19", "puddle 3,13",
      "puddle 5,18", "rug 3,6", "sacks 10,20", "sacks 11,20", "torch 11,8", "torch 13,20",
      "torch 15,20", "torch 20,20", "vines 13,2", "vines 22,2", "vines 3,10",
      "water_wheel 26,8", "window 4,2", "window 8,2"
    ]

  represa:
    name: Represa da Sede
    chapter: engenho-da-garca
    text: De um lado, água demais. Do outro, a forma de um rio.
    world: 82,58
    mood: day
    biome: mountain
    rows: |
      ^^^^^^~~~WWWWWWWWWWWWWWWWWWWWWWWWWWWWW^^^^
      ^^^^^^~~~WWWWWWWWWWWWWWWWWWWWWWWWWWWW^^^^^
      ^^^^^^~~~WWWWWWWWWWWWWWWWWWWWWWWWWWWW^^^^^
      ^^^^^^~~~~WWWWWWWWWWWWWWWWWWWWWWWWWWW~^^^^
      ^^^^^~~~~~~WWWWWWWWWWWWWWWWWWWWWWWW~~~^^^^
      ^^^^^^~~~~~~~~WWWWWWW~WWWWWWWWW~~~~~~~^^^^
      ^^^^^^~~~~I~~~~~~~~~~~~~WWWW~~~~~~~~~~^^^^
      ^^^^^^~~~~I~~~~~~~~~~~~~~~~~~~~~~~~~~~^^^^
      ^^^^^^####I###########################^^^^
      ^^^^ppppppppppppppppeeeppppppppppppppp^^^^
      ^^^^ppppppppppppppppeeeppppppppppppppp^^^^
      ^^^^pppppppppppppppppppppppppppppppppp^^^^
      ^^^^HH################################^^^^
      ^^^^HH################################^^^^
      ^^^^HH################################^^^^
      ^^^^HH################################^^^^
      ^^^gHHgggggggggggggggkmmmmggggggggggggg^^^
      ^^^g::gggggYYYYYgggmmwwwwwrrrgyyYyyyyyy^^^
      ^^^g::ggggYYYYYYggmmwwwwwwrrrYYYYYYyyyyy^^
      ^^^g:::gggyyYYYggggmmwwwwwmrrYYYYYYyyyyy^^
      ^^:::::ggyyyyyyyyygggmmmmmmgggYYYYYyyyyy^^
      ::::::::::::::::::yygkkkkkgggggggYyyyyyg^^
      ::::yy:::::::::::::::gkkkkkkggggggyyyggg^^
      ^^yyyyyyyyyyyyyy:::::gkékkékkkggggkkkkkk^^
      ^^yyyyyyyyyYYYYYYYyyygkkkkkkkkkkkkkkkkkkkk
      ^^yyyöyyyyYYYYYYYYyyggkkkkkkkkkkkkkékkkkkk
      ^^yyyyyyyyyYYYYYYYggggggkkkkkkkk^^kkkkk^^^
      ^^^^^^yy^^yyyy^^^^^^ggggggkk^^^^^^^^^^g^^^
      ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
      ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
    props: [
      "banner 17,8", "boat 34,24", "boulder 18,17", "boulder 8,25", "cactus 7,16",
      "candles 36,9", "crate 16,9", "dead_tree 26,20", "dry_bush 11,23", "dry_bush 13,20",
      "dry_bush 13,23", "dry_bush 35,21", "dry_bush 5,22", "ladder 10,6", "lamp 12,8",
      "lamp 24,8", "lamp 31,8", "lamp 37,8", "lamp 8,8", "lily_pads 13,6", "lily_pads 30,6",
      "lily_pads 33,5", "lily_pads 8,5", "nets 31,21", "pebbles 14,16", "pebbles 18,20",
      "pebbles 19,26", "pebbles 20,21", "pebbles 20,25", "pebbles 22,21", "pebbles 25,21",
      "pebbles 28,23", "pebbles 29,20", "pebbles 29,22", "pebbles 30,23", "pebbles 32,23",
      "pebbles 33,25", "pebbles 34,16", "pebbles 34,26", "puddle 24,16", "rock 21,23",
      "rock 24,26", "rock 9,17", "rubble 29,16", "rubble 30,17", "shack 37,19", "vines 27,12",
      "vines 28,10", "vines 28,11", "vines 28,12", "vines 28,13", "vines 28,14",
      "vines 29,13", "vines 29,15"
    ]

  rua-de-baixo:
    name: Rua de Baixo
    chapter: engenho-da-garca
    text: A parte de Sinos que ninguém via há doze anos.
    world: 67,65
    mood: mist
    biome: swamp
    rows: |
      ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
      ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
      ~~~~~mmmmmmmwwwwwwwwwwmmm~~~~~~
      ~~~~~mèmmmmmmmmmwwmmmmmém~~~~~~
      ~~~~mmmmUUUmmmmmmUmmmmmmmmmmw~~
      ~~mmmmmmmmUmmmmmmUmmmmmmmmmmw~~
      ~~mmmrrrmmUmuuummUmmmmmmmmmmw~~
      ~~mmrrrrrmUmuuummmmmmmmmmmmmw~~
      ~~mrrrrrrmmmuuuummmmmmmmmrmww~~
      ~~mmrrrrrmmmuuuummmmmmmmrrrww~~
      ~~wmmrmrrmmmuuèuuuuuuuuurrrrm~~
      ~~wmmmmmmmmmmuuuuuuuuuuurrrrm~~
      ~~wwmmmmmmmmmuuuumUUUUmmmmwww~~
      ~~wwmmmmmmmmmuuuumUmmmmmwwwww~~
      ~~wwmmmmmmmmmmuuuummmmmmwwwwm~~
      ~~wwmmuuuuuuuuuëuuuuuu=====mm~~
      ~~wmmmuuuuuuuuuuuuuuuuuuwwmmm~~
      ~~wmmmmmmmmmmmmuuummmmmwwwmmm~~
      ~~mmmmmmrrrmmmmuuuEmmmmwwwmmm~~
      ~~~~~~mrrrrrrmmuuuEmmrrwwwmmm~~
      ~~~~~~~~wwwwww~uu~Errrrrww~~~~~
      ~~~~~~~~~~~~~~~uu~E~~~~ww~~~~~~
      ~~~~~~~~~~~~~~~I~~E~~~~~~~~~~~~
      ~~~~~~~~~~~~~~~~~~E~~~~~~~~~~~~
    props: [
      "bench 11,9", "boat 3,16", "broken_pillar 17,9", "bunting 13,12", "bunting 15,17",
      "chair 20,14", "shack 20,7", "shack 6,12", "dead_tree 18,2", "house 12,2",
      "ladder 15,22", "lily_pads 1,10", "lily_pads 29,8", "log 19,17", "pebbles 18,6",
      "pebbles 20,13", "pebbles 21,14", "pebbles 24,4", "pebbles 4,13", "pebbles 5,4",
      "pebbles 8,6", "pillar 12,12", "pillar 14,17", "pillar 16,12", "pot 16,5",
      "puddle 10,3", "puddle 11,6", "puddle 13,14", "puddle 14,13", "puddle 15,7",
      "puddle 17,10", "puddle 18,15", "puddle 21,18", "puddle 24,12", "puddle 28,11",
      "puddle 6,16", "puddle 6,2", "rubble 18,5", "rubble 19,13", "rubble 9,6",
      "sunken_roof 1,19", "sunken_roof 2,1", "sunken_roof 26,1", "vines 11,15", "vines 16,15",
      "vines 17,15", "vines 20,16", "vines 5,17", "vines 7,16", "vines 9,9", "well 10,17"
    ]

  quarto-do-quim:
    name: Quarto do Quim
    chapter: engenho-da-garca
    text: O quarto de hóspedes da avó. Só teve um hóspede.
    inside: rua-de-baixo
    mood: mist
    rows: |
      XXXXXXXXXXX
      XXXXXXXXXXX
      XXXXXXXXXXX
      Xmm_______X
      Xm______mmX
      Xmm___mmmwX
      Xmmm__mmwwX
      Xwmmm_mmmwX
      XwwwmmmmmmX
      XXXXX_XXXXX
    props: [
      "chair 6,3", "crate 1,3", "cupboard 4,2", "lily_pads 2,8", "lily_pads 9,6", "mushrooms 3,5",
      "pebbles 7,5", "pot 9,8", "puddle 4,6", "puddle 7,7", "vines 1,2", "vines 2,2", "vines 3,2",
      "vines 5,2", "vines 9,2", "vines 9,3"
    ]
