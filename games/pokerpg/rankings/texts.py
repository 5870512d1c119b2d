"""What the ranking, the daily challenge and profiles say when they refuse."""

UNKNOWN_SPECIES = "Esse Pokémon não existe."
NOT_A_FRIEND = "Só amigos podem ver este perfil."
NO_CHALLENGE = "Não há desafio nesse dia."
DAY_TURNED = "O dia virou, e o desafio agora é outro. Confira antes de começar."
ATTEMPT_SPENT = "Você já usou a sua tentativa de hoje. Amanhã tem outro desafio."
