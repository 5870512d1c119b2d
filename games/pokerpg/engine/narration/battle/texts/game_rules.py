"""Lines for the rules of the game itself."""

from games.pokerpg.engine.narration.battle.catalogue import game_rule, move

game_rule("recoil", hurt="{who} se machucou com o impacto!")
game_rule("pp", exhausted="{who} não tem mais PP para {move}!", forbids_move="Acabaram os PP.")
game_rule("no_escape", traps="Não dá para fugir desta luta.")
game_rule(
    "exits",
    steps_out="{who} recuou até o fim da rodada!",
    driven_out="{who} foi post{o} para fora da luta!",
    recalled="{who} voltou para a Poké Bola!",
)
move("struggle", "O último recurso de quem ficou sem golpes. Custa 1/4 do HP máximo de quem usa.")
game_rule("transformation", transforms="{who} se transformou em {other}!")
game_rule(
    "targets",
    no_ally="Mas {who} não tem nenhum aliado em campo!",
    no_foe="Mas já não havia ninguém para acertar!",
)
