"""The labels and refusals of the bag, the shop and what their items ask."""

from collections.abc import Sequence

from games.pokerpg.engine.narration.journey.wording import listed

NOT_HOLDABLE = "Esse item não é de segurar."
ALREADY_HOLDING = "Já está segurando um desses."
HOLDING_NOTHING = "Não está segurando nada."
NOT_EARNED = "A loja só vende esse item a quem já o conquistou."
WORTHLESS = "A loja não compra esse item. Dá para jogar fora."
WORTH_SELLING = "Esse item vale dinheiro: venda em vez de jogar fora."
QUICK_ITEMS_FULL = "Só cabem dois itens rápidos. Desmarque um primeiro."
ALREADY_QUICK = "Esse item já é rápido."
NOT_QUICK = "Esse item não é um dos rápidos."
NO_SUCH_MOVE_SLOT = "Não há golpes para trocar nessa posição."
NO_EVS = "Não há EVs para zerar."
PERFECT_ALREADY = "Todos os IVs já estão no máximo."
ONLY_ONE_ABILITY = "Essa espécie não tem outra habilidade."
NOTHING_TO_RECALL = "Não há golpe para relembrar."
NOTHING_TO_TEACH = "Não há golpe novo que o Disco possa ensinar."
NO_EVOLUTION = "Não tem para onde evoluir."

CANCEL = "Cancelar"
NOTHING_IS_SPENT = "O item continua na mochila."
#: Past this many species, an evolution item's marker names none.
MOST_NAMES = 3


def does_not_evolve(name: str) -> str:
    return f"{name} não evolui com esse item."


def serves(names: Sequence[str]) -> str:
    return f"💎 Serve pro seu {listed(names, 'e pro seu')}"


def evolves(names: Sequence[str]) -> str:
    return "💎 Item de evolução" if len(names) > MOST_NAMES else f"💎 Evolui {listed(names)}"


def move_question(item: str, name: str) -> tuple[str, str]:
    return item, f"Qual golpe {name} vai aprender?"


def ability_question(item: str, name: str, ability: str) -> tuple[str, str]:
    return item, f"{name} tem {ability}. Trocar por qual?"


def learn(move: str) -> str:
    return f"Aprender {move}"


def spends(items: Sequence[str]) -> str:
    return f"Gasta {listed(items)}." if items else ""


def ability(name: str, is_hidden: bool) -> str:
    return f"{name} (oculta)" if is_hidden else name
