"""Held items and berries that restore HP."""

from games.pokerpg.engine.narration.battle.catalogue import item

item(
    "leftovers",
    "Restos",
    "Recupera 1/16 do HP no fim de cada turno.",
    heal="{who} beliscou os Restos e recuperou HP.",
)
item(
    "sitrusberry",
    "Fruta Sitrus",
    "Com metade do HP ou menos, é comida e recupera 1/4 do HP.",
    heal="{who} recuperou HP.",
)
item(
    "oranberry",
    "Fruta Oran",
    "Com metade do HP ou menos, é comida e recupera 10 de HP.",
    heal="{who} recuperou HP.",
)
item("lumberry", "Fruta Lum", "É comida na hora para curar qualquer status ou a confusão.", acts="")
item(
    "blacksludge",
    "Lodo Negro",
    "No fim de cada turno, um Venenoso recupera 1/16 do HP. Qualquer outro perde 1/8.",
    heal="O Lodo Negro devolveu um pouco de HP a {who}.",
    hurt="O Lodo Negro fez mal a {who}!",
)
item(
    "shellbell",
    "Sino-Concha",
    "Devolve em HP 1/8 do dano que cada golpe causa.",
    heal="O Sino-Concha tocou, e {who} recuperou HP.",
)
item(
    "moonfang",
    "Presa da Lua",
    "Devolve em HP 10% do dano que cada golpe causa.",
    heal="A Presa da Lua brilhou, e {who} recuperou HP.",
)
item(
    "whiteherb",
    "Erva Branca",
    "Desfaz de uma vez as quedas de atributo. Só serve uma vez.",
    used="A Erva Branca desfez as quedas de atributo de {who}!",
)
item(
    "mentalherb",
    "Erva Mental",
    "Livra de Taunt, Encore, Disable, Torment, Heal Block e da paixão. Só serve uma vez.",
    used="A Erva Mental clareou as ideias de {who}!",
)
