maps:
  ladeira-das-cinzas:
    name: Ladeira das Cinzas
    chapter: conselho-das-cinzas
    text: Três acampamentos que não se cumprimentam, e um quarto que não foi convidado.
    world: 97,61
    mood: embers
    biome: volcano
    legend:
      "b": old_road gate
      "d": ash banner
      "j": dry_grass great_tent
      "l": dry_grass tent
      "q": dry_grass campfire
      "D": ash cart
      "F": dry_grass barrel
      "G": ash barrel
      "M": forest_floor clothesline
      "Q": forest_floor ipe_pink
      "0": forest_floor nest
      "1": ash candles
      "2": ash dead_tree
      "3": ash grave
      "4": ash log
      "5": ash torch
      "6": ash vent
      "7": ash rock
      "8": ash pebbles
      "9": dry_grass pot
      "α": forest_floor fern
      "β": ash bones
    rows: |
      KKKKKKKKKKKKKKKKKKKHHKKKKKKKKKKKKKKKKKKK
      KKKKKKKKKKKKKKKKKKKHHKKKLLKKKKKKKKKKKKKK
      KKKKKKKKKKKKKKKKKKKHHKKKLLLKKKKKKKKKKKKK
      KKKKKKKKKKKKKKKKKKKHHKKLLLLLKKKKKKKKKKKK
      KKKKKKKKKKKKKK#####;;####LLLKKKKKKKKKKKK
      KKKKzzzKKKKKKK#####b;####LLKβ7zz8KKKKKKK
      KKKzzzzzKKKKKKKzzzz;;6zzzLLzzβz3zzz7KKKK
      KKKKzzzKKKKKK8zzdzz;;zzdzLLzz1zzz1zzKKKK
      KKKKKzKKKKKKKzzzzzz;;zzzzLLzzzzzzzzzzKKK
      KKKKKzKKKKKKKKzzzzz;;zzzzLLLzzzzzzz2zzKK
      KKKKKzKKKKKKKKz76zz;;zz6zLLL1zgzzzzzzzzK
      KKKKKzzKKKzzzzz8z5z;;Zzz8zLLzzgzzz1zzzKK
      KKKKKzzzzzzzyyzzzzz;;ZZzz8LLzzgz8zzzKKKK
      KKKz2yzz9yjyy9yzzzz;;ZZZzzLLZZgZZZZz66KK
      Kzzzyyyyyyyyyylyz6z;;ZZzzLLLZZgZZZZzz8zK
      K2zzyyyyyyyyyyyyyzz;;z8zzLLLzZgZZZZzzzzK
      Kz7zylyyyyyyyyyyy8;;;z5zzLL7zggz6zz8zzzK
      Kzzzyy9yyyqyyyyyy;;;;;;;;;;;;;;;7αzz8zKK
      KKzzGyyyyyyyyyyz;;;;;;;;;;;;;;;;;,,zzzKK
      KKKz8zzyyyyyyFzz;;;z6zzzLLLzα,;;;,M,zKKK
      KKKKZZZDzyyyy;;;;;zzzzzzLLLz,,,;;,,,αKKK
      KKKKKZZZzzz;;;;;;;zzzzzzzLLz,α,,,,,,,,KK
      KKKKKKZzz;;;;;;ZZZZzz4zz7LLz,,,,,,,,,KKK
      K;;;;;;;;;;;;zZZZZZZZβz8zLLz,,0,,,,QKKKK
      ;;;;;;;;;;;7zzZZZZZZZZzzzLLLzzzz,0ααKKKK
      ;;;KKKKKz2zz6ZZZZZZZZzzzzLLLzzzzz7KKKKKK
      KKKKKKKKKKzzzzzzzZZzzzz8zzLL2zzzzKKKKKKK
      KKKKKKKKKKKKKz2zzzz2zzzzzzLLLzzzKKKKKKKK
      KKKKKKKKKKKKKKKKKKKKKKzz7zLLLKKKKKKKKKKK
      KKKKKKKKKKKKKKKKKKKKKKKKKKKLLKKKKKKKKKKK

  forjas:
    name: As Forjas
    chapter: conselho-das-cinzas
    text: Tudo aqui tem número, até as canecas. Principalmente as canecas.
    world: 97,71
    mood: embers
    biome: volcano
    legend:
      "b": metal_floor forge
      "d": metal_floor anvil
      "j": metal_floor weapon_rack
      "l": metal_floor boiler
      "q": metal_floor gear
      "D": ash banner
      "F": paving lamp
      "G": paving tower
      "M": ash cistern
      "Q": ash barrel
      "0": paving crate
      "1": paving bench
      "2": gravel vent
      "3": paving sacks
      "4": paving cart
      "5": paving barrel
      "6": paving notice_board
      "7": paving anvil
      "8": gravel pot
      "9": paving pebbles
      "α": ash vent
      "β": ash rubble
      "γ": ash pebbles
      "δ": ash torch
    rows: |
      KKKKKKKKKKKKKKKKKKHHKKKKKKKKKKKKKKKKKK
      KKKKKKKKKKKKKKKKKKHHKKKKKKKKKKKKKKKKKK
      KKKKKKKKKKKKKKKKKKHHKKKKKKKKKKKKKKKKKK
      KKzzzKKKKKKKKKKKKKHHKKKKKKKKKKKKKKKKKK
      KβzzzγKBBBBBBBBBBzHHzγzzzαKKKKKKKKKKKK
      KKzzzKKBBBBBBBBBBDppDzzzzzzEEEEEEEEEKK
      KKKzKKKBBBBBBBBBBαppzzzzzγzeeeeeeeeEKK
      KKKzKKzeeeeeeeeeezppzzzzzzQeeleeeleEKK
      KKKzKδzjebeeeeebezpppppGzzzeeeeeeeeEKK
      KKKzzzzeeeedeeeeeppppppppFzeeeeeeeeEKK
      KKKzzzγeeeeeeeeejppppppppp9p9peeeeeEKK
      KKKKzzzzzzzpppp7ppppppp4ppppppeeeeqEKK
      KKKKzγzzzggg8gppF9pppppppppeeeeeeeeEKK
      KKKKKzγzwwwwgggppppppppp1ppppzγzzzzEzK
      KKKKKzz2wwwwwgggpppppppppppppzzzzQzzKK
      KKKKKzβggwwwggggpppppppp90pppzzzzzzzKK
      KKKKKzzz8gggg2ppppppp6ppppppppzMzzαKKK
      KKKLKzzzzzzppp5pFp9pppp930ppppzzzzKKKK
      KKLLLLLLLLLzppp5pppppFpppp0zppzzzKKKKK
      KKLLLLzγzδLLLαppppp9pppppLLLppLLKKKKKK
      KLLLLKγzzzzzLLLLLLppLLLLLLβγppzLLLLKKK
      KKKLKKKγzzZZZZZδzzppzδzβzzδzppKKKKLLLK
      KKKKKKKKzZZZZZZZzzppzzzzzzzzppKKKKKKKK
      KKKKKKKKKzZZZZZzzDppDzzzzzzzppKKKKKKKK
      KKKKKKKKKKKKzβzαzzp9βzzzβzzKKKKKKKKKKK
      KKKKKKKKKKKKKKKKKKppzzzγKKKKKKKKKKKKKK
      KKKKKKKKKKKKKKKKKKppKKKKKKKKKKKKKKKKKK
      KKKKKKKKKKKKKKKKKKppKKKKKKKKKKKKKKKKKK

  galerias:
    name: Galerias do Vapor
    chapter: conselho-das-cinzas
    text: Segundo o livro da Forja, não mora ninguém aqui.
    inside: forjas
    mood: cave
    biome: cave
    legend:
      "b": cave_floor tent
      "d": cave_floor campfire
      "j": cave_floor clothesline
      "l": cave_floor nest
      "q": cave_floor pot
      "D": metal_floor boiler
      "F": cave_floor boiler
      "G": cave_floor vent
      "M": cave_floor torch
      "Q": basalt_wall torch
      "0": cave_floor stalagmite
      "1": cave_floor pebbles
      "2": cave_floor puddle
    rows: |
      KKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKK
      KKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKK
      KKKKKKKKKKKKKKKKKKKKKKKKEEEEEEEKKK
      KKKcccc0KKKKKKKKKKKKKKKKKccecKKKKK
      KK1McccccKKKKKKKKKKKKKKKcDeeeeFKKK
      KKcccccccKKKKKKKKKKKKKKc1eeeeeccKK
      KKc0cccccKKKKKKKKKKKKKKcceeeeeccLK
      KKKKccccKKKKKKKKKKKKKKcccccecccLLK
      KKKKKKccKKEEEEEEEEKKKKcccccccccLLL
      KKKKKKccKKKKKKcc2cKKQc11cccccccLLL
      KKKKKKcccccqwwwqcccKc1ccGccccGcLLL
      KKKKKccccccc0wcclcccc2cKKK0cKKKLLL
      KKKKcccccbc2ccclccvcc1KKKKKKKKKKKK
      KKKKcc1cccccccccvvvv1KKKKKKKKKKKKK
      KKKKccclccccdcccvvvvvKKKKKKKKKKKKK
      KKKKKc1cccccc2cccvvvcKKKKc0cccKKKK
      KKKKKKKKKjclccccc0KKcccccccccccKKK
      KKKKKKKKKKKcc0cbKKKKKKKKKcccccKKKK
      KKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKK
      KKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKK

  caldeira:
    name: A Caldeira
    chapter: conselho-das-cinzas
    text: A água daqui desce até o fogo e leva doze anos pra subir. É a última que ainda fala.
    world: 95,81
    mood: embers
    biome: volcano
    legend:
      "b": ruin_floor bench
      "d": ash pillar
      "j": metal_floor banner
      "l": forest_floor vines
      "q": forest_floor fern
      "D": cave_floor candles
      "F": ash torch
      "G": metal_floor weapon_rack
      "M": ash broken_pillar
      "Q": ash vent
      "0": ash pebbles
      "1": ash rubble
    rows: |
      KKKKKKKKKKKKKKKKKKKKKKKKKKKKKKK
      KKKKKKKKKKKKKLLLLLLLKKKKKKKKKKK
      KKKKKKKKKKKLLLLLLLLLLLKKKKKKKKK
      KKKKKKKKKLLLzcccccLLLLLLKKKKKKK
      KKKKKKKLLzzzcDcccDcLLLLLLKKKKKK
      KKKKKLLLzzz0zccccczzzzzLLLLKKKK
      KKKLLLz10zzzMuuuuuMzQzzzzLLLKKK
      KKLLLLzzzduuuuuuuuuuudzzzzLLLKK
      KLLLLzzzzuuuuuuuuuuuuuz0zz1LLKK
      KLLLzjeeuuubuupppuuubuu,l,zLLLK
      LLLLeeeeeuuupppppppuuu,,,q,zLLK
      LLLzeeeeeuuupppppppuuu,,,,,zLLK
      LLLzeeeeeubpppppppppub,l,,,zLLK
      KLLLzGeeuuuupppppppuuuu,,lzLLLK
      KLLL0zzzuuuupppppppuuuuzzz1LLKK
      KLLLLzzzuuubuupppuuubuuzzzzLLKK
      KKLLLzzzduuuuuupuuuuuud1zzLLLKK
      KKKLLLzzzzuuuuupuuuuu0zzz0LLKKK
      KKKLLLLzzzzzzuupuuQQzzzz0zLLKKK
      KKKKLLLLzzzzzFzpQFzzzz0LLzzKKKK
      KKKKKLLLLzQzzzHHH0zzLLLLLLzzKKK
      KKKKKKKLLLLz0zHHHLLLLLLLLKzzzKK
      KKKKKKKKKKLLLLHHHLLLLLLLKKKzKKK
      KKKKKKKKKKKKKKHHHKKKKKKKKKKKKKK
      KKKKKKKKKKKKKKHHHKKKKKKKKKKKKKK
      KKKKKKKKKKKKKKHHHKKKKKKKKKKKKKK
