"""What a player is told about their offline play."""

from games.pokerpg.offline.messages import Remark

FORGED = "Este ponto de partida foi alterado, ou veio de outro site. Nada foi gravado."
LENT = (
    "Esta jornada está na sala {room}. O que você jogou offline continua guardado: "
    "envie de novo quando ela voltar."
)
NOT_YOURS = "Essas jogadas são de outra conta. Entre nela para enviá-las."
GAP = "Faltam jogadas anteriores a estas."
NO_OUTSET = "As escolhas iniciais não combinam com o ponto de partida."
OTHER_BASE = "Essas jogadas já foram enviadas, a partir de outra jornada."
NO_ROOM = "Você tem jornadas demais em andamento. Apague algumas para receber esta."
NO_PACK = "Esse pacote de conteúdo não existe."

#: A fork has a screen of its own.
WARNINGS = {
    Remark.COPIED: "A jornada original não está na sua conta, então esta entrou como uma cópia "
    "não verificada: dá para jogar, mas fica fora do ranking, das trocas e do Hall da Fama.",
    Remark.TRUSTED: "As regras do jogo mudaram enquanto você jogava offline. Seu progresso foi "
    "mantido, mas a jornada ficou não verificada: fora do ranking, das trocas e do Hall da Fama.",
    Remark.CUT: "O servidor refez suas jogadas e a de número {number} não bateu. A jornada ficou "
    "salva até a jogada anterior a ela.",
}
OWED = (
    "O relógio deste aparelho estava adiantado. Os ovos desta jornada só voltam a chocar com o "
    "tempo daqui a {wait}; andando, chocam como sempre."
)


def wait(seconds: int) -> str:
    minutes = seconds // 60
    if minutes < 120:
        return f"{minutes} minutos"
    return f"{minutes // 60} horas" if minutes < 48 * 60 else f"{minutes // (24 * 60)} dias"
