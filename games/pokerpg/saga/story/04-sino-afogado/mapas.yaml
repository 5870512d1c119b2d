# The ground of each place. Who and what stands on it is in the file named after the place.
maps:
  beira-do-lago:
    name: Beira do Lago
    chapter: sino-afogado
    text: A estrada velha entra na água como se nada tivesse acontecido.
    world: 36,55
    mood: mist
    biome: lake
    legend: {
      "Á": grass tree, "Í": grass palm, "Ä": water dead_tree, "Û": mud broken_pillar,
      "ä": forest_floor fern, "è": mud puddle, "é": mud pebbles, "à": grass blue_flowers,
      "â": grass white_flowers, "ã": forest_floor mushrooms, "ò": grass rock
    }
    rows: |
      TTTTTTTTTTTTTTTTTTTT~~~~~~~~~~~~~~~~~~~~
      TTTTTTTTTTTTTTTTTTTT~~~~~~~~~~~~~~~~~~~~
      TTT,,ä,ãggg..â..mmrrmmw~~~~~~WWWWWWWWW~~
      TT,,,,,gggggââ.mmmrrrrw~~~~~~WWWWWWWWW~~
      TT,,,ggggggggg.èérrrrrw~~~~~~~WWWWWWWW~~
      TT,,,ggggggggg.mmrrrrrw~~~~~~~~WWWW~~~~~
      TT,,,ggggggggg.mmmmwwwww~~~Ä~~~~~~~~~~~~
      TT....ggg::gg.ÁmméÛm;;;;;~~~~~~~~~~~~~~~
      TT.ò.à...::à...mm;;;;;;;;w~~~~~~~~~~~w~~
      TT.""""".::....;;;;;;;wwwww~~~Ä~~~~Eww~~
      TT"""""".::...;;;;;émmmwwwww~~~~~~wEww~~
      TT.""""".::..;;;;méÛmmmmwwwwwrrrwwmEmm~~
      TT.â.....::â;;;;..mmmmwmmmwrrrrrrmmEmm~~
      ;;;;;;;;;;;;;;;...mméwwwémmrrrrrrrrEmmTT
      ;;;;;;;;;;;;;;â..ÍmémwwwmmmrrrrrrrmEémTT
      TTT....::..::::à...èèmèmmmmmmmmmmmmEEEET
      TT.,,,,:....::::â...mmmmmm.mémmmmmmmmmTT
      TT,,,,,:,ò.â.:::::.......Í..mmmmmmmmm.TT
      TT,,,,,:,,,...:::::::::::.""""mmmmmm..TT
      TT,,,,,:,,,,,..â::::::::::"""""""".Á.âTT
      TTä,,,,:,,,,ä,."""""...::::""""""â..à.TT
      TT,,,****,,,ä,"""""""...::::::::::::::::
      TT,,*****,,,ä""""""""....:::::::::::::::
      TT,,ã***,,ã,,,"""""""Á.â.....à......à.TT
      TT,,,,ä,,,ä,,,.""""""..âTTTTTTTTTTTTT.TT
      TT,,TTTT,,,ä,,.......T,ä,ä,ä,,,,,,TTTTTT
      TTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTT
      TTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTT
    props: [
      "tent 5,3", "forge 10,3", "anvil 12,5", "crate 5,6", "barrel 4,6", "banner 12,7",
      "weapon_rack 8,3", "ipe_pink 3,19", "clothesline 9,20", "nest 8,23", "nest 5,24",
      "tree 2,15", "tree 12,23", "palm 32,16", "sunken_roof 32,4", "sunken_roof 26,2",
      "boat 26,11", "broken_pillar 21,6", "pillar 22,9", "gear 36,16", "log 12,19",
      "lily_pads 25,4", "lily_pads 29,8", "lily_pads 33,9", "lily_pads 24,2", "lily_pads 36,7",
      "fern 13,10", "fern 18,17", "fern 23,22", "fern 7,8", "fern 2,11", "footprints 23,11",
      "footprints 28,17", "footprints 25,13", "footprints 20,2", "footprints 21,11", "bush 3,4"
    ]

  palafitas:
    name: Riba-Sinos
    chapter: sino-afogado
    text: Cada casa foi fincada bem em cima da antiga.
    world: 49,61
    mood: dusk
    biome: lake
    legend: {
      "ì": wood_floor lamp, "ú": wood_floor barrel, "ó": wood_floor pot, "Í": grass palm,
      "é": sand pebbles, "á": grass red_flowers, "â": grass white_flowers
    }
    rows: |
      WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW
      WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW
      WWWWWWWWWWWWWW~~~~~~~~WWW~~~WWWWWWWWWWWW
      WWWWWWWWWWWWWW~~~~~II~~~~~~~WWWWWWWWWWWW
      WWWWWWWWWWWWWW~~~~~II~~~~~~~WWWWWWWWWWWW
      ~WWWWWWWWWWWWW~~~~~II~~~~~~~WWWWWWWWWWW~
      ~~~~~~~~~~W~~~~~~~~II~~~~~~~~WWWWWWWWWW~
      ~~~~~~~~~~~~~~~~~~~II~~~~~~~~~~~~WWWW~~~
      ~~~~~~~~~======================~~~~~~~~~
      ~~~~~~~~~~~~~~___~~II~~~~~~~~~~~~___ú~~~
      ~~~~~___~~~~~~ó__~~II~~~~~~~~~~~~____~~~
      ~~~~~___~~~~~~~~~~~II~~~~~~~~~~~~~I~~~~~
      ~~~~~~I~~~~~~~~~~~~II~~~~~~~~~~~~~I~~~~~
      ~~~~~~I~~~~~~~~~~~~II~~~~~~~~~~~~~I~~~~~
      ~~~~~~I~~~~~~~~~ì______ì~~~~~~~~~~I~~~~~
      ~~~~~~==========________===========~~~~~
      ~~~~~~~~~~~~~~~~________~~~~___~~~~~~~~~
      Twrrrrrw~~~~~~~~ó______ú~~~~___~~~~~~~~~
      Twrrrrrrww~~~~~~~~~II~~~~~~~~~~rrrrrrr~~
      Twrrsééssssw~~~~~~~II~~~~wwwwwwrrrrrrrw~
      TT.......séssswwwwwIIwwwwwwwwwwwrrrrrwwT
      :::â...á..ásssssswsIIséssssésés.......TT
      :::::::::::áéésssssII:::::::::::::::::::
      T:::::::::::::::::::::::::::::::::::::::
      TTá.Í.á..:::::::::::::....â..â......á.TT
      TTáâTTTTâ....â..Í....TTTT.ffffff..Í...TT
      TTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTT
      TTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTT
    props: [
      "stilt_house 8,11", "stilt_house 12,11", "stilt_house 24,11", "stilt_house 29,11",
      "stilt_house 9,4", "stilt_house 14,4", "stilt_house 27,4", "sunken_roof 2,6",
      "sunken_roof 23,3", "sunken_roof 23,10", "sunken_roof 9,17", "sunken_roof 35,4",
      "sunken_roof 4,2", "sunken_roof 12,1", "sunken_roof 36,13", "sunken_roof 1,12", "boat 21,3",
      "boat 17,19", "boat 31,17", "boat 7,9", "nets 14,20", "nets 25,20", "lamp 18,21",
      "bunting 18,13", "clothesline 10,24", "campfire 22,25", "bench 23,25", "sacks 30,17",
      "candles 5,10", "lily_pads 31,9", "lily_pads 25,17", "lily_pads 37,16", "lily_pads 6,7",
      "lily_pads 21,19", "lily_pads 14,18", "lily_pads 13,18", "lily_pads 8,8", "lily_pads 15,16",
      "lily_pads 8,17", "lily_pads 7,6", "lily_pads 8,16", "lily_pads 1,7", "lily_pads 23,18",
      "lily_pads 3,11", "lily_pads 10,10", "lily_pads 24,19", "lily_pads 21,9", "lily_pads 1,6",
      "lily_pads 35,8", "fern 5,20"
    ]

  casa-do-sineiro:
    name: Casa de Olegário
    chapter: sino-afogado
    text: Cheiro de couro. A janela que dá pro lago foi pregada.
    inside: palafitas
    mood: indoors
    legend: {
      "û": wood_floor crate, "ü": wood_floor sacks
    }
    rows: |
      XXXXXXXXXXXXX
      XXXXXXXXXXXXX
      X________X__X
      X________X__X
      X___________X
      X___________X
      Xû__________X
      XXX_______ûûX
      XXXü____ûüûûX
      XXXXXX_XXXXXX
    props: [
      "bed 11,2", "hearth 1,1", "cupboard 4,1", "window 6,1", "table 3,5", "chair 2,5",
      "chair 5,5", "rug 5,6", "desk 7,3", "barrel 8,2", "candles 10,2"
    ]

  sinos:
    name: Sinos
    chapter: sino-afogado
    text: A rua de cima voltou à tona. O resto continua lá embaixo.
    world: 46,48
    mood: night
    biome: ruins
    legend: {
      "Ä": mud dead_tree, "ì": mud lamp, "î": ruin_floor candles, "ñ": mud rubble,
      "ë": ruin_wall vines, "è": mud puddle, "é": mud pebbles, "ù": mud stump
    }
    rows: |
      WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW
      WWWWWWWWWWWWWWWWWWWWWWwwwwWWWWWWWWWWWWWW
      WWWWWWWWWWW~~~WWWWwwwwwwwwwwww~WWWWWWWWW
      WWW~~~~~~~~~mèmméwwwwwwwwwwwwwr~~WW~~WWW
      WWW~~~~~~~rrrmmmmmémwwwwwwrrrrrr~~~~~~WW
      WWW~~~~~~rrrrrmmmmmmmmmèmmrrrrrrr~~~~WWW
      WWW~~~~~rrrrémmmmuuuuuummmmrrrrrmm~~~WWW
      WWW~~~~mmmrmmémÄuuîuuuîuuÄmmèrrmmmm~~WWW
      WWW~~~wUUUUëUmmmuîuuuuuîumèUUUUUUwm~~WWW
      WW~~~~wUtttttUmuuuuuuuuuuumU_____Ué~~WWW
      WW~~~wmUtttttUmuuuuuuuuuuuuU_____Um~~~WW
      WW~~~wmUtttttUmèuuuuuuuuuumU_____Um~~wWW
      WWW~wwmUtttttUñèmuu;;ummmèñU_____Umw~wWW
      WWWWwmmUëUtUUUmmmèì;;mméémmUëU_UëUèwwwWW
      WWWwww;;;;;;;;;;;;;;;;;;;;;;;;;;;;;wwwWW
      WWwwww;;;;;;;;;;;;;;;;;;;;;;;;;;;;;wwwWW
      WWwwwwwmmmmmmmmmmmè;;mmmmèmmémmmmwwwwwwW
      WWwwwwwwmmmUUuuUUèè;;ìmUUUUmmmméméwwwwwW
      WwwwwwwwwùmUuuuuUmm;;èèUwwwmmmmmmwwwwwWW
      WWwwwwwrrrrUuuuuUmm;;mmUwwwwÄmmùwwwwwwWW
      WWwwwrrrrrrUuuuuumm;;mmmwwwémrrwwwwwwWWW
      WWWwrrrrrrrUëUUUUèm;;mmñmméwrrrrrrww~WWW
      WWW~~rrrrrrrwmmmmmm;;mmmmmrrrrrrrrw~~WWW
      WW~~~~~~~rwwwwèmñmm;;mmèmwwrrrrrr~~~~~WW
      WW~~~~~~~~~~~~~mmmmIImmwwwwwwwww~~~~~WWW
      WWW~~~~~~~~~~~~~~mmIIwwwwwwwww~~~~~~~WWW
      WWWWW~~~~~~~~~~~~~~IIwwwwwww~~~~~~~~~WWW
      WWWWWWWWWWWWWW~~WWWIIWWWWWWWWWWW~WWWWWWW
      WWWWWWWWWWWWWWWWWWWIIWWWWWWWWWWWWWWWWWWW
      WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW
    props: [
      "bell_tower 19,3", "trough 8,11", "dead_tree 5,15", "sunken_roof 3,25", "sunken_roof 10,26",
      "sunken_roof 27,26", "sunken_roof 34,24", "sunken_roof 2,3", "sunken_roof 35,3",
      "sunken_roof 1,9", "sunken_roof 32,27", "boat 21,27", "well 23,11", "bench 16,11",
      "bunting 16,9", "bunting 22,9", "candles 18,22", "candles 21,22", "table 11,10",
      "chair 12,11", "pot 12,9", "bed 32,9", "cupboard 28,8", "rubble 15,18", "rubble 24,18",
      "cart 8,16", "barrel 12,18", "lily_pads 35,12", "lily_pads 35,26", "lily_pads 25,19",
      "lily_pads 33,20", "lily_pads 22,26", "lily_pads 27,21", "lily_pads 33,25",
      "lily_pads 3,23", "lily_pads 24,24", "lily_pads 10,3", "lily_pads 31,25", "lily_pads 14,26",
      "lily_pads 37,14", "lily_pads 11,2", "lily_pads 36,23", "lily_pads 35,14",
      "lily_pads 34,22", "lily_pads 12,25"
    ]

  campanario:
    name: Campanário de Sinos
    chapter: sino-afogado
    text: A marca da água passa por cima da porta.
    inside: sinos
    mood: cave
    biome: ruins
    legend: {
      "Ú": ruin_floor pillar, "Û": ruin_floor broken_pillar, "î": ruin_floor candles,
      "ñ": ruin_floor rubble, "ë": ruin_wall vines, "Ç": ruin_wall glow_mushroom,
      "é": ruin_floor pebbles, "è": ruin_floor puddle
    }
    rows: |
      UUUUUUUUUUUUUUUUUUUUU
      UUUUUUUUUUUUUUUUUUUUU
      UUUUUUUUUUUUUUUUUUUUU
      UUUUUUÇuwwwuuuuuUUUUU
      UUUUUUuwwwwwwwuÛuUUUU
      UUUUuÛwwwwwwwwwwuuuuU
      UUUvvuwwwwwwwwwwuUUUU
      UUuvvvwwwwwwwwwvvUUUU
      UUuvvvvwwwwwwwwvvUUUU
      UUUvvvvwwwwuuuuvvvUUU
      UUUUUUuuuuèuuuèuvUUUU
      UUUUUUUUuuuééÚuUUUUUU
      UUUUUUUUUHHHUUUUUUUUU
      UUUUUUUUUHHHUUUUUUUUU
      UUUUëUëUUHHHUUëUUUUUU
      UUU_____îuuuîuuuéñUUU
      UUU_____uuuuuuèuuuUUU
      UUu_____éuuuuuuuuuuUU
      UUuuuuuuéuééuuéuuuuUU
      UUuuuuuuuuuuuuwwwuuUU
      UUñuuuuuÚuuuÚwwwwwuUU
      UUUèuuuuuuuuuwwwwwUUU
      UUUUUUUUUUuUUUUUUUUUU
      UUUUUUUUUUuUUUUUUUUUU
    props: [
      "pillar 7,10", "candles 3,15", "candles 7,4", "candles 13,4", "bench 14,17", "bench 4,20",
      "glow_mushroom 18,16", "lily_pads 9,5", "lily_pads 9,9", "lily_pads 13,8", "lily_pads 12,6"
    ]
