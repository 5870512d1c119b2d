"""Held items that serve the attack."""

from games.pokerpg.engine.battle.items.plates import PLATES
from games.pokerpg.engine.dex.types import Type
from games.pokerpg.engine.narration.battle.catalogue import item
from games.pokerpg.engine.narration.names import type_tag

_PLATE_NAMES = {
    Type.FIRE: "Prato da Chama",
    Type.WATER: "Prato da Onda",
    Type.ELECTRIC: "Prato do Raio",
    Type.GRASS: "Prato do Prado",
    Type.ICE: "Prato da Geada",
    Type.FIGHTING: "Prato do Punho",
    Type.POISON: "Prato Tóxico",
    Type.GROUND: "Prato da Terra",
    Type.FLYING: "Prato do Céu",
    Type.PSYCHIC: "Prato da Mente",
    Type.BUG: "Prato do Inseto",
    Type.ROCK: "Prato da Rocha",
    Type.GHOST: "Prato Assombrado",
    Type.DRAGON: "Prato do Dragão",
    Type.DARK: "Prato das Trevas",
    Type.STEEL: "Prato de Ferro",
    Type.FAIRY: "Prato Encantado",
}
_CRITICAL = "Os acertos críticos ficam mais comuns: de 1 em 24 para 1 em 8."
_FLINCH = "Cada ataque tem 10% de chance de fazer o alvo hesitar e perder a vez."


def _booster(item_id: str, label: str, of: Type) -> None:
    item(item_id, label, f"Golpes do tipo {type_tag(of).label} ficam 20% mais fortes.")


def _choice(item_id: str, label: str, stat: str) -> None:
    item(
        item_id,
        label,
        f"Aumenta {stat} em 50%, mas só deixa repetir o primeiro golpe usado na luta.",
        forbids_move="Com {name}, só dá para repetir o primeiro golpe usado.",
        prevents_move="Com {name}, {who} não pode trocar de golpe!",
    )


for _id, _type in PLATES.items():
    _booster(_id, _PLATE_NAMES[_type], _type)
_booster("silkscarf", "Lenço de Seda", Type.NORMAL)
_booster("metalcoat", "Revestimento Metálico", Type.STEEL)
_choice("choiceband", "Faixa Escolha", "o Ataque")
_choice("choicespecs", "Óculos Escolha", "o Ataque Especial")
_choice("choicescarf", "Lenço Escolha", "a Velocidade")
item("muscleband", "Faixa Muscular", "Golpes físicos ficam 10% mais fortes.")
item("wiseglasses", "Óculos do Sábio", "Golpes especiais ficam 10% mais fortes.")
item("expertbelt", "Cinto do Perito", "Golpes super efetivos causam 20% a mais de dano.")
item(
    "lifeorb",
    "Orbe da Vida",
    "Os ataques causam 30% a mais de dano, e cada um custa 10% do HP máximo.",
    hurt="O Orbe da Vida cobrou um pouco do HP de {who}.",
)
item("scopelens", "Lente de Mira", _CRITICAL)
item("razorclaw", "Garra Afiada", _CRITICAL)
item("kingsrock", "Pedra do Rei", _FLINCH)
item("razorfang", "Presa Afiada", _FLINCH)
item("deepseatooth", "Dente Abissal", "Dobra o Ataque Especial de um Clamperl.")
item(
    "powerherb",
    "Erva do Poder",
    "Um golpe que precisa carregar, como Solar Beam ou Fly, sai na hora. Só serve uma vez.",
    used="A Erva do Poder encheu {who} de energia!",
)
item(
    "quickclaw",
    "Garra Rápida",
    "A cada turno, dá 20% de chance de agir primeiro entre os golpes de mesma prioridade.",
    hurries="A Garra Rápida fez {who} sair na frente!",
)
item("flameorb", "Orbe de Fogo", "No fim do turno, queima quem o segura. Combina com Guts.")
item(
    "toxicorb",
    "Orbe Tóxico",
    "No fim do turno, envenena gravemente quem o segura. Combina com Poison Heal.",
)
item(
    "eternamaxcore",
    "Núcleo Eternamax",
    "Golpes dos tipos Dragão e Venenoso causam 20% a mais de dano, mas a Defesa cai 20%.",
)
item("crownemblem", "Emblema da Coroa", "Todos os ataques causam 15% a mais de dano.")
item("spectralreins", "Rédea Espectral", "Aumenta a Velocidade em 20%.")
item(
    "megastone", "Pedra Mega", "Permite megaevoluir uma vez por luta a quem conquistou a sua Mega."
)
item("zcrystal", "Cristal Z", "Uma vez por luta, transforma um ataque conquistado num Z-Move.")
item(
    "battlebond",
    "Vínculo de Batalha",
    "Um Greninja que derruba um oponente vira Ash-Greninja até o fim da luta.",
    bonds="Um véu de água envolveu {who}, que virou Ash-Greninja!",
)
