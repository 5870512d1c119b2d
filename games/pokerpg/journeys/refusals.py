"""How the server says no, and in which words."""

from http import HTTPStatus
from uuid import UUID

from django.http import JsonResponse
from pydantic_core import to_jsonable_python

from games.pokerpg.journeys.messages import RefusalCode, RefusedMessage, StateMessage
from games.site.problems import ApiError

NOT_JSON = "A mensagem não é um JSON válido."
NOT_TEXT = "A mensagem precisa ser de texto, em JSON."
NOT_AN_OBJECT = "A mensagem precisa ser um objeto JSON."
UNKNOWN_COMMAND = "Esse comando não existe."
MISSING_FIELD = "Falta o campo “{field}” na mensagem."
UNKNOWN_FIELD = "A mensagem tem um campo desconhecido: “{field}”."
INVALID_FIELD = "O campo “{field}” da mensagem tem um valor inválido."
TOO_LARGE = "A mensagem passa do limite de {limit} bytes."
TOO_FAST = "Muitos pedidos de uma vez. Espere alguns segundos."
NOT_FOUND = "Jornada não encontrada."
BROKEN_COPY = "O jogo salvo deste relato não abre nesta versão: {fault}"
NO_BATTLE = "Essa batalha não existe, ou o link dela foi desativado."
STALE = "A jornada avançou em outra aba ou aparelho. Esta tela foi atualizada; escolha de novo."
ID_REUSED = "Esse identificador já foi usado em outro pedido."
TOO_MANY_JOURNEYS = (
    "Você já tem {limit} jornadas em andamento. Encerre ou apague uma para começar outra."
)
SERVER_ERROR = "O jogo encontrou um erro nosso, que ficou registrado. Seu progresso está salvo."

STATUSES = {
    RefusalCode.MALFORMED: HTTPStatus.BAD_REQUEST,
    RefusalCode.TOO_LARGE: HTTPStatus.REQUEST_ENTITY_TOO_LARGE,
    RefusalCode.NOT_FOUND: HTTPStatus.NOT_FOUND,
    RefusalCode.STALE: HTTPStatus.CONFLICT,
    RefusalCode.ID_REUSED: HTTPStatus.CONFLICT,
    RefusalCode.TOO_MANY_JOURNEYS: HTTPStatus.CONFLICT,
    RefusalCode.ILLEGAL: HTTPStatus.UNPROCESSABLE_ENTITY,
    RefusalCode.TOO_FAST: HTTPStatus.TOO_MANY_REQUESTS,
    RefusalCode.SERVER_ERROR: HTTPStatus.INTERNAL_SERVER_ERROR,
}


class Refused(ApiError):  # noqa: N818 (a refusal is an answer, not an error)
    """A request that changed nothing."""

    def __init__(self, code: RefusalCode, message: str, state: StateMessage | None = None) -> None:
        super().__init__(STATUSES[code], code, message)
        self.code = code
        self.state = state

    def answer(self, request_id: UUID | None = None) -> RefusedMessage:
        return RefusedMessage(id=request_id, code=self.code, message=str(self), state=self.state)

    def response(self) -> JsonResponse:
        return JsonResponse(to_jsonable_python(self.answer()), status=self.status)


def not_found() -> Refused:
    return Refused(RefusalCode.NOT_FOUND, NOT_FOUND)
