"""Mega Evolution, Terastallization, Z-Moves and Gigantamax."""

from games.pokerpg.engine.battle.events import Kind
from games.pokerpg.engine.narration.battle.catalogue import condition, game_rule, move

_PIERCES = "A proteção de {who} não segurou tudo!"

game_rule(
    "mega",
    evolves="Uma luz intensa tomou conta de {who}: é a Mega Evolução!",
    reverts="{who} despertou sua força ancestral: é a Reversão Primitiva!",
)
game_rule("tera", crystallizes="{who} se cobriu de cristal e terastalizou no tipo {type}!")
condition(
    Kind.VOLATILE, "zpower", unleashes="{who} concentrou todo o seu Poder Z!", pierces=_PIERCES
)
condition(
    Kind.VOLATILE,
    "gigantamax",
    "Gigantamax",
    "Por 3 turnos, tem o dobro do HP, só usa golpes Max, não hesita e não pode ser expulso.",
    start="{who} cresceu até cobrir o céu: é o Gigantamax!",
    end="{who} voltou ao tamanho normal.",
    pierces=_PIERCES,
)
condition(
    Kind.VOLATILE,
    "maxguard",
    start="{who} ergueu uma barreira gigante!",
    blocks_hit="A barreira gigante protegeu {who}!",
)
move(
    "terablast",
    "Se quem usa terastalizou, ganha o tipo Tera e usa o maior dos dois Ataques.",
)
move(
    "terastarstorm",
    "Com Terapagos na forma Estelar, perde o tipo, atinge todos os inimigos, usa o maior dos dois "
    "Ataques e é super efetivo contra quem terastalizou.",
)
