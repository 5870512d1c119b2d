"""A room's words."""

from collections.abc import Sequence

from games.pokerpg.engine.journey.lending.changes import Opponent
from games.pokerpg.engine.narration.journey.wording import listed, money
from games.pokerpg.engine.room import limits
from games.pokerpg.engine.room.commands import Squad
from games.pokerpg.engine.views.basics import Tag
from games.pokerpg.engine.views.room import Source, Verdict

# Settings

COOP = Tag("coop", "Co-op", "Todos juntos, na rota da jornada do anfitrião.")
PVP = Tag("pvp", "PvP", "Amistoso entre dois times: não gasta HP nem PP.")
RAID = Tag("raid", "Raide", "O chefe da semana contra o Hall da Fama de todos, sem jornada.")
THE_BOSS = "Chefe da semana"
OPPONENTS = {
    Opponent.WILDS: Tag("wilds", "Selvagens", "Um selvagem da rota para cada jogador."),
    Opponent.ALPHA: Tag("alpha", "Alfa", "O Alfa da rota, com HP para aguentar o grupo todo."),
    Opponent.LEGENDARIES: Tag(
        "legendaries", "Lendários", "As lendas da rota final, com HP para aguentar o grupo todo."
    ),
    Opponent.BOSS: Tag(
        "boss", "☄️ Chefe", "O chefe da semana, se uma das jornadas estiver na rota dele."
    ),
}
SIZES = {
    1: Tag("1", "1", "Só o principal de cada um."),
    2: Tag("2", "2", "O principal e até um aliado."),
    3: Tag("3", "3", "O principal e até dois aliados."),
}
PUBLICITY = {
    False: Tag("private", "Só com o código", "Entra quem tiver o código ou o convite."),
    True: Tag("public", "Pública", "Aparece na lista de salas, para qualquer pessoa."),
}
COOP_BALANCE = {
    True: Tag("on", "Ligado", "Todos no nível do anfitrião. Quem muda de nível não leva ganhos."),
    False: Tag("off", "Desligado", "Níveis reais, e os inimigos acompanham o mais forte."),
}
PVP_BALANCE = {
    True: Tag("on", "Ligado", "Todos no nível médio, e o time menor ganha HP extra."),
    False: Tag("off", "Desligado", "Cada Pokémon luta no seu nível real."),
}
MODE, OPPONENT, SIZE, BALANCE, ACCESS = "Modo", "Contra", "Pokémon por jogador", "Balancear", "Sala"
SQUADS = {Squad.A: "Time A", Squad.B: "Time B"}

# Stakes

SOURCES = {Source.JOURNEY: "Jornada", Source.GUEST: "Convidado", Source.HALL: "Hall da Fama"}
BORROWED = "Emprestado para a sala: não ganha nem perde nada."
FRIENDLY = "Amistoso: só os itens usados saem da mochila."
ADJUSTED = "Nível ajustado: por diversão, sem ganhos nem ferimentos."
UNCOUNTED = "Com jornada de teste ou não verificada, a luta é só por diversão."
FOR_REAL = "Vale para a jornada: ganhos e ferimentos voltam junto."
FOR_LIFE = "Vale para a jornada, e desmaiar aqui é definitivo!"
FOR_THE_BOSS = "Gasta a tentativa e vale o prêmio, para a jornada. Quem cair se levanta depois."
ONLY_HELPING = "Só ajuda: o chefe vale para jornadas Roguelike e Hardcore. Não gasta a tentativa."
FOR_THE_ACCOUNT = "Gasta a tentativa e vale o prêmio, para a conta. Os itens saem do estoque."
VERDICTS = {
    Verdict.WON: "Vitória!",
    Verdict.LOST: "Derrota",
    Verdict.DRAWN: "A luta acabou sem vencedor",
    Verdict.FORFEITED: "Você desistiu da luta",
}

# Buttons

READY, NOT_READY, START, LEAVE = "Pronto", "Cancelar o pronto", "Começar a luta", "Sair da sala"
FORFEIT, KICK, RETREAT = "Desistir", "Expulsar", "Recuar"
TRADE, CONFIRM_TRADE, CANCEL_TRADE = "Propor troca", "Confirmar a troca", "Cancelar a troca"
MUTE = {True: "Silenciar na sala", False: "Deixar falar de novo"}
IGNORE = {True: "Ocultar as mensagens", False: "Mostrar as mensagens"}
FORFEIT_WARNING = "Os seus Pokémon saem da luta do jeito que estão, e você não leva ganhos."
KICK_WARNING = "Quem é expulso não pode voltar para esta sala."

# Refusals

FULL = f"Esta sala já tem {limits.SEATS} pessoas."
NOT_HERE = "Essa pessoa não está mais na sala."
NOT_YOURSELF = "Isso não vale para você mesmo."
ONLY_HOST = "Só o anfitrião pode fazer isso."
HOST_STARTS = "Tudo pronto! Agora é com o anfitrião."
IN_FIGHT = "Espere a luta acabar."
NO_FIGHT = "Não há luta em andamento."
BAD_SIZE = f"Cada jogador leva de 1 a {limits.MOST_POKEMON} Pokémon."
UNREADY_FIRST = "Cancele o pronto para mudar isso."
PICK_FIRST = "Escolha primeiro com quem entrar."
ANSWER_FIRST = "Responda primeiro à pergunta da sua jornada."
WRONG_SOURCE = "Este modo não aceita esse tipo de Pokémon."
NO_JOURNEY = "Jornada não encontrada."
NO_LOAN = "Só quem trouxe uma jornada pode fazer isso."
JOURNEY_OVER = "Esta jornada já terminou."
JOURNEY_BUSY = "Termine a batalha desta jornada antes de trazê-la."
JOURNEY_APART = "O desafio do dia e a Saga se jogam sozinho."
NO_GUEST = "Esse Pokémon não está entre os seus convidados."
BAD_FAMERS = f"Escolha de 1 a {limits.MOST_POKEMON} Pokémon diferentes do seu Hall da Fama."
SQUAD_FULL = f"Cada time tem no máximo {limits.SQUAD_SIZE} jogadores."
NEEDS_TWO = "Esta luta precisa de pelo menos dois jogadores."
NEEDS_JOURNEY = "Alguém precisa trazer uma jornada: a luta acontece na rota dela."
NOT_IN_FIGHT = "Você não está nesta luta."
TURN_PASSED = "Esse turno já passou. Escolha de novo."
NOT_YOURS = "Esse Pokémon não é seu, ou não está em campo."
NO_GIMMICKS = "Só o principal de uma jornada usa gimmicks, e só no co-op."
ITEM_ON_SELF = "Na sala, um item vale só para quem o usa."
NO_GEAR_HERE = "Os itens da loja de preparo só valem na Sala de Raide."
ITEM_PROMISED = "Outro Pokémon seu já vai usar o último."
EMPTY_MESSAGE = "Escreva alguma coisa."
LONG_MESSAGE = f"Uma mensagem tem no máximo {limits.MESSAGE_LENGTH} caracteres."
FLOODING = "Calma! Espere alguns segundos para mandar outra mensagem."
MUTED = "O anfitrião silenciou você nesta sala."
NO_TRADE = "Você não está em nenhuma troca."
TRADE_NEEDS_JOURNEYS = "Para trocar, os dois precisam trazer uma jornada."
TRADE_UNCOUNTED = "Jornadas de teste ou não verificadas não podem trocar."
TRADE_NEEDS_FRIENDS = "Para trocar, os dois precisam ter um aliado, na equipe ou no esconderijo."
TRADE_WAITS = "Há uma pergunta de jornada esperando resposta."
ALREADY_TRADING = "Um de vocês já está em uma troca."
NOT_TRADABLE = "Só um aliado seu, da equipe ou do esconderijo, pode ser trocado."
STRANGE_ITEM = "A outra jornada ainda não conhece o item que ele segura."
TRADE_UNPICKED = "Os dois precisam escolher um Pokémon."
TRADE_CHANGED = "A oferta mudou. Confira de novo antes de confirmar."
TRADE_CONFIRMED = "Você já confirmou. Falta a outra pessoa."


def in_another_room(code: str) -> str:
    return f"Esta jornada já está na sala {code}."


def waiting_for(names: Sequence[str]) -> str:
    return f"Falta marcar pronto: {listed(names)}."


def disconnected(names: Sequence[str]) -> str:
    return f"Sem conexão: {listed(names)}."


def trading(names: Sequence[str]) -> str:
    return f"Há uma troca em andamento: {listed(names)}."


def squad_empty(squad: Squad) -> str:
    return f"O {SQUADS[squad]} está vazio."


def about(subject: str, reason: str) -> str:
    return f"{subject}: {reason}"


def needs_lair(boss: str, region: str) -> str:
    return (
        f"{boss} espera na rota final de {region}: alguém precisa trazer uma jornada Roguelike ou "
        "Hardcore que esteja lá. Sem ela, usem o modo Raide."
    )


# Labels and notices


def centre(price: int) -> str:
    return f"Centro Pokémon · {money(price) if price else 'grátis'}"


def coop_title(opponent: Opponent, route: str | None) -> str:
    return " · ".join(filter(None, (COOP.label, OPPONENTS[opponent].label, route)))


def against(mode: Tag, foe: str) -> str:
    return f"{mode.label} · {foe}"


def pvp_title(one: int, other: int) -> str:
    return f"{PVP.label} · {one}×{other}" if one and other else PVP.label


def aimed(move: str, target: str | None) -> str:
    return f"{move} em {target}" if target else move


def as_z_move(label: str) -> str:
    return f"Z-Move: {label}"


def used(who: str, item: str, target: str | None = None) -> str:
    return f"{who} usou {aimed(item, target)}."


def gave_up(name: str) -> str:
    return f"{name} desistiu da luta."


def out_of_time(names: Sequence[str]) -> str:
    return f"No automático, por falta de escolha: {listed(names)}."


def squad_won(squad: Squad) -> str:
    return f"O {SQUADS[squad]} venceu!"


GROUP_WON, GROUP_LOST = "O grupo venceu!", "O grupo foi derrotado."
BOSS_WON = "O chefe levou a melhor desta vez. Todos se levantam, inteiros."
NEW_BOSS = "A semana virou, e o chefe agora é outro."
NOBODY_WON = "A luta acabou sem vencedor."


def joined(name: str) -> str:
    return f"{name} entrou na sala."


def left(name: str) -> str:
    return f"{name} saiu da sala."


def kicked(name: str) -> str:
    return f"O anfitrião tirou {name} da sala."


def new_host(name: str) -> str:
    return f"{name} agora comanda a sala."


def traded(one: str, other: str) -> str:
    return f"{one} e {other} fecharam uma troca!"


def trade_cancelled(name: str) -> str:
    return f"{name} cancelou a troca."


def too_strong_to_trade(name: str, highest: int) -> str:
    return f"{name} é forte demais: a outra jornada só aceita aliados até o nível {highest}."
