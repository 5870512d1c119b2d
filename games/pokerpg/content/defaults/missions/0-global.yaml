format: 1
missions:
  - id: vitorias-1
    name: Primeiros arranhões
    description: Ninguém nasce sabendo brigar. Comece por alguém do seu tamanho.
    goal: wins
    target: 3
    reward_money: 300

  - id: vitorias-2
    name: Casca grossa
    description: Já há quem mude de trilha ao sentir o seu cheiro.
    goal: wins
    target: 25
    after: vitorias-1
    reward_money: 1000

  - id: vitorias-3
    name: História para contar
    description: Cada cicatriz rende um causo, e você quer assunto para a vida toda.
    goal: wins
    target: 100
    after: vitorias-2
    reward_item: rarecandy
    reward_quantity: 3

  - id: amigos-1
    name: Dividir o lanche
    description: Nem todo encontro precisa acabar em briga. Leve um petisco e ofereça.
    goal: friends
    target: 1
    reward_item: superpotion
    reward_quantity: 2

  - id: amigos-2
    name: Já é um bando
    description: Com mais gente por perto, dá até para dormir sem um olho aberto.
    goal: friends
    target: 3
    after: amigos-1
    reward_money: 1000

  - id: amigos-3
    name: Toca cheia
    description: Família é quem aparece para o jantar e vai ficando.
    goal: friends
    target: 6
    after: amigos-2
    reward_item: revive
    reward_quantity: 2

  - id: evolucoes-1
    name: A pele ficou apertada
    description: Há uma coceira nova por dentro. Deixe acontecer.
    goal: evolutions
    target: 1
    shown_at_level: 10
    reward_money: 1000

  - id: carteira-1
    name: Pé-de-meia
    description: Os humanos trocam qualquer coisa por essas rodelas. Convém guardar algumas.
    goal: money_held
    target: 2000
    reward_item: superpotion
    reward_quantity: 2

  - id: carteira-2
    name: Andar tilintando
    description: Já não dá para chegar de mansinho em lugar nenhum.
    goal: money_held
    target: 10000
    after: carteira-1
    reward_item: rarecandy
    reward_quantity: 2

  - id: carteira-3
    name: Tesouro de dragão
    description: Um monte de moedas é uma péssima cama, e você quer uma mesmo assim.
    goal: money_held
    target: 50000
    after: carteira-2
    reward_item: revive
    reward_quantity: 3

  - id: gastos-1
    name: Pokémon também compra
    description: O balconista estranha no começo, mas dinheiro é dinheiro.
    goal: money_spent
    target: 1000
    reward_money: 300

  - id: gastos-2
    name: O de sempre, por favor
    description: Mais umas visitas e deixam uma tigela de água na porta para você.
    goal: money_spent
    target: 5000
    after: gastos-1
    reward_money: 1500

  - id: gastos-3
    name: Cliente do ano
    description: O comércio da região inteira torce pela sua saúde.
    goal: money_spent
    target: 20000
    after: gastos-2
    reward_item: revive
    reward_quantity: 2

  - id: treinadores-1
    name: Bola fora
    description: Eles acham que você cabe numa esfera. Explique que não.
    goal: hunters
    target: 3
    shown_at_progress: 1
    reward_money: 2000

  - id: treinadores-2
    name: Coleção de bonés
    description: O seu retrato já circula entre os treinadores, com um aviso embaixo.
    goal: hunters
    target: 10
    after: treinadores-1
    reward_item: revive
    reward_quantity: 2

  - id: nivel-1
    name: Gente grande
    description: O capim que escondia você hoje mal chega ao joelho.
    goal: level
    target: 40
    shown_at_level: 30
    reward_money: 8000

  - id: nivel-2
    name: Quase lenda
    description: Lá no fim do mapa, alguém muito antigo ouviu falar de você.
    goal: level
    target: 60
    after: nivel-1
    reward_item: maxrevive
