maps:
  casa-de-orvalina:
    name: Casa de Orvalina
    chapter: fonte-calada
    text: Cheiro de angu e de folha molhada.
    inside: pedralume
    mood: indoors
    rows: |
      XXXXXXXXXXXXX
      XXXXXXXXXXXXX
      Xtttt___X___X
      Xtttt___X___X
      Xóttt___X___X
      X___________X
      Xú__________X
      Xü__________X
      XXX_______XXX
      XXXXXX_XXXXXX
    props: [
      "bed 9,2", "chair 2,5", "chair 5,5", "cupboard 4,1", "hearth 1,1", "nest 10,5",
      "painting 5,1", "planter 11,6", "planter 11,7", "pot 7,2", "rug 6,6", "window 10,1",
      "window 6,1",
    ]
    objects:
      orvalina: {character: orvalina, at: "6,3"}
      mindinho: {character: mindinho, at: "9,6", when: not mindinho_veio}
      mesa: {decoration: table, at: "4,5", label: Mesa, talk: tigela}
      cama: {decoration: bed, at: "11,3", label: Cama, talk: "> Uma cama menor, de lençol trocado hoje. Ninguém amassa este travesseiro há muito tempo."}
      porta: {door: pedralume.porta, at: "6,9"}
