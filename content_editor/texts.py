"""What the editors and their API say to staff."""

STUDIO = "Estúdio"
DASHBOARD = "Painel"

REQUIRED = "Este campo é obrigatório."
GONE = "“{}” não existe mais."
INVALID = "Nada foi salvo: corrija os campos marcados."
COLLISION = "Outra pessoa salvou enquanto você editava."
IN_USE = "Não dá para apagar. Está em uso em: {}."
WAS_PUBLISHED = "Já foi publicado e pode estar em jogos salvos: aposente em vez de apagar."
FIXED_ROUTE = "A rota final e o Santuário não podem sair da região, nem mudar de tipo."
ONLY_ORDINARY = "Uma rota nova é sempre comum."
LISTED_TWICE = "{} está duas vezes na lista."

NOT_IN_PLAY = "Esta rota não está no jogo, então não há o que simular."
MEND_FIRST = "Corrija antes de simular: {}"
