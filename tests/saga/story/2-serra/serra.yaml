chapters:
  serra:
    number: 2
    name: A Serra
    opening: |
      pichu: A água vem da serra. O barqueiro leva você.
      quest comporta subir
      train 14
characters:
  barqueiro: {name: Barqueiro, look: psyduck}
objects:
  vila:
    barqueiro: {character: barqueiro, at: "12,2", when: chapter >= 2}
    pichu-molhado:
      character: pichu
      at: 2
      when: chapter >= 2
      replaces: pichu
      talk: "pichu: Tomei três banhos."
maps:
  serra:
    name: Alto da Serra
    chapter: serra
    world: 55,30
    wilds: [geodude, zubat]
    biome: mountain
    rows: |
      ^^^^^^^^^^
      ^gg3^^^4g^
      ^gggg2ggg^
      ^YYg^^^^^^
      ^YYg1~~~~~
      ^^^^^^^^^^
    objects:
      barqueiro: {character: barqueiro, at: 1, talk: barqueiro-volta}
      alavanca: {decoration: lever, at: 3, talk: alavanca}
      grade:
        decoration: cage
        at: 2
        when: not grade_aberta
        talk: "> A grade não cede."
      comporta: {decoration: rune_stone, at: 4, talk: comporta}
conversations:
  barqueiro: |
    * Para a serra.
      travel serra.barqueiro
    * Fico.
  barqueiro-volta: |
    * Para a vila.
      travel vila.barqueiro
    * Fico.
  alavanca: |
    > Algo range lá adiante.
    set grade_aberta
  comporta: |
    > A comporta espera a sua mão.
    * Abrir.
      fight boss onix 9, wild
      quest comporta done
      if rep mata >= 5
        ending rio
      else
        ending represa
    * Ainda não.
quests:
  comporta:
    name: A Comporta
    chapter: serra
    main: true
    stages: {subir: Suba a serra.}
    done: A água escolheu um caminho.
endings:
  rio:
    name: O Rio
    text: A água desce livre, e {hero} com ela.
    epilogue:
      - {when: with lairon, text: O Cabo aprendeu a nadar.}
  represa: {name: A Represa, text: A água fica onde a Forja quer.}
