"""The words of the page of rates. They hold no figure: each is filled in from the rules."""

from typing import NamedTuple

from games.pokerpg.engine.odds import Find, Step


class TableText(NamedTuple):
    title: str
    columns: tuple[str, ...]
    note: str = ""


WHAT = ("O quê", "Chance")
HOW_MUCH = ("O quê", "Quanto")

CHAPTERS = {
    "exploring": "Explorar",
    "wilds": "Selvagens",
    "hunters": "Caçadores",
    "eggs": "Ovos e amizade",
    "battle": "Batalha",
    "bosses": "Chefes da semana",
    "saga": "Saga",
    "earnings": "₽, XP e pontos",
}

TABLES = {
    "saga_odds": TableText("Encontros e alvos", HOW_MUCH, "Alguns dons deixam o mato mais quieto."),
    "saga_guard": TableText(
        "Guarda",
        HOW_MUCH,
        "As perdas se somam, uma vez por golpe. Sem Guarda, o inimigo cai em Ruína: não age no "
        "resto da rodada nem na próxima, e leva dano ×{ruin}.",
    ),
    "saga_threat": TableText(
        "Ameaça",
        ("Ofício", "Dano causado", "HP máximo"),
        "A ameaça é a soma das duas colunas. A cura por Perícia conta como dano {healing}.",
    ),
    "saga_skills": TableText("Perícias", ("Perícia", "Ofício", "Rodadas de recarga")),
    "boss_odds": TableText("A sorte na luta", ("O que acontece", "Chance")),
    "boss_hp": TableText(
        "Quanto o HP cresce com o time",
        ("Jogadores", "Um Pokémon cada", "Dois cada", "Três cada"),
    ),
    "boss_defences": TableText(
        "HP e dano que cada chefe leva",
        ("Chefe", "HP", "Dano comum", "No ponto fraco"),
        "Já com a couraça. Na Ruptura ela sai da conta, e o dano ainda vale {rupture}.",
    ),
    "boss_prizes": TableText(
        "Prêmio da semana", ("Chefe", "Itens"), "Não há sorteio: a primeira vitória sempre paga."
    ),
    "steps": TableText(
        "Cada passo",
        ("O que acontece", "Chance"),
        "Só o primeiro passo da sua carreira foge à regra: ele sempre dá num Pokémon selvagem.",
    ),
    "finds": TableText(
        "Que tipo de item você acha",
        ("Tipo", "Primeiras rotas", "Da rota {late} em diante"),
        "Dentro de um tipo raro, os itens têm o mesmo peso. A exceção é o item de evolução que "
        "falta a alguém da equipe, que pesa {wanted} vezes mais.",
    ),
    "common_finds": TableText("Quando o achado é comum", ("Item", "Chance")),
    "wilds": TableText("Cada selvagem", WHAT),
    "spawns": TableText(
        "Quem aparece mais",
        ("Taxa de captura da espécie", "Peso"),
        "A chance de uma espécie é o peso dela dividido pela soma dos pesos da rota. Algumas "
        "rotas dão um peso próprio a um morador, e levar na mochila o item que o evolui "
        "multiplica o peso por {lure}. A Pokédex da rota mostra o resultado.",
    ),
    "herds": TableText(
        "Manadas em {region}",
        ("Rota", "Níveis", "Manada"),
        "A chance vale por encontro selvagem. Uma manada tem de {size} Pokémon.",
    ),
    "wild_items": TableText("O que um selvagem segura", ("Item", "Chance")),
    "teams": TableText("Tamanho da equipe", ("Pokémon",)),
    "hunters": TableText("O que um caçador traz", HOW_MUCH),
    "hunter_items": TableText(
        "Pokémon de caçador com item",
        ("Nível", "Chance"),
        "O item custa até {budget} mais {per_level} por nível, e os mais caros saem mais.",
    ),
    "balls": TableText("A bola do caçador", ("Bola", "A partir do nível", "Bônus")),
    "capture": TableText(
        "A captura, balanço por balanço",
        ("Aliado e bola", "Cada teste", "Captura"),
        "O valor da captura é a taxa da espécie ({ally_rate} para um aliado) vezes o bônus da "
        "bola, e encolhe até um terço com o HP cheio. Sono e gelo o dobram; outro status soma "
        "metade. A bola faz {checks} testes, cada um com a raiz quarta de valor ÷ {certain} de "
        "chance, e só prende se passar em todos.",
    ),
    "eggs": TableText(
        "Ovos",
        HOW_MUCH,
        "Um ovo pede {per_cycle} passos por ciclo de choco da espécie. Cada exploração é um "
        "passo, e o relógio dá outro a cada {seconds} segundos.",
    ),
    "snacks": TableText("Amizade por petisco", HOW_MUCH),
    "criticals": TableText("Golpe crítico", ("Degrau", "Chance")),
    "statuses": TableText(
        "Status", HOW_MUCH, "Queimadura, veneno e paralisia duram até serem curados."
    ),
    "moves": TableText(
        "Golpes", HOW_MUCH, "A precisão e o efeito extra de cada golpe estão na ficha dele."
    ),
    "gambles": TableText(
        "Golpes de resultado incerto",
        HOW_MUCH,
        "Quando um golpe sorteia um alvo, um atributo, um status ou outro golpe, todas as opções "
        "têm a mesma chance. Um empate de Velocidade também.",
    ),
    "strikes": TableText("Golpes de vários acertos", ("Acertos", "Chance")),
    "triggers": TableText("Habilidades e itens que dependem da sorte", WHAT),
    "fleeing": TableText(
        "Fugir",
        ("Sua Velocidade, perto da do rival", "Chance"),
        "Cada tentativa que falha soma {bonus} à próxima.",
    ),
    "foes": TableText("Como os rivais jogam", WHAT),
    "money": TableText("De onde vem o dinheiro", HOW_MUCH),
    "xp": TableText(
        "De onde vem o XP",
        HOW_MUCH,
        "Cada rival que desmaia dá o XP inteiro a todos os seus que estão na luta.",
    ),
    "score": TableText(
        "A pontuação",
        ("Por", "Pontos"),
        "A soma é multiplicada pelo fator do modo, e por {crossing} a cada troca de mapa, até o "
        "mínimo de {least}. Jogar sem as vantagens da carreira multiplica por {no_perks}.",
    ),
    "modes": TableText("O fator de cada modo", ("Modo", "Fator")),
}

STEPS = {
    Step.WILD: "Pokémon selvagem",
    Step.HUNTER: "Treinador caçador",
    Step.ITEM: "Um item",
    Step.SCENERY: "Só a paisagem",
    Step.MONEY: "Dinheiro no chão",
}
FINDS = {
    Find.HEART_SCALE: "Escama do Coração",
    Find.EVOLUTION: "Item de evolução",
    Find.GEAR: "Item de segurar",
    Find.BERRY: "Fruta",
    Find.COMMON: "Item comum",
}

ONE_IN = "{times} em {out_of}"
SPAN = "{low} a {high}"
FROM_ROUTE = "Rota {number}+"
ONE_OF_MANY = "{first} ou outra do gênero"
PER_LEVEL = "{amount} por nível"
ACTIONS = "{span} ações"
THROW = "{hp} do HP, {ball}"

SHINY = "Ser shiny"
MYTHICAL = "Ser um mítico, na rota que tem algum"
HOLDS_ITEM = "Segurar um item"
ROOM_FIND = "Ganhar um item ao vencer uma luta de co-op"
DROPS_ITEM = "Deixar o item ao ser vencido"
NATURE = "Ter uma certa natureza"
PERFECT_IV = "Ter o IV máximo em um atributo"

LOCAL_MEMBER = "Pokémon da própria rota"
AT_ONCE = "Em campo de uma vez"
AT_ONCE_WHEN_FULL = "Em campo, com a equipe completa"
BALLS = "Bolas no cinto"
THROWS = "Arremesso, no turno em que há alguém com meio HP ou menos"

EGG = "Ovo novo por passo, com um casal no esconderijo"
EGG_STEPS = "Passos até chocar"
EGG_MOVE = "Golpe de ovo que os pais não sabem"
INHERITED_IVS = "IVs herdados"
INHERITED_IVS_WITH = "IVs herdados com {item}"
LIKED_SNACK = "Petisco de que ele gosta"
OTHER_SNACK = "Qualquer outro"

SLEEP = "Sono"
THAW = "Descongelar, a cada turno"
PARALYSIS = "Paralisado perder a vez"
CONFUSION = "Confusão"
SELF_HIT = "Confuso se ferir"
SMITTEN = "Apaixonado perder a vez"
DAMAGE_ROLL = "Variação do dano"
SECOND_PROTECTION = "Segunda proteção seguida"
THIRD_PROTECTION = "Terceira proteção seguida"
DOUBLED = "{move} dobrar o poder"
TURNS = "{span} turnos"
AND_ITS_LIKE = "{move} e parecidos"
ONE_HIT_KNOCKOUT = "{move} e parecidos acertarem, mais um ponto por nível de vantagem"
WITH_POWER = "{move} com poder {power}"
HEALS = "{move} curar o alvo"
OF_LEVEL = "{span} do nível, em dano"
SPORE_SLEEP = "{ability}: sono"
SPORE_PARALYSIS = "{ability}: paralisia"
SPORE_POISON = "{ability}: veneno"

WILD_THINKS = "Selvagem escolher o melhor golpe"
HUNTER_THINKS = "Caçador escolher o melhor golpe"
BOSS_THINKS = "Chefe escolher o melhor golpe"
ALPHA_HAS_Z = "Alfa ter um Z-Move"
USES_Z = "Quem tem um Z-Move usá-lo no turno"
GROWS = "Caçador de rota alta preferir Gigantamax a Tera"

FOUND_MONEY = "No chão"
WILD_MONEY = "Selvagem vencido"
HUNTER_MONEY = "Cada Pokémon de um caçador"
ALPHA_MONEY = "Alfa, na primeira vitória"
LEGENDARY_MONEY = "Último lendário"
MISSION_MONEY = "Missão cumprida"
BOSS_MONEY = "Chefe da semana, na rota final"
PAY_DAY_MONEY = "Cada Pay Day, até {most} por luta"
PER_OWN_LEVEL = "{amount} por nível de quem usa"
SALE_MONEY = "Item vendido"
OF_THE_PRICE = "{share} do preço"
KNOCKOUT_XP = "Rival derrotado"
XP_FORMULA = "XP base × nível × {share}"
HUNTER_XP = "Se ele for de um caçador"
BOSS_PICKS_BEST = "O chefe escolhe o seu melhor golpe"
CHARGE_HITS = "O golpe carregado acerta"
NEXT_WEAK_POINT = "{boss}: cada outro tipo ser o próximo ponto fraco"

TALL_GRASS = "Luta a cada passo no mato alto"
EARLY_GROUP = "Selvagens por grupo, até a rota {last}"
LATE_GROUP = "Selvagens por grupo, depois"
AT_THE_QUARRY = "O inimigo mira quem tem mais ameaça"
AT_ANOTHER = "O inimigo mira outro"
GUARDS = ("Inimigo comum", "Alfa, chefe ou lendário", "Chefe da semana")
GUARD_LOSSES = ("Golpe super efetivo", "Acerto crítico", "Status", "Ataque com Runa", "Quebranto")
