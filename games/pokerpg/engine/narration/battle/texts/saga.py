"""Lines for what the Saga's skills and Ruin leave in play."""

from games.pokerpg.engine.narration.battle.catalogue import game_rule, side_condition, volatile

game_rule("skill", wasted="Mas não fez diferença.")
volatile(
    "ruin",
    "Ruína",
    "A Guarda quebrou: não age e leva 50% a mais de dano. Depois, a Guarda volta inteira.",
    start="{who} caiu em Ruína!",
    prevents_move="{who} está em Ruína e não consegue agir!",
    end="{who} se recompôs, e a Guarda voltou.",
)
volatile(
    "provoking",
    "Provocando",
    "A ameaça vale o triplo.",
    start="{who} bateu o pé e chamou a briga para si!",
)
volatile(
    "hexed",
    "Quebranto",
    "Leva 25% a mais de dano.",
    start="{who} pegou quebranto!",
    end="O quebranto de {who} passou.",
)
volatile(
    "rune",
    "Runa",
    "O próximo ataque ignora resistências e tira mais 2 de Guarda.",
    start="Uma runa se acendeu diante de {who}!",
)
volatile(
    "trueaim",
    "Mira",
    "O próximo ataque não erra e é crítico.",
    start="{who} achou a brecha e espera a hora!",
)
side_condition(
    "bulwark",
    "Muralha",
    "A comitiva leva metade do dano dos golpes.",
    start="A comitiva se abrigou atrás de {other}!",
)
