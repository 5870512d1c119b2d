"""What the guide's pages are called. Their prose is in templates/guide/."""

from games.site.pages import Page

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
STARTING = Page(
    "guide-starting",
    "Para começar",
    "Que modo escolher, quem ser e como sair inteiro das primeiras rotas.",
)
BATTLE = Page(
    "guide-battle",
    "A batalha",
    "Quem age primeiro, de onde vem o dano e o que fazem os status, o clima e os aliados.",
)
WORLD = Page(
    "guide-world",
    "O mundo",
    "Rotas, Alfas e lendários, os caçadores que andam atrás de você e os amigos do caminho.",
)
TRANSFORMATIONS = Page(
    "guide-transformations",
    "Transformações",
    "Mega Evolução, Tera, Gigantamax e Movimentos Z: como conquistar e quando usar.",
)
PROGRESS = Page(
    "guide-progress",
    "O que fica",
    "Níveis, evoluções e missões, e tudo o que a sua carreira guarda quando a jornada acaba.",
)
TOGETHER = Page(
    "guide-together",
    "Multiplayer e chefes",
    "Salas para lutar junto, duelar e trocar, e o gigante que muda toda segunda-feira.",
)

CHAPTERS = (STARTING, BATTLE, WORLD, TRANSFORMATIONS, PROGRESS, TOGETHER)
PAGES = (PRESENTATION, INDEX, *CHAPTERS)
