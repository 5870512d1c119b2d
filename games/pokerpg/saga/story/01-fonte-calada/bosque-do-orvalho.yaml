maps:
  bosque-do-orvalho:
    name: Bosque do Orvalho
    chapter: fonte-calada
    text: Aqui pinga até em dia de sol. Hoje, não.
    world: 5,87
    mood: forest
    biome: forest
    legend:
      "é": grass pebbles
    rows: |
      TTTTTTTTTTTTTTTTTTTTTTTT::TTTTTTTTTTTT
      TTTTTTTTTTTTTTTTTTTTTTTT::TTTTTTTTTTTT
      TTTTTTTTTTTTTTTTTTTTTTT,::TTTTTTTTTTTT
      TTTTTTT,äTTã,TTTTTTTÁ,,é::,,,òTTTTTTTT
      TTTTTõ,ää,ä,,,,,,TT,,:::::.,,ã,TTTTTTT
      TTTTT,ä,Ù,,,,,,ää:::::::::éàãääTTTTTTT
      TTTTT,,,,,"""""":::::::..â..,ã,TTTTTTT
      TTTTT,,,"""""""":::,,,,.,,,ä,TTTTTTTTT
      TTTTTT,,"""""""",,,TT,,,TTTTTTTTTTTTTT
      TTTTTTôù,"""""""ä,TTTTTTTTTTTTTTTTTTTT
      TTTTTTT,,,,"""",,,,,TTTTTTTTTTTTTT**TT
      TTTTTTTT,ä,,ù,,,äã,,,,,,,ã,,TTTT***Ã*T
      TTTTTTTTTTTT,,::,,...,,,"""""TTT*****T
      TTTTTTTTTTT,,,:::.â.....""""",TTT,**TT
      TTTTTTTTTTT,,,:::........"""",TTT,**TT
      TTTTTTTTTT,Á,ã,:::.Ç....."".,,TTTäTTTT
      TTTTTTT,ãä,,,ä,:::à.....à.,,Á,,,,äTTTT
      TTTTmmm,,ù,,,,,,::........à..TTTTTTTTT
      TT,mmmmm,,,,ô,ô,::.áà...â...TTTTTTTTTT
      TTùrmmmrrrr,TTã,::...â....,,TTTTTTTTTT
      T,rrr~rrrrr,,TT,::,...,,,,,T,,TTTTTTTT
      T,r~~~~~rrr,Á,""""""ä,,,Á,,,Á,,,,,,,TT
      TÁr~~~~~rrr,""""""""",TT,,,ä""",,Ù,,,T
      Tòã~~~~~rrr,,""""""TTTTT,,ä""""",,,ù,T
      T,,rrrrrrrä,Á,,,,::ã,Á,ääò,"""""",,ò,T
      TTTTTT,,,,ããT,,Á,::.,,,,,,""""""",,,TT
      TTTTTTTÁ,äTT,,,âá:::.á,,,ô,""""",ä,TTT
      TTTTTTTTTTTTã,,..:::.â,Á,TT,,,,,,,äTTT
      TTTTTTTTTTTTä,ä...::.,,äTTTT,ä,TTTTTTT
      TTTTTTTTTTTTTT,,,,::,,,TTTTTTTTTTTTTTT
      TTTTTTTTTTTTTTTT,,::,,TTTTTTTTTTTTTTTT
      TTTTTTTTTTTTTTTTTT::TTTTTTTTTTTTTTTTTT
    props: [
      "cart 21,7", "glow_mushroom 25,14", "great_tree 20,11", "lily_pads 4,22", "lily_pads 6,23",
      "rock 20,27", "stump 26,6",
    ]
    objects:
      sul: {exit: pedralume.norte, at: "18,31-19,31"}
      norte: {exit: estrada-velha.sul, at: "24,0-25,0"}
      aviso: {trigger: , at: "16,29-21,29", talk: aviso-do-mato}
      jatoba: {character: jatoba, at: "22,17"}
      caruncho: {character: caruncho, at: "33,23", when: not caruncho_veio}
      teco: {character: teco, at: "5,18", when: quest gemeos = active}
      fuligem: {character: fuligem, at: "23,6"}
      bando-da-trilha: {enemy: "wild -3, wild -3", at: "15,13"}
      bando-do-tronco: {enemy: "wild -1, wild -2", at: "9,6"}
      oco: {chest: "potion 2, antidote, money 150", at: "6,7"}
      espinheiro: {decoration: berry_bush, at: "31,16", label: Espinheiro, when: not espinheiro_aberto, talk: espinheiro}
      jardim: {chest: "meadowplate, wildhoney", at: "34,13"}
      nome:
        at: "31,26"
        hidden: true
        chest:
        talk: |
          > Enroscado numa raiz, um nome. Você o diz em voz alta: "Juvenal". No mato, alguma coisa levanta a cabeça.
          add nomes_achados
          quest nomes-no-mato juntar
