format: 1
missions:
  - id: kanto-especie-1
    name: Areia nos olhos
    description: Os Pidgey levantam poeira na sua cara e ainda saem rindo. Já deu.
    goal: species
    route: kanto-capinzal-do-primeiro-passo
    species: [pidgey]
    shown_at_progress: 1
    reward_item: potion
    reward_quantity: 4

  - id: kanto-alfa-1
    name: O dono dos dentes
    description: Tudo no capinzal tem marca de mordida, e todas são do mesmo Rattata.
    goal: alpha
    route: kanto-capinzal-do-primeiro-passo
    reward_money: 1000

  - id: kanto-especie-2
    name: Folha por folha
    description: >-
      Caterpie de um lado, Weedle do outro: nesse ritmo, o bosque acaba no sábado.
    goal: species
    route: kanto-bosque-sussurrante
    species: [caterpie, weedle]
    shown_at_progress: 1
    reward_item: wildhoney
    reward_quantity: 2

  - id: kanto-alfa-2
    name: O zumbido lá em cima
    description: >-
      Os casulos só cochicham sobre uma coisa: o Beedrill que nunca dorme.
    goal: alpha
    route: kanto-bosque-sussurrante
    after: kanto-alfa-1
    reward_money: 2000

  - id: kanto-especie-3
    name: Cabeça e canela
    description: Quem se abaixa para escapar dos Zubat tropeça nos Geodude.
    goal: species
    route: kanto-gruta-do-luar
    species: [zubat, geodude]
    shown_at_progress: 1
    reward_item: mineralstone
    reward_quantity: 2

  - id: kanto-alfa-3
    name: A parede que respira
    description: O túnel mudou de lugar outra vez. Ou então aquilo não era um túnel.
    goal: alpha
    route: kanto-gruta-do-luar
    after: kanto-alfa-2
    reward_money: 3000

  - id: kanto-especie-4
    name: Água na cara
    description: Os Magikarp espirram, os Poliwag aplaudem, e ninguém mais bebe em paz.
    goal: species
    route: kanto-lagoa-do-anzol-perdido
    species: [magikarp, poliwag]
    shown_at_progress: 1
    reward_item: superpotion
    reward_quantity: 2

  - id: kanto-alfa-4
    name: Duelo de alho-poró
    description: Um Farfetch'd cobra pedágio na margem. A arma é ridícula; a pontaria, não.
    goal: alpha
    route: kanto-lagoa-do-anzol-perdido
    after: kanto-alfa-3
    reward_money: 4000

  - id: kanto-especie-5
    name: Mão leve
    description: Sumiu tudo o que brilhava no beco, e os Meowth andam tilintando.
    goal: species
    route: kanto-becos-de-acafrao
    species: [meowth]
    shown_at_progress: 1
    reward_item: rarecandy

  - id: kanto-alfa-5
    name: O chefe do telhado
    description: Toda moeda furtada acaba debaixo da almofada de um certo Persian.
    goal: alpha
    route: kanto-becos-de-acafrao
    after: kanto-alfa-4
    reward_money: 5000

  - id: kanto-especie-6
    name: Duas cabeças, nenhum freio
    description: Os Doduo discutem o caminho enquanto correm, e atropelam quem estiver nele.
    goal: species
    route: kanto-savana-da-cerca-caida
    species: [doduo]
    shown_at_progress: 1
    reward_item: revive

  - id: kanto-alfa-6
    name: Mãe é mãe
    description: Foi uma Kangaskhan que derrubou a cerca. Alguém olhou torto para o filhote.
    goal: alpha
    route: kanto-savana-da-cerca-caida
    after: kanto-alfa-5
    reward_money: 6000

  - id: kanto-especie-7
    name: Curto-circuito
    description: Os Magnemite sugam os fios e os Voltorb estouram de raiva. A usina não aguenta.
    goal: species
    route: kanto-usina-das-trepadeiras
    species: [magnemite, voltorb]
    shown_at_progress: 1
    reward_item: hyperpotion
    reward_quantity: 2

  - id: kanto-alfa-7
    name: A conta de luz
    description: Três cidades ficaram no escuro para um Electabuzz jantar.
    goal: alpha
    route: kanto-usina-das-trepadeiras
    after: kanto-alfa-6
    reward_money: 7000

  - id: kanto-especie-8
    name: Língua de fora
    description: Os Shellder fazem careta e se fecham. Quase sempre no seu rabo.
    goal: species
    route: kanto-ilhas-da-espuma-fria
    species: [shellder]
    shown_at_progress: 1
    reward_item: rarecandy
    reward_quantity: 2

  - id: kanto-alfa-8
    name: Sono de iceberg
    description: O Dewgong escolheu a única passagem das ilhas para tirar um cochilo.
    goal: alpha
    route: kanto-ilhas-da-espuma-fria
    after: kanto-alfa-7
    reward_money: 8000

  - id: kanto-especie-9
    name: Ladeira abaixo
    description: Os Graveler descem a caldeira rolando e não olham para os lados.
    goal: species
    route: kanto-caldeira-de-cinabrio
    species: [graveler]
    shown_at_progress: 1
    reward_item: maxrevive

  - id: kanto-alfa-9
    name: Banho de lava
    description: Um Magmar tomou a cratera por banheira, e ela está transbordando.
    goal: alpha
    route: kanto-caldeira-de-cinabrio
    after: kanto-alfa-8
    reward_money: 9000

  - id: kanto-especie-10
    name: Sede no escuro
    description: Os Golbat provam todos que descem até aqui. Estrague o apetite deles.
    goal: species
    route: kanto-caverna-sem-nome
    species: [golbat]
    shown_at_progress: 1
    reward_money: 12000

  - id: kanto-campeao
    name: O que os humanos fizeram
    description: Três aves guardam o caminho. No fundo, Mewtwo quer saber por que você veio.
    goal: legendaries
    route: kanto-caverna-sem-nome
    after: kanto-alfa-9
    reward_money: 25000
    reward_item: rarecandy
    reward_quantity: 3
    honour: Campeão de Kanto
