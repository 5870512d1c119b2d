maps:
  ruinas-da-fonte:
    name: Ruínas da Fonte
    chapter: fonte-calada
    text: Um templo sem teto, construído em volta de um som que acabou.
    world: 5,65
    mood: mist
    biome: ruins
    legend:
      "ë": ruin_wall vines
      "Á": grass tree
      "ò": grass rock
    rows: |
      ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
      ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
      ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
      ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
      ^^^^^^^^UUUUUUUUUUUUUUUU^^^^^^^^
      TTTTTTTTUUëUUUUUUUUUëUUUTT**TTTT
      TTTTTTTàUuuuuuéuéuuuu..Uâñ****TT
      TTTTTTñ.Uuuuuukkkkkuu..Ué.***TTT
      TTTTTT.àUuuÚukkkkkkkéuÃUé...à.TT
      TTTTTT..UuuuukkkkkkkuuuUu.âä...T
      TTTTTT""UuuuuukkkkkuuuuUé......T
      TTTTTT"".uuuuuukkkuuuuuU..""".TT
      TTTTTTT....ÚéuuuuuuuuÚuU..""".TT
      TTTTTTT.U..uuuuuuuuuuuuU.""""TTT
      TTTTTTT.UUUUUUUHHHUUUUUU."""""TT
      TTTTT.â.UUUëUUUHHHUUUëëU..""""TT
      TTT....äâÎñ...uuuuuTTT.......ÎâT
      TT..Ä...äTT...uuuuuTTTñ.....â..T
      TT..à.âääT....uuuuuâ.ñ...ô..à..T
      TTà.mîmmmm...àuuuuu...ôà..â...àT
      T..mmmmmmm....uuuuu...""""....TT
      T..mmmmmm.......;;..Î"""""""ÁTTT
      T...mmmm::......;;...""""""""TTT
      TT...mmmm::::::.;;..ä""""""".TTT
      TTTT.mm.ààà..Û.;;;..ä.""""ñ..TTT
      TTTTT.äTT.ñ....;;;àÛ.....òô.TTTT
      TTTTTTTTTTTÎ...;;.....ÒTTTTTTTTT
      TTTTTTTTTTTTTÎ.;;.TTTTTTTTTTTTTT
      TTTTTTTTTTTTTTT;;TTTTTTTTTTTTTTT
      TTTTTTTTTTTTTTT;;TTTTTTTTTTTTTTT
    props: [
      "arch 15,17", "broken_pillar 21,9", "candles 7,24", "fern 19,13", "fern 20,6",
      "fern 21,13", "grave 4,19", "grave 4,22", "grave 5,24", "grave 6,19", "grave 6,22",
      "grave 8,19", "pillar 13,16", "pillar 19,16", "rubble 9,11", "statue 13,5", "statue 19,5",
    ]
    objects:
      sul: {exit: estrada-velha.norte, at: "15,29-16,29"}
      sereno: {character: sereno, at: "9,21"}
      chegada:
        at: "15,16-17,16"
        trigger: |
          > A Gota estremece. Lá em cima, passos pesados dão voltas e mais voltas.
          ally: Se for pra descansar, é agora. Aquele coveiro parecia ter vaga.
          train 9
      gaspar:
        character: gaspar
        at: "16,11"
        variants:
          - {when: quest fonte-calada >= bacia, at: "13,9"}
          - {}
      fonte: {decoration: spring_dry, at: "16,9", label: A Fonte, talk: fonte-de-pedralume}
      bacia: {decoration: altar, at: "19,11", label: A bacia, talk: bacia}
      mural:
        decoration: rune_stone
        at: "12,21"
        label: Pedra gravada
        talk: |
          > Dez círculos ligados por um risco só. Em volta de cada um, figuras bebendo: de quatro patas, de asa, e de chapéu.
      bando: {enemy: "wild +1, wild", at: "26,16"}
      oferendas: {chest: "superpotion, revive", at: "28,6"}
      cova-rasa: {chest: "darkmushroom, money 200", at: "3,21", hidden: true}
