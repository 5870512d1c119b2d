"""What the guide's pages are called. Their prose is in templates/guide/."""

from dataclasses import dataclass

from games.site.pages import Page


@dataclass(frozen=True, slots=True, kw_only=True)
class Chapter(Page):
    #: The species that illustrates it.
    mascot: str


PRESENTATION = Page(
    "pokerpg-presentation",
    "Conheça o PokéRPG",
    "Um RPG de navegador em que você não treina ninguém: o Pokémon é você, e o mato é grande.",
)
INDEX = Page(
    "guide",
    "Guia do PokéRPG",
    "Do primeiro passo no capim ao chefe da semana. Leia na ordem, ou vá direto à sua dúvida.",
)
STARTING = Chapter(
    "guide-starting",
    "Para começar",
    "Que modo escolher, quem ser e como sair inteiro das primeiras rotas.",
    mascot="bulbasaur",
)
BATTLE = Chapter(
    "guide-battle",
    "A batalha",
    "Quem age primeiro, de onde vem o dano e o que fazem os status, o clima e os aliados.",
    mascot="lucario",
)
WORLD = Chapter(
    "guide-world",
    "O mundo",
    "Rotas, Alfas e lendários, os caçadores que andam atrás de você e os amigos do caminho.",
    mascot="lapras",
)
TRANSFORMATIONS = Chapter(
    "guide-transformations",
    "Transformações",
    "Mega Evolução, Tera, Gigantamax e Movimentos Z: como conquistar e quando usar.",
    mascot="charizard",
)
PROGRESS = Chapter(
    "guide-progress",
    "O que fica",
    "Níveis, evoluções e missões, e tudo o que a sua carreira guarda quando a jornada acaba.",
    mascot="ampharos",
)
TOGETHER = Chapter(
    "guide-together",
    "Multiplayer e chefes",
    "Salas para lutar junto, duelar e trocar, e o gigante que muda toda segunda-feira.",
    mascot="mewtwo",
)

CHAPTERS = (STARTING, BATTLE, WORLD, TRANSFORMATIONS, PROGRESS, TOGETHER)
PAGES = (PRESENTATION, INDEX, *CHAPTERS)
