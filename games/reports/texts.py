"""What players and triagers are told about reports."""

from collections.abc import Iterable

NO_TITLE = "Dê um título ao relato."
TOO_LONG = "O texto passa de {limit} caracteres. Resuma um pouco."
IMAGES_NEED_ACCOUNT = "Para anexar imagens, entre na sua conta. Sem elas, dá para enviar já."
TOO_MANY_IMAGES = "Um relato leva até {limit} imagens."
IMAGE_TOO_HEAVY = "A imagem {number} passa de {megabytes} MB."
IMAGE_TOO_WIDE = "A imagem {number} tem pixels demais: o limite é de {megapixels} megapixels."
NOT_AN_IMAGE = "A imagem {number} está danificada, ou não é PNG, JPEG nem WebP."

STATUS_FOR_AUTHOR = {
    "new": "Aguardando",
    "read": "Em análise",
    "resolved": "Atendido",
    "archived": "Arquivado",
}

NO_SUCH_REPORTS = "Não existe relato com o número {numbers}."
EMPTY_MESSAGE = "Escreva a mensagem antes de enviar."
NOT_A_TRIAGER = "{user} não faz triagem de relatos."
DUPLICATE_OF_ITSELF = "Um relato não pode ser duplicata de si mesmo nem de uma duplicata sua."
NO_SAVE = "Este relato não trouxe um jogo salvo."
WHICH_ORIGINAL = "Digite o número do relato original, como 57."
MERGE_NEEDS_TWO = "Selecione ao menos dois relatos para juntar."
UNKNOWN_BUTTON = "Não entendi o pedido. Recarregue a página e tente de novo."
UPDATED = "Relato atualizado."


def changed(numbers: Iterable[int]) -> str:
    listed = ", ".join(f"#{number}" for number in numbers)
    return f"Relatos alterados: {listed}." if listed else "Nenhum relato precisou mudar."
