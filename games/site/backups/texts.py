"""What the operator is told about backups."""

SAVED = "Cópia de segurança gravada em {file}: {rows} linhas. Ela contém segredos; guarde-a bem."
RESTORED = "Restauradas {rows} linhas, da cópia de {made_at:%d/%m/%Y %H:%M}."
OTHER_KEY = (
    "SECRET_KEY não é a chave da cópia, que ficou em {file}. Use essa, ou as sessões, as jogadas "
    "offline por enviar e as jornadas exportadas deixam de valer."
)

EXISTS = "{file} já existe; escolha outro nome."
NO_SITE = "Este banco de dados está vazio; confira DATABASE_URL e FLIPERAMA_DATA."
NOT_WRITTEN = "Não deu para gravar {file}: {reason}."
NOT_READ = "Não deu para ler {file}: {reason}."
NOT_A_BACKUP = "{file} não é uma cópia de segurança do Fliperama, ou está danificada."
NEWER = "A cópia é de uma versão mais nova do Fliperama; atualize-o antes."
AHEAD = "O banco de dados é de uma versão mais nova do Fliperama; faça a cópia com ela."
NOT_EMPTY = (
    "Só se restaura num banco de dados vazio, e este já tem tabelas. Indique um banco novo em "
    "DATABASE_URL ou, com SQLite, uma pasta nova em FLIPERAMA_DATA."
)
REFUSED = "O banco de dados recusou a cópia, e nada foi restaurado: {reason}"
