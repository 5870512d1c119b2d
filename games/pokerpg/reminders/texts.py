"""What the reminders say."""

EGG_TITLE = "🥚 Um ovo começou a rachar!"
EGG = "É no ninho de {name}. Venha ver quem vai sair dele."

BADGE_TITLE = "🏅 Falta pouco: {badge}"
BADGE = "{gauge}: {value} de {target}. Mais um esforço e a badge é sua."

PARTNER_TITLE = "🎒 {name} quer seguir viagem"
PARTNER = "Nível {level}, de mochila pronta em {route}. Só falta você."

BOSS_TITLE = "🏆 {boss} é o chefe da semana"
BOSS = "O desafio vai até domingo. Monte o seu time na Arena."

NEWS_TITLE = "📜 Tem novidade no PokéRPG"
