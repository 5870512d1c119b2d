maps:
  porto-do-frio:
    name: Porto do Cochicho
    chapter: palavras-de-gelo
    text: Aqui se fala baixo. O que se diz alto congela, cai no chão e alguém tem que varrer.
    world: 95,42
    mood: snow
    biome: ice
    legend:
      "b": snow snow_cabin
      "d": gravel snow_cabin
      "j": paving campfire
      "l": paving bench
      "q": snow lamp
      "D": gravel lamp
      "F": ice lamp
      "G": ice nets
      "M": water boat
      "Q": ice barrel
      "0": snow barrel
      "1": ice crate
      "2": snow blue_stall
      "3": ice great_crystal
      "4": ice crystal
      "5": snow_grass crystal
      "6": snow sacks
      "7": snow ice_spike
      "8": ice_wall snow_pine
      "9": water ice_spike
      "α": snow snow_pine
      "β": ice ice_spike
      "γ": snow footprints
      "δ": snow rock
      "ε": gravel pebbles
    rows: |
      JJJJJJJJJJJJJJJJJiiJJJJJJJJJiiii~~~W
      JJJJJJJJJJJJJJJJJiiJJJJJJJiiiiβ~~~~W
      JJnnnJ8J8JJJ8J88JiiJ8JJ88iiiββ~~~~WW
      JJnnnJJJJJ8JJJJn7ii7nnαJJiiii~~~~WWW
      JJJnJ8J8J8JJJnnnniinnnNNiiii~~~~WWWW
      8JJnnJJnnγnnnnnnnggnαNNNiii~~~~~WWWW
      JJJJγδnδnnnnnnnαnggαnNNNiii~~~~WWWWW
      JJnαnnnnnnnnbnnnαggnnnnNii~~~~~WWWWW
      J8nnnnnnnnnnggnnγgεnnnnnii~~~~MWWWWW
      JJnnnnαnnnnnngnnnεgngdnnii~~~~~WWWWW
      JnnnnnnnbnnnngγpppgαgnnnQi~~~~~WWWWW
      JJnnnα0ngnnnnglpppppgnnniFi~~~~WWWWW
      88nnnnnngnnnqpppppppgggggg=======WWW
      JJnnnnnngnngppppjppppggggg=======WWW
      JJnqnnnggggggpppppppnαnii1ii~~~~WWWW
      gggggggggggεgpppppppDnγiiiiii~~MWWWW
      gggggεgggnnnnnnpppggggniiGiii~~~WWWW
      ~~~δnnnnnnnnnnnnnnnggggγiiiiβi~~9WWW
      ~~~δnNNnααγinnαnnnnnggggnnnδii~~~~WW
      ~~~~NNNNi4ii4i6n2nnnnεgggnnnγi~~~~~~
      ~~9~~NNN5i3iiiinnnnnnnggggnnn~i~~~~~
      ~~~~~~~~Nii44innnnnnnnngggnα~~~~~~~~
      WWWWWWWWWWWiinnnnnnnnnγngεn~~~~~~~~9
      WWWWWWWWWWWWWWααnnnnnnnαgg~~~~~9~~~~
      WWWWWWWWWWWWWWWWnαnααnW~gg~~~~~~~9~~
      WWWWWWWWWWWWWWWWWWWWWWW~gg~~~~~~~~~~

  campo-das-vozes:
    name: Campo das Vozes
    chapter: palavras-de-gelo
    text: Ilhas de gelo espetadas de conversa velha. Cada agulha derrete uma vez só.
    world: 95,26
    mood: snow
    biome: ice
    legend:
      "b": ice frozen_ship
      "d": snow cave_mouth
      "j": snow tower
      "l": ice great_crystal
      "q": snow pot
      "D": ice pot
      "F": ice boat
      "G": snow barrel
      "M": snow crate
      "Q": snow torch
      "0": ice ice_spike
      "1": snow snow_pine
      "2": snow footprints
      "3": snow rock
      "4": water ice_spike
    rows: |
      WWWWWWWWWWWWWWWWWWWWWWJJJJJJJJJJJJJJJJJJJJWW
      WWWWWWWWWWWWWWWWWWWWJJJJJJJJJJJJJJJJJJJJJJJW
      WWWWWW~~~~~~~~WWWWWWJJJJJJJJJJJJJJJJJJJJJJJJ
      WWWWW~~~iiii~~~~WWWWW~JJJJJJJJJJJJJJJJJJJWWW
      WWWW4~iii1niii~~WWWW~~iiiiJJnnndnnnniii~WWWW
      WW~iiinnnnnniii~~WWW~innnnn2nQnnnQn1n1i~~WWW
      W~~iinnjnnnNNNiiWWW~iin1nNNNNn2nnnNNNni~~~WW
      ~~~iinnnnnnNNNn~WWW~~i0nNNNNNnnnnNNNN~ii~~WW
      W~~~innnn3nNNNi~~WW~4~~iiNNNNnn2nnNNNii~~WWW
      W~~~innnnn3nNii~~~~~~~~~~~iiiiiiiiii~~~WWWWW
      WWW~~iiiiiiiiiii~~~~~ii0iiiiiii0ii~~~~WWWWWW
      WWWWW~~~ii0iiiiii~~in2niiiii~~~~~4~~~WWWWWWW
      WWWWWW~~ii~4~Wiiiinn1nn2niiii~~~~~~WWWWWWWWW
      WWWWWWWWiiWWWWiiinnni0iiiinnni~~WW~~~~~~WWWW
      WWW~~~~~ii~~WWiinnniiiliiiinnni~~~~iiiii~~WW
      WW~~~~4iiii~~~iiNNiiiiiiiinnn1i~~iinniiii~~~
      W~~iiiiiinni~~iiNNNiiiiiiinnni~iinnnnnnii~~~
      W~~ii12qNNNNi~~iiNNniiiiinn2niiinninnnnni4~~
      W~~iiqqnNNNNi0~~iNnn2nnnnn3iiiiiGiiibiiinn~~
      WW~iqnnn1NNNiii~~i02niiiiiiiiiiiiiiiiiiiini~
      WW~innnnn123niii~~~~~iii0iiiW~iiniiiiiiiMi0W
      W~~nqnnnnnnn1nii~~~~~ii~~~~WWWiinnniiinniiiW
      W~~innnnnn2nnii~4~~iiiii~~~~~Wiiin21nnnnii~W
      W~~iiDinnnnniii~~~iiiiniiii~~~W~i0Fiiiiii~~W
      WW~4iiiiii0iiiiiiin1nnnnNi0ii~~~~~~~iii~~~~W
      WWW~~~~iii~~~iiiinnnnnnNNNNNn~~~W~~~4~w~~~WW
      WWWWW~~~~~~~WW~iinnnnnnNNNNNni~~WWWWWWwWWWWW
      WWWWWWW~~~WWWW~iinnnnnnNNNNN00~~WWWWWWwwWWWW
      WWWWWWWWWWWWWW~~0innnnn1nNiiii~WWWWWWWWwwnnW
      WWWWWWWWWWWWWWW~~iiiiiiiiii0iWWWWWWWWWWWnnnW
      WWWWWWWWWWWWWWWW~~~iiii~~~~WWWWWWWWWWWWWWnWW
      WWWWWWWWWWWWWWWWWWW~~ii~~~WWWWWWWWWWWWWWWWWW

  bom-regresso:
    name: O Bom Regresso
    chapter: palavras-de-gelo
    text: Veio buscar gelo pra matar a sede da capital. Achou.
    inside: campo-das-vozes
    mood: indoors
    biome: ice
    legend:
      "b": wood_floor bed
      "d": wood_floor hearth
      "j": house_wall window
      "l": house_wall painting
      "q": wood_floor pillar
      "D": wood_floor barrel
      "F": wood_floor crate
      "G": wood_floor pot
      "M": wood_floor nets
      "Q": wood_floor ice_spike
      "0": ice ice_spike
      "1": wood_floor candles
      "2": wood_floor sacks
      "3": wood_floor table
    rows: |
      xxXXXXXXXXXXXXXXXxxxxxxx
      xXXlXXXXXXjXXXjXXXXxxxxx
      XX_____XDD_____FFXXXXxxx
      X_____dXD____M_____XXXxx
      Xb_____X_________Q_iXXXx
      X______X_______iiiiiiXXX
      X_RRRR______q__iiiiiiiXX
      X_RRRR_________iiiiiiiXX
      X1RRRR_________iiiiiiXXx
      X______X______3_0ii0XXxx
      XXGG___XF_________XXXxxx
      xXX_GGGX2_____DDXXXxxxxx
      xxXXXXXXXXX_XXXXXxxxxxxx
      xxxxxxxxxxxxxxxxxxxxxxxx

  geleira:
    name: A Fonte Parada
    chapter: palavras-de-gelo
    text: Um jorro inteiro, congelado no meio do pulo.
    world: 97,10
    mood: glow
    biome: ice
    legend:
      "b": ice great_crystal
      "d": snow great_crystal
      "j": ice pillar
      "l": ice candles
      "q": snow ice_spike
      "D": ice ice_spike
      "F": snow footprints
    rows: |
      CCCCCCCCCCCCCCCCCCCCCCCCCCCCCCC
      CCCCCCCCCCJJJJJJJJJJJJCCCCCCCCC
      CCCCCCCCJJJJJJJJJJJJJJJJCCCCCCC
      CCCCCCJJJJJiiiiiDDiiiJJJCCCJJJC
      CCCCCCJJJiiibiuuuiibiiiJCCJJJJJ
      CCCCCCJiiSSSiuuuuuDSSSiJCCJJnJJ
      CCCCCCJiiSSSDuuuuuiSSSiJCCJnnnJ
      CCCCCCJiiSSSiuuuuuiSSSiJCCJJnJJ
      CCCCCCJJJiiiijuuujiiiiiJCCCJiJC
      CCCCCCCCJJJiiiiiiiiDiJJJCCCJiJC
      CCCCCCCCCCJJJJJiJJJJJJCCCCCJiJC
      CCCCCCCCCCCCCCJiJCCCCCCJJJJJiJC
      CCCJJJJJCCCJJJJiJJJJJJJJJJJJiJC
      CCJJJJJJJJJJJJJiJJJJJJJJqqqJiJC
      CCJJiiiJJJJJiiiiDiiJJNNNNNniiJC
      CJJiWiliiiJiiiiiiiDJnNNNNNnnnJC
      CJJWWWiiiiiiiiiiiiiiiiiiNNnFnJC
      CJDDWiiiiiiiiJiiiiiiiiiinnnnnJC
      CJiiliiiiiiJJJJJJJJJnnniiidnJJC
      CJJiiiiiiiJJJJJJJJJJJJiiiinJJCC
      CCJJJiiiiiiiJJJJJJJJiiiiiJJJCCC
      CCCCJJJiiiiNNNNnnqJiiiiiJJCCCCC
      CCCCCCJJJJNNNNNinniiiiJJJCCCCCC
      CCCCCCCCCJJNNNNiiniiiJJCCCCCCCC
      CCCCCCCCCCJnFniiinnqJJCCCCCCCCC
      CCCCCCCCCCJnFnFiinFJJCCCCCCCCCC
      CCCCCCCCCCJJJJJiiJJJCCCCCCCCCCC
      CCCCCCCCCCCCCCJiiJCCCCCCCCCCCCC
