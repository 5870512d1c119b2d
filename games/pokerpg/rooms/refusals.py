"""How the server says no about a room, and in which words."""

from games.pokerpg.journeys.messages import RefusalCode
from games.pokerpg.journeys.refusals import Refused

NO_ROOM = "Não existe uma sala com esse código. Confira as quatro letras."
NOT_SEATED = "Você não está nessa sala, ou ela já fechou."
BANNED = "O anfitrião tirou você desta sala."
TOO_MANY_GUESSES = "Muitos códigos errados seguidos. Espere alguns minutos e tente de novo."
NOT_A_FRIEND = "Só dá para convidar quem está na sua lista de amigos."
ALREADY_THERE = "Essa pessoa já está na sala."
KICKED_OUT = "Essa pessoa foi expulsa desta sala e não pode voltar."
NOBODY_THERE = "Essa pessoa não passou por esta sala."

REPORT_TITLE = "Denúncia de {name} na sala {code}"
REPORT_ROOM = "Sala"


def not_seated() -> Refused:
    return Refused(RefusalCode.NOT_FOUND, NOT_SEATED)


def banned() -> Refused:
    return Refused(RefusalCode.NOT_FOUND, BANNED)


def illegal(reason: str) -> Refused:
    return Refused(RefusalCode.ILLEGAL, reason)
