# The ground of each place. Who and what stands on it is in the file named after the place.
maps:
  pastos-do-quebranto:
    name: Pastos do Quebranto
    chapter: gado-deitou
    text: Duzentas ossadas, todas viradas para o mesmo lado.
    world: 69,29
    mood: heat
    biome: desert
    rows: |
      ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
      ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
      ^^^^^^yy^^^^^yYYyyyyyy^^^^^^^^^^yyyy^^^^^^
      ^^yyyyyy^^^YYYYYYYyyyyyyyy^^gyy+++kkkky^^^
      ^^yyyyy^^^^^YYYY^^yYyyggggggggyyykkkkkk^^^
      ^^yyyyy^^^^^YYYY^^YYYYYYgggggggyykkkkkk^^^
      ^^^++++y^^yyyyYYYyYYYYYYgggggggyykkkkkkk^^
      ^^yyyyyyyyyyyyyyyyYYYYYgg:gggggyykkkkkky^^
      ::::::::::::yyyyyyyYYyggg:ggggyyyyyYYYyy^^
      ::::::::::::::yyyyyyyyyyy:ggyyyyyYYYYYYy^^
      ^^yyyyyyyy::::::yyyyy::::::::yyyyYYYYYYy^^
      ^^yyyyyyyyyy:::::::::::::::::::yyy+++++y^^
      ^^yyyyyyyyyyyyy:::::::yyyyyy::::::yyyyyy^^
      ^^yyyyyyYYYYyyyyyyy:yy+++yyyyy::::::::::::
      ^^yyyyyYYYY+++++++y::yyYYYYYYYyy::::::::::
      ^^yyyyyYYYYYYyyyyyyy:yyYYYYYYYYyyyyyyy^^^^
      ^^yyyyyyyyyyyyyyyyyy:yyyYYYYY++++++yyy^^^^
      ^^yYYYYYYYyyyyyyyykkkkkkkYkkyyyyyYYYYY^^^^
      ^^YYYYYYYYYkkkkkkkkkkkkkkkkkkyyyYYYYYY^^^^
      ^^YYYYYYYYkkkkkkkkkkkkkkkkkkkkyyYYYYYY^^^^
      ^^^YYYYYYkkkkkkkkkkkkkkkkkkkkkkyYYYYYYYY^^
      ^^^yYYYYYkkkkkkkkkkékkkkkkkkkkkyyYYYyYYy^^
      ^^^yyYYYkkkkkkkkkkkkkkkkkkékkkkyyyyyyyyy^^
      ^^^yyykkkkkkkkkkkkkékkkkkkkkkkyyyyyyyyyy^^
      ^^^yyyyy^^kkkkkkkkkkkkkkkkékkyyyyyyyyyyy^^
      ^^^^^^^^^^^^^yyyyykkkkkkkkkkyyy^^^^yyyyy^^
      ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
      ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
      ^^^^^^^^^^^^^^^^^^^~~~~^^^^^^^^^^^^^^^^^^^
      ^^^^^^^^^^~~~~~~~~~~~~~~~~~~~~^^^^^^^^^^^^
      ^^^^^^^^~~~~~~WWWWWWWWWWWWW~~~~~^^^^^^^^^^
    props: [
      "barrel 28,5", "bones 10,20", "bones 10,24", "bones 12,24", "bones 13,18",
      "bones 14,20", "bones 14,24", "bones 15,18", "bones 15,22", "bones 16,20",
      "bones 16,24", "bones 17,22", "bones 18,20", "bones 18,24", "bones 19,18",
      "bones 19,22", "bones 20,20", "bones 21,18", "bones 22,20", "bones 23,18",
      "bones 23,22", "bones 25,22", "bones 27,18", "bones 27,22", "bones 28,24",
      "bones 29,22", "boulder 35,24", "boulder 5,23", "cactus 19,2", "cactus 33,7",
      "cactus 38,6", "cactus 4,3", "cactus 8,21", "cart 11,11", "crate 27,5",
      "dead_tree 14,15", "dead_tree 3,13", "dead_tree 30,21", "desk 26,8", "dry_bush 11,17",
      "dry_bush 18,10", "dry_bush 19,15", "dry_bush 21,16", "dry_bush 21,4", "dry_bush 22,9",
      "dry_bush 29,13", "dry_bush 31,14", "dry_bush 36,21", "dry_bush 7,16", "dry_bush 8,10",
      "dry_bush 8,12", "footprints 35,6", "footprints 36,6", "footprints 38,4",
      "pebbles 11,24", "pebbles 16,13", "pebbles 20,13", "pebbles 21,15", "pebbles 21,17",
      "pebbles 25,13", "pebbles 26,13", "pebbles 27,13", "pebbles 30,6", "pebbles 32,10",
      "pebbles 34,4", "pebbles 6,15", "rock 3,10", "savanna_tree 11,4", "savanna_tree 29,7",
      "savanna_tree 35,14", "termite_mound 12,8", "termite_mound 14,12", "termite_mound 16,10",
      "termite_mound 17,8", "termite_mound 27,12", "termite_mound 32,11", "termite_mound 9,16",
      "trough 23,17", "white_flowers 11,21", "white_flowers 13,22", "white_flowers 20,23",
      "white_flowers 22,24", "white_flowers 28,20", "white_flowers 29,19", "windmill 24,2"
    ]

  fazenda-boa-hora:
    name: Fazenda Boa Hora
    chapter: gado-deitou
    text: O curral é varrido todo dia, para uma bezerra só.
    world: 79,39
    mood: dusk
    biome: desert
    rows: |
      ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^::^^^
      ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^::^^^
      ^^yy+yyYyy^^^^^^yyyyyyyy^^^^^^ykk::^^^
      ^^yy+YYYYy^^^^^^yyyyyyyyyyyyyykkk::^^^
      ^^yy+YYYYy..........yyyyyyyyyykkk::^^^
      ^^yy+YYYYy...â........yyyyyyyykkk::^^^
      ^^^y+yYYyy.............yyyyyyykkk::^^^
      ^^^y+yyyyy...***:***....yyyyyyyyy::^^^
      ^^^^+yyyyy.â....:......yyy:yyy:::::^^^
      ^^^^+yyyyy......:.::..yy:::::::::::^^^
      ^^^^+yyyyyy....:::::::::::::::::yyyy^^
      ^^^^+yyyyyyy:::::::::::::yyyyyyyyyyy^^
      ^^^y+yyyyyyy:é::::::::+++++++++++yyy^^
      ::::::::::::::::::::::+:::::::::+yyy^^
      ::::::::::::::::::::::+:::::::::+yöy^^
      ^^yy+yyyyyyyyyyyy:::::::::::::::+yyy^^
      ^^yy+yyyyyyyyéyyyy::::::::mmmmm:+yyy^^
      ^^yy+y++++++yyyyyy::yy+:::mmmmmm+yyy^^
      ^^yy+y+ffffffffyy:::yy+::::mmmm:+yy^^^
      ^^yy+y+ffffffffyy::yyy+:::::::::+yy^^^
      ^^yy+y+ffffffffyy::yyy+++++++++++yy^^^
      ^^yy+y+ffffffffyy::yöyyyyyyyyyyyYYY^^^
      ^^^y+y+ffffffffyy::yyyykkkyyyyyYYYYY^^
      ^^^y+y+yyyyyyyyyy:::ykkkkkkkyyyYYYYY^^
      ^^^y+y^^yyyyyyyyyy::kkkkkkkkkkYYYYYY^^
      ^^^^^^^^^^^^yyyyyy::^^^^^^^^^^^^Yy^^^^
      ^^^^^^^^^^^^^^^^^^::^^^^^^^^^^^^^^^^^^
      ^^^^^^^^^^^^^^^^^^::^^^^^^^^^^^^^^^^^^
    props: [
      "barn 24,4", "barrel 13,6", "bench 20,8", "blue_house 14,3", "blue_stall 7,9",
      "cactus 20,23", "cactus 31,2", "cart 33,12", "clothesline 20,5", "dead_tree 33,16",
      "dry_bush 10,23", "dry_bush 12,15", "dry_bush 14,23", "dry_bush 16,24", "dry_bush 20,18",
      "dry_bush 8,6", "footprints 32,8", "footprints 33,2", "footprints 33,7",
      "fruit_tree 14,15", "hay 23,13", "hay 24,13", "hay 29,5", "hay 29,6", "hay 30,6",
      "hay 31,13", "ipe_yellow 10,3", "lamp 21,12", "lamp 5,11", "lamp 5,15", "pebbles 13,11",
      "pebbles 13,23", "pebbles 14,11", "pebbles 14,25", "pebbles 15,18", "pebbles 16,14",
      "pebbles 21,20", "pebbles 21,23", "pebbles 5,9", "pebbles 6,14", "pebbles 7,13",
      "pebbles 9,13", "pot 19,6", "red_flowers 11,9", "red_flowers 15,9", "red_flowers 17,9",
      "red_flowers 22,7", "sacks 23,7", "scarecrow 13,20", "termite_mound 22,22",
      "termite_mound 23,24", "termite_mound 26,22", "termite_mound 27,24",
      "termite_mound 28,22", "trough 25,19", "well 12,9", "white_flowers 14,9"
    ]

  casa-da-boa-hora:
    name: Casa da Boa Hora
    chapter: gado-deitou
    text: Cheiro de bolo de um lado, porta encostada do outro.
    inside: fazenda-boa-hora
    mood: indoors
    rows: |
      XXXXXXXXXXXXXXXXX
      XXXXXXXXXXXXXXXXX
      XXXXXXXXXXXXXXXXX
      Xttttt_____X____X
      Xttttt_____X____X
      Xttttt_____X____X
      Xttttt_____X____X
      X_______________X
      X_______________X
      X__________X____X
      X__________X____X
      XXXXXX_XXXXXXXXXX
    props: [
      "barrel 1,8", "bed 15,3", "bench 12,10", "candles 13,3", "chair 12,3", "chair 6,6",
      "chair 9,6", "cupboard 5,2", "hearth 1,2", "planter 10,10", "planter 10,3", "pot 1,6",
      "rug 5,8", "sacks 1,10", "sacks 1,9", "sacks 2,10", "table 7,6", "window 3,2",
      "window 6,2"
    ]

  barreiro:
    name: Barreiro
    chapter: gado-deitou
    text: O gado vinha lamber o chão. De longe parece geada.
    world: 79,19
    mood: heat
    biome: desert
    rows: |
      ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
      ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
      ^^kkkkkkkkkk^^^^^^^^ssskkk^^^^^^^^
      ^^kkkkkökökkkk^^iinssssskk^^ggg^^^
      ^^kkkkkkkkkksiiiiiiiiiissk^^ggg^^^
      ^^kkkòkökkssiiiiiiiiiiinsk^^ggg^^^
      ^^kkkkkkkssnniiiiiiiiiinnk^^^g^^^^
      ^^knnnnnssnnnniiiiiiiinnnn^^^g^^^^
      ^^knnnnnsnnnnniiiiiiinnnnn^^^g^^^^
      ^^kknnnsnnnnnnniiiinnnnnnnskkkk^^^
      ^^^^knssnnnnnnnnnnnnnnnnnnnskkkk^^
      ^^^^YYsssnnnnnnnnnnnnnnnnnnsskkk^^
      ^^^^YYYYsnnnnnnnnnnnnnnnnnsYskkk^^
      ^^^^YYYYssnnnnnnnnnnnnnnnnYYYYYk^^
      ^^^YYYYYssssnnnnnnssnnnnnsYYYYYY^^
      ^^^kYssssssssnnnssssssssssYYYYYk^^
      ^^kkksss^^^^^sss::ssss^^^ssYYkkk^^
      ^^kkkkks^^^^^sss::ssss^^^^skkkkk^^
      ^^kkkkkkk^^^kkkk:::sss^^skkkkkk^^^
      ^^kkkkkkkkkkkkkk:::sssskssssssk^^^
      ^^kkkkYYYkkkkkkkk::sskkYssnnnns^^^
      ^^kkkYYYYYYYYkkk:::kYYYYssnnnnn^^^
      ^^^kkYYYYYYYYkkk::kkYYYYYsnnnnn^^^
      ^^^kkkYYYYYYkkkk::kkYYYYYsssskk^^^
      ^^^kkk^^^^^^++++::++kkYYkkkkkkkk^^
      ^^^kkk^^^^^^kkkk::kk^^^^^^kkkk^^^^
      ^^^^^^^^^^^^^^^^::^^^^^^^^^^^^^^^^
      ^^^^^^^^^^^^^^^^::^^^^^^^^^^^^^^^^
    props: [
      "banner 9,11", "barrel 8,9", "bones 12,14", "bones 15,15", "bones 15,25", "bones 19,16",
      "bones 22,2", "bones 27,24", "bones 6,4", "bones 7,18", "cactus 13,21", "cactus 25,8",
      "cactus 26,10", "cactus 7,10", "candles 28,3", "candles 30,3", "crate 9,9",
      "crystal 11,6", "crystal 15,13", "crystal 23,7", "crystal 27,22", "crystal 30,21",
      "dead_tree 2,16", "dead_tree 24,11", "dry_bush 27,17", "dry_bush 29,11",
      "footprints 16,11", "footprints 16,14", "footprints 17,12", "ice_spike 12,4",
      "ice_spike 13,11", "ice_spike 14,2", "ice_spike 20,2", "ice_spike 22,4",
      "ice_spike 24,5", "ice_spike 9,6", "pebbles 11,19", "pebbles 12,23", "pebbles 23,19",
      "pebbles 24,2", "pebbles 25,14", "pebbles 25,24", "pebbles 25,4", "pebbles 26,25",
      "pebbles 27,9", "pebbles 3,2", "pebbles 5,19", "pebbles 5,24", "pebbles 5,25",
      "pebbles 7,9", "rock 16,20", "rock 25,20", "rock 4,21"
    ]
