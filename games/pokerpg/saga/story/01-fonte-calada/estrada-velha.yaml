maps:
  estrada-velha:
    name: Estrada Velha
    chapter: fonte-calada
    text: Quem calçou isto andava ao lado de quem não usa sapato.
    world: 8,77
    legend:
      "Ú": grass pillar
      "è": thicket puddle
      "Ò": thicket boulder
      "ö": dry_grass dry_bush
    rows: |
      ^^^^^^^^^^^^^^^^^^^^^^;;^^^^^^^^^^^^^^^^^^
      ^^^^^^^^^^^^^^^^^^^^^^;;^^^^^^^^^^^^^^^^^^
      ^^^^^^^^^^^^^^^^^^^^^^HH^^^^^^^^^^^^^^^^^^
      ^^^^^^^^^^^^^^^^^^^^^^HH^^^^^^^^^^^^^^^^^^
      ^^^^^^^^^^^^^^^^^^^^^^HH^^^^^^^^^^^^^^^^^^
      ^^^^^^^^^^^^...^^^^^^^HH^^^^^^^^^^^^^^^^^^
      ^^^^^^...Å......à.TTmÚ;;TTTTTTTTTTT^^^^^^^
      ^^^^^à............mmmâ;;TTTTTTTTTTTT^^^^^^
      ^^TTTé.UUU....UUU..mmò;;;TTTTTTTTTTT^^^^^^
      TTTTTT.UUU....UUUÛ.mmy;;;;yTÒTTTTTTT^^^^^^
      TTTTTTT...ñ..òé...ömmyy;;;yyYYYTTT..T^^^^^
      TTTTTTTTTTT.....ñ.mmmyyy;;yyYYYYYYYyyyTTTT
      TTTTTTTTTT.."áá..âmmmyy.;;.yyYYYYYyyyyyyTT
      TTTTTTT.â.Å"""""..mm....;;yyyyyyyyyyyyyyyT
      TTTTTà.ò..""""""".mm...â;;yyÂyy;;;;;;;;;;;
      TTTT"""""â."""""..;;;;;;;;;;;;;;;;;;;;;;;;
      TTT."""""..."";;;====;;;;;;;;;;;;yyyyyy..T
      TTT."""""ààá;;;;;====à........yyyyyyyyò..T
      TTT..."Á..;;;;;;..mmm....âáâ...öyy..Å.TTTT
      TTT....àô;;;;;..éáTTTT...""ùâ...ù...TTTTTT
      TTT.ô.òà;;;;..úâTTTèTTTÁ"""""""....TTTTTTT
      TTTT....;;;....úTTTTTTT.""""""""..Á.T***TT
      TTTT...á;;.à...TTTTTTTTô"""""""".....***TT
      TTTTTÅ.â;;TTTTTTTTTTTTT...""é.âòââTTTT*TTT
      TTTTTTTT;;TTTTTTTTTTTTTT..ôTT.TTTTTTTTTTTT
      TTTTTTTT;;TTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTT
    props: [
      "arch 11,7", "banner 37,11", "broken_pillar 20,9", "footprints 11,21", "footprints 13,22",
      "footprints 15,18", "pebbles 18,11", "pebbles 18,7", "pebbles 19,7", "pebbles 20,6",
      "pebbles 21,10", "pebbles 22,10", "pebbles 33,17", "pebbles 34,16", "pillar 25,6",
      "rock 30,17", "rock 33,13", "statue 11,15", "termite_mound 27,10", "termite_mound 38,13",
      "tower 34,8",
    ]
    objects:
      sul: {exit: bosque-do-orvalho.norte, at: "8,25-9,25"}
      norte: {exit: ruinas-da-fonte.sul, at: "22,0-23,0"}
      leste:
        at: "41,14-41,15"
        variants:
          - {when: chapter >= 2, exit: passo-dos-lacos.oeste}
          - {exit: , talk: "> A serra pode esperar. Seu Gaspar e Pedralume, não."}
      dito: {character: dito, at: "12,20", when: "chapter = 1, quest aguadeiro <= ladrao"}
      carroca: {decoration: cart, at: "13,21", label: Carroça, talk: "> Roda quebrada, barris secos. Na boleia, um sabão embrulhado com capricho."}
      calha:
        decoration: lever
        at: "10,9"
        label: Registro
        talk: |
          > Alguém muito competente pôs um registro de bronze na calha antiga. Tem uma garça gravada, e uma régua de medir vazão.
          > A última medida anotada é de doze anos atrás. Ao lado, um furo de prego bem mais recente.
      paiol: {door: , at: "35,12", talk: paiol}
      placa: {sign: "Norte: a Fonte. Leste: a serra. Há duas alturas de letra, uma para quem anda em pé.", at: "26,13"}
      bando-da-ponte: {enemy: "wild -1, wild -1", at: "21,14"}
      bando-da-escada: {enemy: "wild, wild -1, wild -2", at: "25,9"}
      atras-do-arco: {chest: "ether, money 200", at: "12,6"}
      clareira: {chest: "silkscarf", at: "39,22"}
