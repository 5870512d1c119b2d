"""What accounts say to players, staff and operators."""

ADMIN_LINK = """Administração: {link}
  (o link vale uma vez, por {minutes} minutos; o comando `admin_link` gera outro)"""
LINK_SPENT = "Este link já foi usado ou expirou. Gere outro com o comando admin_link."
NO_OWNER = "Nenhum superusuário está ativo; crie um com o comando `createsuperuser`."

SECOND_FACTOR = "Verificação em duas etapas"
CODE_NEEDED = "Falta o código da verificação em duas etapas. Recarregue a página."
WRONG_CODE = "Esse código não vale, ou já foi usado. Espere o próximo e confira a hora do celular."
SECOND_FACTOR_ON = "A verificação em duas etapas está ligada."
SECOND_FACTOR_OFF = "A verificação em duas etapas está desligada."

BAD_NICKNAME = "O apelido precisa de uma letra ou número, e pode ter até {limit} caracteres."
INSIGNIA_NOT_EARNED = "Você ainda não tem essa insígnia."
ALPHA_INSIGNIA = "Alpha"
ALPHA_INSIGNIA_DESCRIPTION = "Criou a conta quando o Fliperama ainda estava no Alpha."
STAFF_CANNOT_ERASE = "Esta conta é da equipe. Peça para tirarem você da equipe antes de excluí-la."
NO_PLAYER = "Ainda não há nada guardado sobre você."
NEEDS_ACCOUNT = "Entre na sua conta para fazer isso."
TOO_OFTEN = "Muitas tentativas seguidas. Espere um pouco e tente de novo."

UNKNOWN_CODE = "Ninguém tem esse código de amigo. Confira as letras."
OWN_CODE = "Esse é o seu próprio código."
ALREADY_FRIENDS = "Vocês já são amigos."
UNBLOCK_FIRST = "Você bloqueou essa pessoa. Desbloqueie antes de pedir amizade."
NO_REQUEST = "Esse pedido de amizade não existe mais."
TOO_MANY_FRIENDS = "Cada pessoa pode ter até {limit} amigos e pedidos enviados."

LINK_SUBJECT = "Seu link para entrar no Fliperama"
SIGN_IN_LINK_SPENT = "Este link já foi usado ou expirou. Peça outro."
TOO_MANY_LINKS = "Já mandamos alguns links há pouco. Confira o spam, ou espere uns minutos."
MAIL_FAILED = "Não conseguimos enviar o e-mail agora. Tente de novo daqui a pouco."
GOOGLE_FAILED = "Não deu para entrar com o Google. Tente de novo, ou use o e-mail."
ACCOUNT_INACTIVE = "Esta conta foi desativada."

UNKNOWN_PUSH_SERVICE = "Este site não manda lembretes pelo serviço de notificações deste navegador."
BAD_PUSH_KEYS = "O navegador mandou uma inscrição inválida. Desligue os lembretes e ligue de novo."
BAD_QUIET_HOURS = "O silêncio precisa começar e terminar em horas diferentes."
