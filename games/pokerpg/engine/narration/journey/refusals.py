"""Why a command cannot be played."""

from games.pokerpg.engine.narration.journey.wording import listed, money
from games.pokerpg.engine.views.journey import Phase

REGION_AND_SPECIES_ARE_DRAWN = "Neste modo, o mapa e a espécie são sorteados."
NATURE_AND_ABILITY_ARE_DRAWN = "Neste modo, a natureza e a habilidade são sorteadas."
SPECIES_NOT_PLAYABLE = "Essa espécie não está liberada para começar uma jornada."
UNKNOWN_NATURE = "Essa natureza não existe."
UNKNOWN_REGION = "Esse mapa não existe."
ABILITY_NOT_OF_SPECIES = "Escolha uma habilidade da sua espécie."

UNKNOWN_ROUTE = "Essa rota não existe neste mapa."
ALREADY_HERE = "Você já está aqui."
SANCTUARY_CLOSED = "Abre quando você vencer os lendários."
ROUTE_EXHAUSTED = "Rota esgotada: ninguém aqui se atreve a aparecer. Siga para uma mais forte."
NO_REMATCH = "Nesta rota esgotada, nem o Alfa quer revanche."
ONE_MAP_A_RUN = "No Roguelike, cada jornada fica em um mapa só."
MAP_NOT_WON = "Vença os lendários deste mapa antes de partir."
NO_MAP_LEFT = "Você já venceu todos os mapas."
NO_ALPHA_HERE = "Esta rota não tem Alfa."
NO_LEGENDARIES_HERE = "Os lendários esperam na última rota."
LEGENDARIES_BEATEN = "Você já venceu os lendários deste mapa."

NOBODY_NEEDS_CARE = "Ninguém precisa de cuidados agora."
NOT_ON_SALE = "A loja não vende esse item."
NOT_A_CHOICE = "Essa não é uma das opções."

NOT_IN_BAG = "Você não tem esse item."
NOT_IN_PARTY = "Esse Pokémon não está na sua equipe."
NOT_USABLE = "Esse item não é de usar."
ONLY_IN_BATTLE = "Só funciona em batalha."
NOT_IN_BATTLE = "Não funciona em batalha."
WOULD_DO_NOTHING = "Não faria efeito agora."
ONLY_FOR_THE_FAINTED = "Só serve para quem desmaiou."
NOT_FOR_THE_FAINTED = "Não serve para quem desmaiou."

UNKNOWN_MOVE = "Você não pode usar esse golpe agora."
BAD_TARGET = "Escolha um alvo que esse golpe alcance."
ALONE = "Só dá para recuar com um aliado de pé."
YOUR_TURN = "Você está na luta: escolha o que fazer."
FAINTING_IS_FINAL = "No Roguelike, quem desmaia não volta, a não ser contra o chefe da semana."

_BUSY = {
    Phase.BATTLE: "Termine a batalha primeiro.",
    Phase.SHOPPING: "Saia da loja primeiro.",
    Phase.QUESTION: "Responda à pergunta primeiro.",
    Phase.TALKING: "Termine a conversa primeiro.",
}
_NEEDS = {
    Phase.BATTLE: "Não há batalha em andamento.",
    Phase.SHOPPING: "Entre na loja primeiro.",
    Phase.QUESTION: "Não há pergunta esperando resposta.",
    Phase.TALKING: "Ninguém está falando com você.",
}


def out_of_phase(phase: Phase, needed: Phase) -> str:
    if phase is Phase.ENDED:
        return "Esta jornada já terminou."
    return _BUSY.get(phase) or _NEEDS[needed]


def in_a_ball(name: str | None) -> str:
    return f"{name or 'Você'} está dentro de uma bola do treinador."


def out_of_the_fight(name: str | None) -> str:
    return f"{name or 'Você'} está fora desta luta."


def region_closed(generation: int) -> str:
    return f"Vença a Gen {generation - 1} no Roguelike para abrir este mapa."


def level_not_offered(levels: tuple[int, ...]) -> str:
    return f"Neste modo, você começa no nível {listed([str(level) for level in levels], 'ou')}."


def bad_nickname(limit: int) -> str:
    return f"O apelido pode ter até {limit} caracteres, todos visíveis."


def route_closed(level: int) -> str:
    return f"Abre no nível {level}."


def short_of_money(missing: int) -> str:
    return f"{'Falta' if missing == 1 else 'Faltam'} {money(missing)}."


def bad_quantity(most: int) -> str:
    return f"Escolha uma quantidade de 1 a {most}."


def lent_to(room: str) -> str:
    return f"Esta jornada está na sala {room}. Saia da sala para voltar a jogar sozinho."
