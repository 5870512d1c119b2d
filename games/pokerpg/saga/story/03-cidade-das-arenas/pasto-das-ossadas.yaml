maps:
  pasto-das-ossadas:
    name: Pasto das Ossadas
    chapter: cidade-das-arenas
    text: Ninguém recolheu o gado. Ninguém teve para onde.
    world: 24,58
    mood: heat
    biome: meadow
    legend:
      "Â": dry_tall_grass ipe_yellow
    rows: |
      TTTTTTTTTTTTTTTTTTTTTTTTTTTTTT::TTTTTTTT
      TTTTTTTTTTTTTTTTTTTTTTTTTTTTTT::TTTTTTTT
      TTTTTTTTTTTTTTTTTTTTTTTTTTTTTT::TTTTTTTT
      TTTTTTTTTTTTTTTTTTTTTTTTTTyyyy::yyyTTTTT
      TTTTTyòöyéTTTTTTTTTTTyyyYYYÂyy::yyyyTTTT
      TTTTyyyyyyyTyyyyyTTTyyyYYYYYyy::yyyyTTTT
      TTTTyyyyyyy+yyyyyyyyyyyYYYYYy:::y+++TTTT
      TTTyyyyyyyy+Åyyyyyyöyyyyyyyy::::yyyyTTTT
      TTTyyyyyyyy+yyyyyykkkyyéyyö::::éyyyéTTTT
      TTyyyyyyyyy+yyyyyykkkkkêyy::::yyyyyTTTTT
      TTyéyyöyyyyyyyyökêkmmkkkk::::YyYYyTTTTTT
      TTT++++y++++YYYkkkkmmmmkk:::YYYYYYyTTTTT
      TTTTTTTyyÄyYYYYkêkêmmkkk:::YYYYYYYéTTTTT
      TTTTTTTTyöyYYYYYkkkkkêkk:::YYYYYYyyTTTTT
      T^TTTTTTyyyyYYYYYöyêkyyy::yyYYYyyyTTTTTT
      ^^^^yÄyyéyyyyYYYyyyy::::::yyyyyyyTTTTTTT
      ^^yyéyyyyyyÅyyyy::::::::::yyyyéyöyyTTTTT
      ^^yyyyyyyyyyyy::::::::yyyyyyyyyyyyyyyT^^
      ^^yyyyÄyyyyy:::::++++yYyyyyykkkyyyyyyy^^
      ^^yÅyyyöyyy:::::yyyYYYYYÅyykkkkkkkyyyyy^
      ^^^yyyyyyy::::yyyéYYYYYYyyykkkkkkkkyyy^^
      ^^^^^yyöyy:::yyyyyYTTTTYyyykkkkkkkkyy^^^
      ^^^^^TTTyy::yyyyyöyTTTTTÅyyykkkyyTT^^^^^
      ^^^^^^^^^^HH^òyyyy^^^^^^^^^yyyy^^^^^^^^^
      ^^^^^^^^^^HH^^^^^^^^^^^^^^^^^^^^^^^^^^^^
      ^^^^^^^^^^HH^^^^^^^^^^^^^^^^^^^^^^^^^^^^
      ^^^^^^^^^^::^^^^^^^^^^^^^^^^^^^^^^^^^^^^
      ^^^^^^^^^^::^^^^^^^^^^^^^^^^^^^^^^^^^^^^
    props: [
      "barn 5,5", "bones 15,9", "bones 22,11", "bones 22,8", "bones 29,16", "bones 31,22",
      "cactus 22,3", "cactus 26,16", "cactus 34,7", "cactus 9,14", "cart 32,4", "hay 10,8",
      "hay 4,9", "pebbles 23,12", "pebbles 29,22", "pebbles 32,20", "snare 14,20", "snare 16,21",
      "termite_mound 13,8", "termite_mound 15,8", "termite_mound 27,18", "termite_mound 28,21",
      "termite_mound 29,23", "termite_mound 32,19", "termite_mound 33,21", "trough 19,9",
      "windmill 16,4",
    ]
    objects:
      sul: {exit: passo-dos-lacos.norte, at: "10,27-11,27"}
      norte: {exit: vila-tostao.sul, at: "30,0-31,0"}
      bento:
        character: bento
        at: "15,20"
        when: not ponte_3, not tampinha_lacado
      tampinha: {character: tampinha, at: "30,20", when: "not ponte_3, not tampinha_lacado"}
      rebanho:
        decoration: grave
        at: "20,13"
        label: Ossadas
        talk: |
          > Dezenas de reses, nenhuma caída de lado. Deitaram com as pernas dobradas, em ordem, todas de frente para o leste.
          > Bicho doente procura sombra. Estas parecem estar num velório.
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
