"""What the world editor's API says to staff."""

import re

from games.packs.tables import Table

#: Written where a form has no choice yet. No script can read it.
UNCHOSEN = "…?"

NO_TEXT = "Falta o texto."
NOT_CHOSEN = "Falta escolher algo nesta linha."
NO_BODY = "Falta dizer o que acontece neste caso."
NO_LINES = "A conversa precisa de ao menos uma linha."
TOO_DEEP = "Uma conversa tem no máximo {} níveis. Use um trecho e um salto."
BRACKET = "Uma resposta não pode começar com “[”. Use parênteses."
UNREADABLE_LINE = "O jogo não consegue ler “{}”. Confira os nomes e os números."
NULL_CHARACTER = "Há um caractere nulo no texto. Apague o trecho colado e digite de novo."

NO_CHAPTER = "Crie um capítulo antes de testar."
NO_SPECIES = "Escolha com que espécie testar."
NOWHERE = "Não há onde começar: veja em Problemas o que falta a este mapa ou capítulo."
STORY_CHANGED = "A história mudou durante o teste. Comece de novo."

NOT_JSON = "Não é um arquivo JSON. No Tiled, use Arquivo → Exportar como → Mapa JSON (.tmj)."
BROKEN_JSON = "O JSON tem um erro na linha {}, coluna {}. Exporte o mapa de novo no Tiled."
NOT_A_MAP = "O JSON não é um mapa do Tiled: o campo “{}” falta ou tem um valor inesperado."
NOT_ORTHOGONAL = "Só mapas ortogonais servem, e este é “{}”."
INFINITE = "Mapas infinitos não servem. Desmarque “Infinito” nas propriedades do mapa."
TOO_BIG = "O mapa tem {}×{} casas, e o máximo é {} de lado."
NO_TILES = "O mapa não tem nenhuma camada de tiles visível."
BAD_COMPRESSION = "A camada “{}” usa a compressão {}. Salve-a como CSV, zlib ou gzip."
BAD_LAYER = "A camada “{}” está danificada: não traz um tile para cada casa."
STRANGE_TILE = (
    "O tile da casa {},{} não é um terreno do jogo. Use o tileset “fliperama”, ou incorpore o seu "
    "ao mapa e dê a cada tile a propriedade “terrain”."
)
STRANGE_KIND = "O objeto “{}” tem a classe “{}”. Use: {}."
STRANGE_PROP = "O enfeite “{}” não está no catálogo."
TWICE = "Há dois objetos chamados “{}”."
BAD_VARIANTS = "A propriedade “variants” do objeto “{}” não é um JSON."
IN_OBJECT = "No objeto “{}”: {}"


def plainly(message: str, table: Table) -> str:
    """The checker names a field as the story's files do, and a form shows its label."""
    if UNCHOSEN in message:
        return "Falta escolher algo numa condição."
    return re.sub(r"(?<=campo “)\w+", lambda found: table.field_label(found[0]), message)
