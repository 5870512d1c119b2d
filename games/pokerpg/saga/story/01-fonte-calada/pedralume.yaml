maps:
  pedralume:
    name: Pedralume
    chapter: fonte-calada
    text: Uma aldeia em volta de um chafariz, debaixo de uma pedra que brilha.
    world: 5,97
    mood: dawn
    legend:
      "Â": grass ipe_yellow
      "Ã": thicket ipe_pink
      "ó": flowers pot
    rows: |
      TTTTTTTTTTTTTTTTT::T^^^^^^^^^^^^^^^^
      TTTTTTTTTTTTTTTTT::T^^^^^^^^^^^^^^^^
      TTTTTTTTTTTTTTTT.::..^^^^^^^^^^^^^^^
      TT,,,TTTTTTTTTTT.::..Á^^^^^^^^^^^^^T
      T,,,,TTTTTTTPPPPP::PPPPP^^^^^^^TTTTT
      TT,,,TTTTÁ.......::.........ç..TTTTT
      TTT,TTTé..à...à..::....áâ..*....TTTT
      TTT,.òéâ..â......::......*****..ç.TT
      TTT,,,.....é.....::.......*...â.é.ÀT
      TTTÁ........*Â..â::................T
      TTT..é.....***...::.áàà:::...â...à.T
      TTT........ó**..ù::...::.:::.â.....T
      TTTT....:::.é.;ì;;;;;::...àâ..ò...TT
      TTTT...ô:::::;;;;;;;;;;;.......TÃTTT
      TTT.À..á.::::;;;;;;;;;;ú.......TTTTT
      TTT.ò......:::;;;;;;;;;;...éá...TTTT
      TTT........Ù..;;;;;;;;;:::..á...TTTT
      TT.........à..mm;;;;;;...::::...TTTT
      TTTâ.......mèmm;;;;;;.......:::.TTTT
      TTT.ô..m..mmâ....õô.:.....é.....TTTT
      TTTémmmmmmm.+++.+++õ::.......***.TTT
      TTT.mmkkkè..+fffff+à.:.......****TTT
      TTT.òmmkmm..+fffff+..::âò....***.TTT
      TTT...mmm...+fffff+...::à.....õ.TTTT
      TTTT......àT+++++++....::::...á.TTTT
      TTTTTTé.Á.TTTTTTTTTù.À......â...TTTT
      TTTTTTTTTTTTTTTTTTTTTTTTTTTùàâ.TTTTT
      TTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTT
    props: [
      "arena_ring 19,7", "banner 15,4", "bench 14,19", "blue_stall 24,13", "bunting 17,11",
      "clothesline 6,17", "cottage 7,8", "gate 16,2", "great_crystal 29,5", "hay 19,22",
      "hollow_tree 25,20", "hut 26,8", "hut 29,15", "lamp 21,17", "planter 6,12", "pot 27,14",
      "pot 4,20", "scarecrow 15,21", "trough 5,23", "weapon_rack 21,5",
    ]
    objects:
      chafariz:
        decoration: spring_dry
        at: "18,15"
        talk: |
          > A bica ainda está úmida. Lá de dentro vem um quase som, como o de quem vai falar e desiste.
      pichu: {character: pichu, at: "20,17"}
      lairon: {character: lairon, at: "19,5"}
      recruta: {decoration: scarecrow, at: "21,8", label: Recruta, talk: recruta}
      bule: {character: bule, at: "25,15"}
      neco: {character: neco, at: "13,17", when: not neco_veio}
      zefa: {character: zefa, at: "8,20"}
      dito:
        character: dito
        at: "10,21"
        facing: W
        when: quest aguadeiro = encontro or ponte_1
        talk: |
          if ponte_1
            dito: Ela disse que eu torço pano que nem quem pede desculpa. Acho que foi elogio.
          else
            dito: Aquela ali tá coaxando comigo faz meia hora. Chega lá com a gota, pelo amor de Deus.
      quiteria: {character: quiteria, at: "28,23"}
      tico: {character: tico, at: "29,18"}
      teco:
        character: teco
        at: "31,18"
        when: quest gemeos = done
        talk: |
          if tico_sabe
            > Teco levanta uma orelha, depois as duas. Parece que é você.
          else
            teco: Hoje foi "goiaba" que sumiu. Eu aponto. Ele finge que é brincadeira.
      porta: {door: casa-de-orvalina.porta, at: "8,11"}
      toca-do-neco: {door: , at: "27,10", talk: "> A casa do Neco. Tem sete calhas, e todas dão na cama."}
      toca-dos-gemeos: {door: , at: "30,17", talk: "> Dois riscos de altura no batente, sempre empatados."}
      casa-do-zelador: {door: , at: "26,23", talk: "> Há um prego ao lado da porta, com a sombra de uma vassoura."}
      placa: {sign: "PEDRALUME. Habitantes: 31. Embaixo, em outra letra: e 1 Vigia-Mor.", at: "16,7"}
      portao:
        at: "17,3-18,3"
        when: not quest regulamento = done
        trigger: |
          lairon: Alto. Sem licença não passa. Licença é comigo.
          cancel
      norte: {exit: bosque-do-orvalho.sul, at: "17,0-18,0"}
      balanco:
        at: "2,4"
        chest:
        talk: |
          > Atrás da casa de Orvalina, um baú de brinquedos. Tem um sininho de barro, e um nome raspado na tampa: MAROLA.
          set viu_o_nome_marola
          give oranberry 2
      pe-da-pedra: {chest: rarecandy, at: "26,5", hidden: true}
