# The ground of each place. Who and what stands on it is in the file named after the place.
maps:
  estrada-dos-canos:
    name: Estrada dos Canos
    chapter: livro-das-sedes
    text: O lago inteiro passa aqui dentro, sem molhar ninguém.
    world: 62,48
    mood: heat
    biome: desert
    legend: {
      "ú": mud barrel, "Ú": pipes pillar, "Å": dry_grass savanna_tree,
      "Ä": cracked_earth dead_tree, "ê": cracked_earth bones, "ö": dry_grass dry_bush,
      "ò": dry_grass rock, "é": dry_grass pebbles, "à": grass blue_flowers, "ä": grass fern
    }
    rows: |
      ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
      ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
      ^^^^yyé^^yy^^^^^^^^^^yyyéy^ykkkk^^^^^^yy^^
      ^^yyyyyyéyy^^^^^^^YYYYYYyyyykkkYYYYYkkky^^
      ^^yyyyyyyyéy^^^^yyYYYYYYYòykÄkkYYYYYkkkk^^
      ^^yyÅyyyyyyyyéyyyy::YYYYyy.kkkkkYYYkkkkk^^
      ^^^yyyyyyyéyyyyyyy::yyYy....äààäkkkkkkyy^^
      EEEEEEEEEEEEEEEEEÚ::ÚEEEEEEEEEEEEEEEEEEEEE
      ^^yyyyyyyyyyyyyyyy::éyy...ww**..éyyyyyyy^^
      ^^yyyòyöyyyyyyyyyé::yyyyà.****..éòyyyyyy^^
      ^^yòYYYYYYYÅyyyyyy::yyyyä..***.yyyyyyyy^^^
      ^^yyYYYYYYYYyyyéyy::yyyyy...yyéy;;;;;;;;;;
      ^^^yYYYYYYYyyy;;;;::yyyyy;;;;;;;;;;;;;;;;;
      ^^^yyyéyyyy;;;;;;;::;;;;;;;;;;;;;;yyyyy^^^
      ;;;;;;;;;;;;;;;;y;;;;;;;;;;yyyyyyéyyyyy^^^
      ;;;;;;;;;;;;;yyyyyyyyyéyYYyyyyyyyyyyòyyé^^
      ^^^yykkkkkmmmmmmmmmyyöYYYYYYYykkkYYYYYöy^^
      ^^kkkkkkkmmmmmmúmmmyyyYYYYYYYkkkkYYYYYYy^^
      ^^kkkkkkkmúmkkkkkköyyyyYYYYYkkkkkYYYYYyy^^
      ^^kkkkkkêkkkkkkkkkyy^^^YYYykkkkkêkkYYyöy^^
      ^^^kkkÄkkkkkkkkkky^^^^^yyyyyyykkkkköyyéy^^
      ^^ykkkkk^^^^^^kyy^^^^^^^y^^^^^^yyyyyyyyy^^
      ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
      ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
    props: [
      "cart 12,17", "tower 37,6", "banner 36,9", "cactus 4,17", "cactus 7,4", "cactus 23,9",
      "cactus 33,19", "cactus 37,4", "cactus 14,9", "savanna_tree 28,15", "ipe_yellow 29,8",
      "termite_mound 16,19", "termite_mound 34,15", "boulder 24,19", "bones 35,3", "shack 21,9",
      "pot 24,11", "dry_bush 32,16", "rock 13,19", "rock 30,19", "pebbles 2,17", "pebbles 14,20",
      "pebbles 31,18"
    ]

  capital:
    name: Vila Real da Sede
    chapter: livro-das-sedes
    text: Toda porta tem um pote do lado, e todo pote tem cadeado.
    world: 56,35
    mood: day
    biome: city
    legend: {
      "Â": grass ipe_yellow, "ì": paving lamp, "ó": paving pot, "ú": paving barrel,
      "û": paving crate, "é": paving pebbles, "á": grass red_flowers, "â": grass white_flowers
    }
    rows: |
      #####;;#####################################
      #####;;#####################################
      #pyyy;;yypppphââ..............hpépppppépppp#
      #yyyy;;yyyppéh................húûppppppépéú#
      #yyyy;;yyyypph................hpppppppppppp#
      #yyyy;;yyyyyphÂ.............Â.hppéppppppppp#
      #yyyy;;yyyyyph.á.............âhpppppppppppp#
      #yyyy;;yyyypph*****......*****hpppppppppppp#
      #yyyy;;yyyppph*****.aaaa.*****hpppppppppppp#
      #pypp;;yypppph...â..aaaa...á..hppìpppppppìp#
      #yyyp;;pppppphhhhhhhaaaahhhhhhhppéppppppppp#
      #yyyp;;ppppppéppppppppppppppppppppppp....pp#
      #yyyp;;ìppppppppppppppppppppppppppp.....âpp#
      #pppp;;ppppppéppppptttppppppppppppppâ....pp#
      #pppp;;pppppppppppttttttttppppppppppppppppp#
      #EEEp;;ppppppópìpptttttttttpìpppppppppppppp#
      #pppp;;ppppppppppttttttttttpppppppppppppppp#
      ;;;;;;;;;;;;;;;;ttttttttttttp;;;ppppópppppp#
      ;;;;;;;;;;;;;;;;ttttttttttttt;;;;pppppppépp#
      #pppppppppppppppttttttttttttpp;;;;;pppppppp#
      #óppp::::ppppppppptttttttpépppp;;;;;;;;;;;;;
      #pp::::::::pppppppppttppppppppppp;;;;;;;;;;;
      #p::::::::::::ppppppépppppppppppppppppppéép#
      #::::::::::::::::ppppppìpppppp::::::::ppppû#
      #::::::::::::::::::ppppppp::::::::::::yyppp#
      #:::::::::::::::::::ppp:::::::::::::yyyyyyy#
      #:::::::::::::::::::ppp:::::::::::::yyyyyyy#
      #::kkkkk::::::::::::ópp:::::::::::::yyyYYYy#
      #:kkkkkkkk:::::::::ppp::::::::::::::yyYYYYY#
      #:kkkkkkk::::::::::pp::::::::::::::::yYYYYY#
      ############################################
      ############################################
    props: [
      "palace 16,2", "archive 34,4", "townhouse 8,4", "townhouse 8,11", "townhouse 32,12",
      "townhouse 39,13", "shack 1,22", "shack 4,22", "shack 11,26", "shack 2,27", "shack 30,26",
      "inn 14,23", "house 9,20", "house 34,23", "blue_house 24,24", "cistern 20,15",
      "stall 27,20", "blue_stall 13,20", "ipe_pink 37,11", "dead_tree 1,4", "statue 19,8",
      "statue 24,8", "banner 19,11", "banner 24,11", "banner 1,15", "banner 42,18", "bench 30,12",
      "bench 15,12", "clothesline 7,26", "clothesline 20,27", "bunting 16,14", "bunting 25,14",
      "pot 6,29", "pot 9,29", "pot 29,28", "pot 19,17", "pot 24,17", "barrel 1,26", "crate 14,29",
      "savanna_tree 1,10", "well 38,22", "cart 3,20", "planter 35,9", "planter 39,9",
      "sacks 30,22", "pebbles 16,28", "pebbles 9,28", "pebbles 18,29", "pebbles 12,29",
      "pebbles 10,28", "pebbles 6,27", "pebbles 23,26", "pebbles 33,26", "pebbles 31,24",
      "footprints 32,23", "footprints 24,29", "footprints 12,25", "footprints 23,27",
      "footprints 32,29", "footprints 9,25", "footprints 32,25", "dry_bush 40,26"
    ]

  cemiterio:
    name: Campo dos Anjinhos
    chapter: livro-das-sedes
    text: As covas são curtas. Alguém rega todas.
    world: 51,23
    mood: night
    biome: ruins
    wilds: [gastly, duskull, shuppet, zubat, murkrow, cubone]
    legend: {
      "î": grass candles, "ì": dry_grass lamp, "Ä": dry_grass dead_tree, "ó": grass pot,
      "â": grass white_flowers, "à": grass blue_flowers, "é": dry_grass pebbles
    }
    rows: |
      TTTTTTTTTTTTTTTTTTTTTTTTTTTTTT
      TTTTTTTTTTTTTTTTTTTTTTTTTTTTTT
      TTTyyéyyyéyéyyyyTTTTyyyyyyyyTT
      TTyyyyyyyyyyyyyyyéyéyyUUUUUUTT
      TTyYYyyyyyyéy*..yyyyyyUUUUUUTT
      TTYYYYYÄ.â.*******.yyyuuuuuUTT
      TTYYYY....â********.yyuuuuuUTT
      TTYYY......*******à.âyuuuuuUTT
      TTyYY...â....*gg.âà....ygyéTTT
      TTyyy...à...à.gg.....â..gyéTTT
      TTyyyy..î.....gg...ó..ââg.yyTT
      TTyyyy.â......gg.à.à....g.yyTT
      TTyyyy.gggggggggggggggggg.yyTT
      TTTyyy...â..âàgg......à..yyyTT
      TTTyy...ó.....gg.â...î.yyyyyTT
      TTTYY.â..âàâ.âggà..ââyyYYYYYTT
      TTYYYY....î...ggà...yyyYYYYYTT
      TTYYYYY..â....gg...yyyyYYYYYTT
      TTYYYYYyyyyyyyggyyyyyyyYYYYYTT
      TTyYYYyyyyyyyyggyyyyyyyyYYYéTT
      TT!!!!!!!!!!!ìggì!!!!!!!!!!TTT
      TTyyyyyyyTTTTyggyéyyyyyyyyTTTT
      TTTTTTTTTTTTTTggTTTTTTTTTTTTTT
      TTTTTTTTTTTTTTggTTTTTTTTTTTTTT
    props: [
      "great_tree 12,1", "grave 7,10", "grave 9,10", "grave 11,10", "grave 18,10", "grave 20,10",
      "grave 7,14", "grave 9,14", "grave 11,14", "grave 18,14", "grave 20,14", "grave 22,14",
      "grave 9,16", "grave 11,16", "grave 18,16", "grave 20,16", "grave 22,16", "grave 9,8",
      "grave 19,8", "grave 11,18", "grave 18,18", "grave 7,8", "grave 11,8", "grave 21,8",
      "grave 9,18", "grave 20,18", "grave 9,6", "grave 19,6", "grave 5,12", "grave 5,14",
      "grave 24,14", "candles 12,7", "candles 17,7", "dead_tree 25,13", "pillar 22,5",
      "broken_pillar 26,7", "shack 23,17"
    ]

  cisterna:
    name: Cisterna Real
    chapter: livro-das-sedes
    text: A cidade inteira pisa em cima disto e não sabe.
    inside: capital
    mood: cave
    biome: cave
    legend: {
      "Ú": ruin_floor pillar, "í": ruin_floor torch, "ú": ruin_floor barrel,
      "ñ": ruin_floor rubble, "ë": brick_wall vines, "Ç": ruin_floor glow_mushroom,
      "é": ruin_floor pebbles, "è": ruin_floor puddle, "ã": ruin_floor mushrooms
    }
    rows: |
      BBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBB
      BBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBB
      BBBBBëBBBBBBBBBBBëBBBBBBBBBBBBBB
      BBBBÇuuuuuuBBBBuuéuuuuuuuuBBBBBB
      BBBBuuuwwwèBBBBuÚuuuuuuuuuBBBBBB
      BBuuuuwwwwwBBBBuéuuuuuuèuuBBBBBB
      BBuuèuwwwwwBBBBuèuuuuuuuuuBBBBBB
      BBñuuèuuuuuBBBBíuãuuuèuuÚuBBBBBB
      BBBBuuuBBBBBBBBBBBBBHBBBBBBBBBBB
      BBBBvvvBBBBBBBëBBBBBHBBBBëBBBBBB
      BBBBvvvBBBBBèuuuuuíuuãíuuuuuuBBB
      BBBBvvvEEEEEE~~~~~ÚuéuÚ~~~~~EEEE
      BBBBvvvBBBBBu~~~~~èwwwu~~~~~uBBB
      BBBBuvvBBBBBu~WWW~uwwwu~WWW~uBBB
      BBBBãuuBBBBBu~WWW~ÚwwwÚ~WWW~uBBB
      BBBBuuuBBBBBè~WWW~uwwwu~WWW~uBBB
      BBíuuuíuBBBBu~WWW~éwwwu~WWW~uBBB
      BBuuuuuuBBBBé~~~~~uuuéu~~~~~uBBB
      BBuuuuuuuuBBuuuuuuÚuuuÚuuuuuèBBB
      BBuuãuèuuuuvvvvuuuuéuuuuuvvvuBBB
      BBuuuuèuuuuvvvvvvèuuuuuuvvvvvuuB
      BBúúuuuñèuuvvvvvuuuuuèuÇuvvvvBBB
      BBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBB
      BBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBB
    props: [
      "crate 10,3", "gear 27,9", "lever 13,10"
    ]

  arquivo:
    name: Arquivo Real
    chapter: livro-das-sedes
    text: É o lugar mais seco da cidade, e tem orgulho disso.
    inside: capital
    mood: indoors
    biome: city
    legend: {
      "î": wood_floor candles, "û": wood_floor crate
    }
    rows: |
      AAAAAAAAAAAAAAAAAAAAA
      AAAAAAAAAAAAAAAAAAAAA
      A___________________A
      A_______îRRRî_______A
      A________RRR________A
      A________RRR________A
      A________RRR________A
      A________RRR________A
      A________RRR________A
      A________RRR________A
      Aû_____ttRRRtt_____ûA
      AAAAA__ttRRRtt__AAAAA
      AAAAA__ttRRRtt__AAAAA
      AAAAAû_ttRRRtt_îAAAAA
      AAAAAAAAAARAAAAAAAAAA
      AAAAAAAAAARAAAAAAAAAA
    props: [
      "bookshelf 1,2", "bookshelf 3,2", "bookshelf 5,2", "bookshelf 14,2", "bookshelf 16,2",
      "bookshelf 18,2", "bookshelf 1,5", "bookshelf 3,5", "bookshelf 6,5", "bookshelf 13,5",
      "bookshelf 16,5", "bookshelf 3,8", "bookshelf 15,8", "window 8,1", "window 12,1",
      "painting 10,1", "counter 12,11", "desk 6,11", "chair 5,11", "sacks 18,10"
    ]

  palacio:
    name: Paço da Sede
    chapter: livro-das-sedes
    text: O trono está coberto de papéis. Ele trabalha na mesinha do lado.
    inside: capital
    mood: indoors
    biome: city
    legend: {
      "ì": marble lamp, "ü": marble sacks
    }
    rows: |
      AAAAAAAAAAAAAAAAAAAAA
      AAAAAAAAAAAAAAAAAAAAA
      AAAAAAAaaüaüaaAAAAAAA
      AAAAAAAaaRRRaaAAAAAAA
      AAAAAaaaaRRRaaaaAAAAA
      AAAAAaaaaRRRaaaaAAAAA
      AAAAAaaaaRRRaaaaAAAAA
      A___AaaìaRRRaìaaAtttA
      A___AaaaaRRRaaaaAtttA
      A___AaaaaRRRaaaaAtttA
      A___aaaaaRRRaaaaatttA
      A___aaaìaRRRaìaaatttA
      A___AaaaaRRRaaaaAtttA
      A___AaaaaRRRaaaaAtttA
      AAAAAaaaaRRRaaaaAAAAA
      AAAAAaaìaRRRaìaaAAAAA
      AAAAAAAAAARAAAAAAAAAA
      AAAAAAAAAARAAAAAAAAAA
    props: [
      "throne 10,2", "desk 12,4", "banner 8,2", "banner 12,2", "window 7,1", "window 12,1",
      "window 18,6", "painting 10,1", "painting 2,6", "planter 5,15", "planter 15,15",
      "planter 5,4", "candles 15,4", "bed 1,7", "cupboard 3,6", "table 17,8", "weapon_rack 19,7",
      "chair 19,13", "bench 5,8", "crate 1,13"
    ]
