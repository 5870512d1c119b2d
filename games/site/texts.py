"""What the site says to players and to whoever starts it."""

from games.site.pages import Page

CSRF_FAILED = "Não foi possível confirmar que o pedido veio desta página. Recarregue-a."
FORBIDDEN = "Você não tem permissão para fazer isso."
INVALID = "O pedido tem dados inválidos."
METHOD_NOT_ALLOWED = "Este endereço não aceita esse tipo de pedido."
NOT_FOUND = "Não encontramos o que você procura."
SERVER_ERROR = "Algo deu errado no servidor. A falha é nossa, não da sua conexão."
TOO_LARGE = "O pedido é grande demais."
TOO_MANY = "Muitos pedidos seguidos. Espere um pouco e tente de novo."
UNAUTHORIZED = "Entre na sua conta para continuar."
UNAVAILABLE = "O servidor está indisponível no momento. Tente de novo daqui a pouco."
UNREADABLE = "Não foi possível entender o pedido."

CANNOT_BE_KEPT = "Há níveis demais, um caractere nulo ou inválido, ou um número que não é finito."
FIELD_MISSING = "Este campo é obrigatório."
FIELD_INVALID = "Este valor não é aceito."

MIGRATING = "Preparando o banco de dados"
PUSH_KEY = "Conferindo a chave dos lembretes"
NO_DATABASE = "Não foi possível abrir o banco de dados ({reason}); confira DATABASE_URL e a pasta."
PORT_BUSY = "A porta {port} já está em uso; escolha outra com `make run PORT=…` ou `--port`."
PORT_FORBIDDEN = "O sistema não deixou abrir a porta {port}; escolha uma acima de 1023."
PORT_INVALID = "A porta {port} não existe; escolha uma de 1 a {last}."
HOST_INVALID = "“{host}” não é um endereço desta máquina; use 127.0.0.1 ou 0.0.0.0, por exemplo."
NEEDS_REDIS = "Processos separados conversam pelo Redis: defina REDIS_URL, ou use `serve`."
NEEDS_BOOTSTRAP = "O banco de dados não está pronto para esta versão; rode `bootstrap` antes."
LISTENING = "Atendendo em {host}, porta {port}."
SERVING = """
Fliperama no ar: {site}/
{admin}
Ctrl-C encerra."""
ASK_FOR_ADMIN_LINK = "Para entrar na administração, gere um link com o comando `admin_link`."
STOPPED = "Fliperama encerrado."

APP_DESCRIPTION = "PokéRPG, Space Hauler e Pulo da Conta: três jogos que abrem até sem internet."
APP_SHORTCUTS = {
    "PokéRPG": "/pokerpg/",
    "Space Hauler": "/space-hauler/",
    "Pulo da Conta": "/pulo-da-conta/",
}

ABOUT = Page(
    "about",
    "Sobre o Fliperama",
    "Três jogos em português, que abrem no navegador e não pedem ficha.",
)
PRIVACY = Page(
    "privacy",
    "Política de privacidade",
    "O que guardamos sobre você, para quê, por quanto tempo, e como baixar ou apagar tudo.",
    may_carry_ad=False,
)
TERMS = Page(
    "terms",
    "Termos de uso",
    "As regras da casa: o que você pode esperar de nós, e nós de você.",
    may_carry_ad=False,
)
CONTACT = Page(
    "contact",
    "Contato",
    "Achou um bug, teve uma ideia ou precisa falar com a equipe?",
    may_carry_ad=False,
)
NEWS = Page("news", "Novidades", "O que mudou nos jogos, contado por quem mexeu neles.")
