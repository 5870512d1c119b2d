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
