maps:
  toca-dos-refugiados:
    name: Toca dos Refugiados
    chapter: passo-dos-lacos
    text: Quarenta respirações, todas baixinhas.
    inside: passo-dos-lacos
    mood: cave
    biome: cave
    legend:
      "í": cave_wall torch
      "Ç": glow_moss glow_mushroom
    rows: |
      CCCCCCCCCCCCCCCCCCCCCCCCCC
      CCCCCCCCCCCCCCCCCCCCCCCCCC
      CCCCCCCCCCCCCcCCCCCCCCCCCC
      CCCCCCCCCCCCCcCCCCCCCCCCCC
      CCCCccCCCCCCCcCCCCCCccCCCC
      CCcccccccCCCCcCCCCécccüccC
      CCccooocccCCCcïcCCcccccccC
      CCéÇoooccCcccccccCïãcccücC
      CCCéoooãccócccccccCäcccücC
      CCCccccccccoocccccãccçccCC
      CCCccéCccccoooooccccécCCCC
      CCCCCCcccccoooooocccãCCCCC
      CCCCCccccccooooocccccCCCCC
      CCcçcccccãccoocccccäãCCCCC
      CcccccccçcccäãccccéccccccC
      CCcccccCCäCCCäcccccccccûãC
      CCCCcCCCCCCCícíCCCCäccccCC
      CCCCCCCCCCCCCcCCCCCCccCCCC
      CCCCCCCCCCCCCcCCCCCCCCCCCC
      CCCCCCCCCCCCCcCCCCCCCCCCCC
    props: [
      "campfire 13,11", "clothesline 15,7", "doorway 13,2", "glow_mushroom 19,14", "hay 7,7",
      "nest 10,13", "nest 16,13", "nest 17,11", "nest 4,6", "nest 4,8", "nest 6,6", "nest 8,11",
      "nest 9,9", "torch 11,7", "torch 20,5",
    ]
    objects:
      saida: {door: passo-dos-lacos.toca, at: "13,19"}
      fundos: {door: gruta-do-alfa.saida, at: "13,2"}
      cipo: {character: cipo, at: "15,10", when: chapter <= 3}
      vo-broca: {character: vo-broca, at: "5,8"}
      marmita: {character: marmita, at: "21,7"}
      retalho: {character: retalho, at: "5,14", when: not retalho_veio}
      cascalho: {character: cascalho, at: "10,11"}
      pavio: {character: pavio, at: "12,8"}
      fuligem: {character: fuligem, at: "21,15", talk: fuligem-na-toca}
      riscos:
        decoration: rune_stone
        at: "15,14"
        label: Pedra riscada
        talk: "> Quem chega risca aqui a palavra que mais tem medo de perder. \"Casa\" aparece nove vezes. \"Cócega\", uma."
