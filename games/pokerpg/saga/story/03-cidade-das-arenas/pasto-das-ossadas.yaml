maps:
  pasto-das-ossadas:
    name: Pasto das Ossadas
    chapter: cidade-das-arenas
    text: Ninguém recolheu o gado. Ninguém teve para onde.
    world: 21,58
    mood: heat
    biome: meadow
    legend:
      "Â": dry_tall_grass ipe_yellow
    rows: |
      TTTTTTTTTTTTTTTTTTTTTTTTTTTTTT::TTTTTTTT
      TTTTTTTTTTTTTTTTTTTTTTTTTTTTTT::TTTTTTTT
      TTTTTTTTTTTTTTTTTTTTTTTTTTTTTT::TTTTTTTT
      TTTTTTTTTTTTTTTTTTTTTTTTTTyyyy::yyyTTTTT
      TTTTTyyyyyTTTTTTTTTTTÅyyYYYÂyy::yyyyTTTT
      TTTTyyyyyyyTyyyyyTTTyyyYYYYYéy::yyyyTTTT
      TTTTyyyyyyy+yyyyyyyyyyyYYYYYé:::y+++TTTT
      TTTyyyyyyyy+yyyyyyyyyyyyyyyy::::öyyyTTTT
      TTTyyyyyyyy+yyyyyykkkyyyyyy::::yyyyyTTTT
      TTyyyyyyyyy+yyyyyykkkkkêyy::::yyyyyTTTTT
      TTyyyyyyyyyyyyyykêkmmkkkk::::YyYYyTTTTTT
      TTT++++y++++YYYkkkkmmmmkk:::YYYYYYyTTTTT
      TTTTÄyöyyyöYYYYkêkêmmkkk:::YYYYYYYyTTTTT
      TTTTyyyyyyyYYYYYkêkkkêkk:::YYYYYYyyTTTTT
      T^TTöyyyÄyyyYYYYYyyêkyyy::yyYYYyyyTTTTTT
      ^^^^yyyyyyyyyYYYöyyy::::::yyyyyyyTTTTTTT
      ^^yöéyyyyyyyyyyy::::::::::yyyyyÅyyyTTTTT
      ^^yyéyyyyyyyéy::::::::yyyyyyyyyyyyyyyT^^
      ^^yyyyÄyyyyy:::::++++yYéyyyykkkyéyyyyy^^
      ^^öyyyyyyyy:::::yyyYYYYYyyykêkkkkkyyyyy^
      ^^^yyyyyyy::::yyyyYYYYYYyyykkkkkkkêyyy^^
      ^^^^^öyyyy:::yyyyyYYYYYYyyykkkkkkkkyy^^^
      ^^^^^TTÅyy::yyyyyyyÄyYYÄyyyykkkyyyT^^^^^
      ^^^^^^^^^^HH^yyyyö^^^^^^^^^yyyy^^^^^^^^^
      ^^^^^^^^^^HH^^^^^^^^^^^^^^^^^^^^^^^^^^^^
      ^^^^^^^^^^HH^^^^^^^^^^^^^^^^^^^^^^^^^^^^
      ^^^^^^^^^^::^^^^^^^^^^^^^^^^^^^^^^^^^^^^
      ^^^^^^^^^^::^^^^^^^^^^^^^^^^^^^^^^^^^^^^
    props: [
      "barn 5,5", "bones 15,9", "bones 21,6", "bones 22,11", "bones 22,8", "bones 7,4",
      "bones 8,15", "cactus 19,6", "cactus 2,8", "cactus 25,7", "cactus 26,16", "cactus 34,7",
      "cart 32,4", "hay 10,8", "hay 4,9", "pebbles 21,10", "pebbles 23,12", "snare 14,20",
      "snare 16,21", "termite_mound 15,6", "termite_mound 2,16", "termite_mound 22,6",
      "termite_mound 27,18", "termite_mound 28,21", "termite_mound 29,15", "termite_mound 32,19",
      "termite_mound 33,14", "termite_mound 33,21", "termite_mound 9,21", "trough 19,9",
      "windmill 16,4",
    ]
    objects:
      sul: {exit: passo-dos-lacos.norte, at: "10,27-11,27"}
      norte: {exit: vila-tostao.sul, at: "30,0-31,0"}
      bento:
        character: bento
        at: "15,20"
        when: not ponte_3, not tampinha_lacado, chapter <= 4
      tampinha: {character: tampinha, at: "30,20", when: "not ponte_3, not tampinha_lacado"}
      rebanho:
        decoration: grave
        at: "20,13"
        label: Ossadas
        talk: |
          > Dezenas de Tauros e Miltank, nenhum caído de lado. Deitaram com as pernas dobradas, em ordem, todos de frente para o leste.
          > Bicho doente procura sombra. Estes parecem estar num velório.
      moinho: {door: , at: "17,8", talk: "> O moinho ainda gira. Lá dentro, a mó rói a si mesma."}
      curral: {door: , at: "7,8", talk: "> Na porta, a giz: FUI ACHAR SERVIÇO, DALVA. FICA COM A SALOMÉ. VOLTO NAS ÁGUAS."}
      moleques:
        enemy:
        at: "27,10"
        look: rattata
        label: Turma do arame
        when: not quest arenas = done
        talk: |
          > Três crianças pulam do capim com um laço só. "Bicho sem dono! É meu!" "Eu vi primeiro!"
          fight rattata -2, spearow -2, sandshrew -2
          > A menor recolhe o Rattata no colo e pede desculpa. A ele, não a você.
      bando: {enemy: "wild, wild -1", at: "12,10"}
      paiol: {chest: "superpotion 2, money 300", at: "4,7"}
      nome:
        at: "35,18"
        hidden: true
        chest:
        talk: |
          > Um nome vem rolando com o vento e para no seu pé, sem nenhuma urgência: "Tião Sem-Pressa".
          add nomes_achados
          quest nomes-no-mato juntar
