"""Moves that charge, hide or need a rest."""

from games.pokerpg.engine.battle.events import Kind
from games.pokerpg.engine.narration.battle.catalogue import condition, move

_CHARGES = "Carrega em um turno e sai no seguinte."

move(
    "razorwind skyattack freezeshock iceburn geomancy",
    _CHARGES,
    charges="{who} está juntando energia!",
)
move(
    "solarbeam solarblade",
    f"{_CHARGES} No sol forte sai na hora; em outro clima, tem metade do poder.",
    charges="{who} está absorvendo luz!",
)
move("fly", "Voa para fora de alcance e ataca no turno seguinte.", charges="{who} voou bem alto!")
move("dig", "Some debaixo da terra e ataca no turno seguinte.", charges="{who} cavou um buraco!")
condition(Kind.VOLATILE, "twoturnmove", "Carregando", "Solta o golpe no próximo turno.")
condition(Kind.VOLATILE, "fly", "No ar", "Quase nenhum golpe o alcança.")
condition(Kind.VOLATILE, "dig", "Sob a terra", "Quase nenhum golpe o alcança.")
condition(
    Kind.VOLATILE,
    "mustrecharge",
    "Exausto",
    "Perde o próximo turno.",
    causing="obrigar quem usa a descansar no turno seguinte",
    prevents_move="{who} precisa recuperar o fôlego!",
)
