"""Held items that show in a battle and do nothing there."""

from games.pokerpg.engine.narration.battle.catalogue import item

item(
    "everstone",
    "Pedra Eterna",
    "Quem a segura no ninho passa a natureza ao filhote. Também adia a evolução que viria sozinha.",
)
item("destinyknot", "Nó do Destino", "Se um dos pais o segura, o filhote herda 5 IVs em vez de 3.")
