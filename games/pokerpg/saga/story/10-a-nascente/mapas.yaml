maps:
  descida:
    name: A Descida
    chapter: a-nascente
    text: O leito seco por onde tudo passou. Ficou um pouco de cada lugar agarrado nas pedras.
    world: 82,84
    mood: cave
    biome: cave
    legend:
      "b": grass trough
      "d": gravel snare
      "j": sand cage
      "l": shallows bell
      "q": marble desk
      "D": dry_grass bones
      "F": metal_floor gear
      "G": snow ice_spike
      "M": ash anvil
      "Q": grass red_flowers
      "0": cave_floor stalagmite
      "1": cave_floor glow_mushroom
      "2": glow_moss glow_mushroom
      "3": cave_floor crystal
      "4": cave_floor pebbles
      "5": cave_floor footprints
    rows: |
      CCCCCCCCCCCCCCCCCCCCCCCCCCCCCC
      CCCCCCCCCCCCCCCCCCCCCCCCCCCCCC
      CCCCCCccCCCCCCCCCCCCCCCCCCCCCC
      CCCcccccccccCCCCCCCCCCCCCCCCCC
      CCC0ccccccc4CCCccccgggCCCCCCCC
      CCCCc4c4cccccCc.b.ggdggcccCCCC
      CCCCCc33cccc4ccQ...gggcssjcCCC
      CCCCCCCCCCCcccc...c55csssssCCC
      CCCCCCCCCCCCC1cccvvvcccssscCCC
      CCCCCCCCCCCCCC0cvvvvvcc0c4CCCC
      CCCCCCCCCCCCCCC0cvvv0CcCCCCCCC
      CCCCCCCCCCCCCCCCCCCCCCcCCCCCCC
      CCCCCCCCCCCCCCCCCCCCCCcCCCCCCC
      CCCCCCCCCCCCCCCCCCCCCCcCCCCCCC
      CCCCCCCCCCCCCCCCCCCCCc5CCCCCCC
      CCCCCCCCCCCCCCCCCCCCccCCCCCCCC
      CCCCCcccaqac4lww1CcccCCCCCCCCC
      CCCCc5caaaaawwwwcc4CCCCCCCCCCC
      CCC0yDycaaaccwwwccCCCCCCCCCCCC
      CC1yDyycccccccccccCCCCCCC2ooCC
      CCccyyyccvvvvv5c45CCCCCCcoooCC
      CCCCc0c0cvvvvvv33ccccccccoooCC
      CCCCCCcc0cvvv3cCCCCCCCCCCCCCCC
      CCCCCCcCC1cc3CCCCCCCCCCCCCCCCC
      CCCCCCcCCCCCCCCCCCCCCCCCCCCCCC
      CCCCCCcCCCCCCCCCCCCCCCCCCCCCCC
      CCCCCCccCCCCCCCCCCCCCCCCCCCCCC
      CCCCCCCccCCCCCCCCCCCCCCCCCCCCC
      CCCCCCCCcccCCCeec0nGn3cccCCCCC
      CCCCCCCCCCccCeFeennnnnczMzCCCC
      CCCCCCCCCCCcceee2onnooozzzzCCC
      CCCCCCCCCCCccoo2ooooooozzzccCC
      CCCCCCCCCCCccoOOOooooooooocccC
      CCCCCCCCCCCCcOOOOoooooooocccCC
      CCCCCCCCCCCCCCCOOoooooooCCCCCC
      CCCCCCCCCCCCCCCCCCCCoCCCCCCCCC
      CCCCCCCCCCCCCCCCCCCCoCCCCCCCCC
      CCCCCCCCCCCCCCCCCCCCoCCCCCCCCC
      CCCCCCCCCCCCCCCCCCCCoCCCCCCCCC
      CCCCCCCCCCCCCCCCCCCCoCCCCCCCCC

  jardim-do-fundo:
    name: O Jardim do Fundo
    chapter: a-nascente
    text: É pra cá que os Mudos vêm, sem saber por quê. Nenhuma folha se mexe há doze anos.
    world: 85,94
    mood: glow
    biome: cave
    legend:
      "b": ruin_floor great_tree
      "d": ruin_floor arch
      "j": flowers hut
      "l": glow_moss glow_tree
      "q": glow_grass glow_tree
      "D": glow_moss broken_pillar
      "F": ruin_floor broken_pillar
      "G": spring_water lily_pads
      "M": glow_moss nest
      "Q": glow_moss log
      "0": glow_moss great_crystal
      "1": shallows great_crystal
      "2": glow_moss glow_mushroom
      "3": glow_moss crystal
      "4": glow_moss blue_flowers
      "5": glow_moss white_flowers
      "6": glow_moss fern
    rows: |
      CCCCCCCCCCCCCCCCCCCCoCCCCCCCCCCCCCCCCCCC
      CCCCCCCCCCCCCCCCCCCCoCCCCCCCCCCCCCCCCCCC
      CCCCCCCCCCCCCCCCCCCCooolCCCCCCCCCCCoooCC
      CCCCCCCCCCCCCCCCCCo36o6o52o2CCCCCCCoooCC
      CCCCCCCCCCCCCCCCo54ouoooooo32CCCCCCooCCC
      CCCCCCCCCCCCCCooooDouoDooooo3o3CCCCCoCCC
      CCCCCCCCCCCCOooo62oouoooloooooooCCCCoCCC
      CCCCCCCCC4OOOOqOoooouo4oooo***oo2CCooCCC
      CCCCCCoooOOOOOOO4oouu4oo5**j****ooooCCCC
      CCCCoo4ooOOOOOOOoouuoo6oo*******6ooCCCCC
      CCC2oooooooOooloouuoooooo*******oooooCCC
      CCoo2oooolooo6oouuuuuuuu4o****oMoooooCCC
      CCo4ooooooo4oooouuuuuuuuu54ooo4ooooo3oCC
      CCooooouuuuuuuuuuuuuuuuuuuuuuuuuuuooooCC
      CC3oooooo4oooouuuuuubuuuuuoooooooo4oooCC
      CCo5oooooo5oooouuuuuuuuuuoooooooooooloCC
      CCCo20oooo5o62o5uuuuuuuFuoooooOOooo5ooCC
      CCC6ooowwwwwQoooouuuuuuuoooOOOOOOqo4oCCC
      CCCowwwwwwwwwwoooouuooooooooOOOOOO3ooCCC
      CCCCwwwwwSwwwww4ooouuoooolooOOOOOoo5CCCC
      CCCCwwSSSSSwwwwo4ooouoooooooooOO6o2oCCCC
      CCCCCSSGSSSSwwwwwowwuwwwwwo5oooooooCCCCC
      CCCCCwSSSGSwwooowwwouo6oowwwoooooooCCCCC
      CCCCCCwwSSwwwOOOOooouooooo21wSSSSooCCCCC
      CCCCCCCCoo5ooOOOOO3ouooooooooSSGSSCCCCCC
      CCCCCCCCCCCo2OOOOooodooooooo2SSSSCCCCCCC
      CCCCCCCCCCCCCCCCCCCouoooooooooooCCCCCCCC
      CCCCCCCCCCCCCCCCCCCCuCCC22o2oCCCCCCCCCCC
      CCCCCCCCCCCCCCCCCCCCuCCCCCCCCCCCCCCCCCCC
      CCCCCCCCCCCCCCCCCCCCuCCCCCCCCCCCCCCCCCCC

  nascente:
    name: A Nascente
    chapter: a-nascente
    text: O lugar mais quieto do mundo. Não é paz; é esforço.
    world: 97,100
    mood: glow
    biome: cave
    legend:
      "b": glow_moss pillar
      "d": ruin_floor pillar
      "j": ruin_floor broken_pillar
      "l": glow_moss glow_tree
      "q": glow_moss great_crystal
      "D": spring_water lily_pads
      "F": glow_moss glow_mushroom
      "G": glow_moss white_flowers
      "M": glow_moss crystal
    rows: |
      CCCCCCCCCCCCCCoCCCCCCCCCCCCCC
      CCCCCCCCCCCCCCoCCCCCCCCCCCCCC
      CCCCCCCCCCCCCCHCCCCCCCCCCCCCC
      CCCCCCCCCCCCCCHCCCCCCCCCCCCCC
      CCCCCCCVCCCCCCHCCCCCCVCCCCCCC
      CCCCCCCVCCMooooooGoCCVCCCCCCC
      CCCCCCCVooooouuuoooGGVCCCCCCC
      CCCCCCMVoooGbuuubooooVooCCCCC
      CCCCoGowoooowuuuwwGoFwooooCCC
      CCCFooowMwwwwuuuSwwwwwoooFCCC
      CCooooowwSSSSuuuSSSSwwooooGCC
      CCoooowSSSSSSuuuSSSSSwwooooCC
      CooolowSSSSSuuuuuSSDSSwolooCC
      CoooowSSSSSjuuuuuuSSSSSwoooCC
      CoGoGwSSDSuuuuuuuuuSSSSwoGMCC
      CCooGwSSSSduuuuuuudSSSSwooCCC
      CCFowwSSSSuuuuuuuuuSSSSwooCCC
      CCCoFwSSSSSuuuuuujSSDSSwooCCC
      CCCCowwSSDSSuuuuuSSSSSwwoCCCC
      CCCCCqwwSSSSSSSSSSSSSwwFqCCCC
      CCCCCoowwSSSDSSSSSSSwwGooCCCC
      CCCCCCooowwwSSSSSSwwooGoCCCCC
      CCCCCCCooooowwwwwwoooooCCCCCC
      CCCCCCCCooMooooFFoGooCCCCCCCC
      CCCCCCCCCCCCFooCCCCCCCCCCCCCC
      CCCCCCCCCCCCCCCCCCCCCCCCCCCCC
