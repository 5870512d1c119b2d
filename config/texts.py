"""What an operator is told about settings that cannot be used."""

REFUSED = "O Fliperama não inicia com esta configuração (veja docs/operating/security.md):"
BAD_URL = "FLIPERAMA_URL deve ser só o endereço https do site, como https://jogos.example.org."
BAD_NUMBER = "{variable} deve ser um número inteiro, de {least} para cima."
BAD_CHOICE = "{variable} deve ser um destes valores: {choices}."
DEBUG_ON = "FLIPERAMA_DEBUG mostraria o código e a configuração a qualquer visitante; desligue-o."
WEAK_SECRET = (
    "{variable} precisa de {length} caracteres aleatórios ou mais, iguais em todos os processos. "
    'Gere-os com: python3 -c "import secrets; print(secrets.token_urlsafe(50))"'
)
WILDCARD_HOST = "ALLOWED_HOSTS não aceita curinga num site público; liste os nomes, ou deixe vazio."
NO_MAIL_SERVER = (
    "EMAIL_URL precisa de um servidor SMTP, como smtp+tls://usuario:senha@smtp.example.org:587; "
    "sem ele, os links para entrar iriam parar nos logs."
)
NO_SENDER = "EMAIL_FROM precisa de um remetente, como 'Fliperama <jogos@example.org>'."
BAD_ADSENSE_ID = "{variable} deve ser como aparece no código do AdSense, por exemplo {example}."
SLOT_WITHOUT_CLIENT = "ADSENSE_SLOT_GUIDE e ADSENSE_SLOT_START só funcionam com ADSENSE_CLIENT."
