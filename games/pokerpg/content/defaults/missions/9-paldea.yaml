format: 1
missions:
  - id: paldea-especie-1
    name: Penetras
    description: Os Lechonk farejam um sanduíche a três colinas de distância.
    goal: species
    route: paldea-olival-do-piquenique
    species: [lechonk]
    shown_at_progress: 1
    reward_item: potion
    reward_quantity: 4

  - id: paldea-alfa-1
    name: O rei da toalha
    description: Ele se deitou em cima do piquenique, e aquilo tudo é músculo.
    goal: alpha
    route: paldea-olival-do-piquenique
    reward_money: 1000

  - id: paldea-especie-2
    name: Caco por caco
    description: Os Pawmi soltam os azulejos, os Flittle escondem os pedaços.
    goal: species
    route: paldea-praca-dos-azulejos
    species: [pawmi, flittle]
    shown_at_progress: 1
    reward_item: wildhoney
    reward_quantity: 2

  - id: paldea-alfa-2
    name: Rosnado de respeito
    description: O Maschiff cansou de ser chamado de fofo, e alguém vai pagar.
    goal: alpha
    route: paldea-praca-dos-azulejos
    after: paldea-alfa-1
    reward_money: 2000

  - id: paldea-especie-3
    name: Sal molhado
    description: Os Wiglett furam os tanques e os Tadbulb eletrizam o vazamento.
    goal: species
    route: paldea-salinas-do-poente
    species: [wiglett, tadbulb]
    shown_at_progress: 1
    reward_item: mineralstone
    reward_quantity: 2

  - id: paldea-alfa-3
    name: Até onde ele vai?
    description: Ninguém sabe o tamanho daquele Wiglett. Ele alcança você de qualquer lugar.
    goal: alpha
    route: paldea-salinas-do-poente
    after: paldea-alfa-2
    reward_money: 3000

  - id: paldea-especie-4
    name: Bola de fogo
    description: Os Rellor rolam as bolas, os Charcadet põem fogo, e o desfiladeiro é uma descida.
    goal: species
    route: paldea-desfiladeiro-das-pincas
    species: [charcadet, rellor]
    shown_at_progress: 1
    reward_item: superpotion
    reward_quantity: 2

  - id: paldea-alfa-4
    name: Olhe para cima
    description: O Klawf espera de ponta-cabeça no paredão, e já está ficando tonto.
    goal: alpha
    route: paldea-desfiladeiro-das-pincas
    after: paldea-alfa-3
    reward_money: 4000

  - id: paldea-especie-5
    name: Tinta fresca
    description: Os Shroodle riscam os troncos com veneno, e você já se encostou em dois.
    goal: species
    route: paldea-bosque-pichado
    species: [shroodle]
    shown_at_progress: 1
    reward_item: rarecandy

  - id: paldea-alfa-5
    name: Chute no escuro
    description: O Lokix assina as árvores com o calcanhar. Falta a sua testa.
    goal: alpha
    route: paldea-bosque-pichado
    after: paldea-alfa-4
    reward_money: 5000

  - id: paldea-especie-6
    name: Rolando sem rumo
    description: O vento traz Bramblin de todo lado, e todos param em você.
    goal: species
    route: paldea-deserto-assado
    species: [bramblin]
    shown_at_progress: 1
    reward_item: revive

  - id: paldea-alfa-6
    name: Metrô do deserto
    description: O tremor passa de hora em hora. É o Orthworm, e você está na linha.
    goal: alpha
    route: paldea-deserto-assado
    after: paldea-alfa-5
    reward_money: 6000

  - id: paldea-especie-7
    name: Brincadeira sem fim
    description: Os Finizen querem jogar bola, e a bola é você.
    goal: species
    route: paldea-lago-da-cacarola
    species: [finizen]
    shown_at_progress: 1
    reward_item: hyperpotion
    reward_quantity: 2

  - id: paldea-alfa-7
    name: Filé a jato
    description: O Veluza larga o que pesa e cruza o lago como uma faca.
    goal: alpha
    route: paldea-lago-da-cacarola
    after: paldea-alfa-6
    reward_money: 7000

  - id: paldea-especie-8
    name: Calda no bambu
    description: Os Dipplin lambuzaram os colmos, e quem esbarra fica grudado.
    goal: species
    route: paldea-bambuzal-das-laminas
    species: [dipplin]
    shown_at_progress: 1
    reward_item: rarecandy
    reward_quantity: 2

  - id: paldea-alfa-8
    name: Artista incompreendido
    description: O Grafaiai não aceita críticas, e escolheu você para a próxima tela.
    goal: alpha
    route: paldea-bambuzal-das-laminas
    after: paldea-alfa-7
    reward_money: 8000

  - id: paldea-especie-9
    name: Avalanche de filhotes
    description: Os Cetoddle brincam de escorregar, e a serra desce junto.
    goal: species
    route: paldea-serra-do-glace
    species: [cetoddle]
    shown_at_progress: 1
    reward_item: maxrevive

  - id: paldea-alfa-9
    name: Baleia de montanha
    description: O Cetitan trocou o mar pela neve, e ocupa a estrada toda.
    goal: alpha
    route: paldea-serra-do-glace
    after: paldea-alfa-8
    reward_money: 9000

  - id: paldea-especie-10
    name: Jardim de cristal
    description: As Glimmora envenenam a descida, e os Kingambit esperam sentados no fim dela.
    goal: species
    route: paldea-fundo-da-grande-cratera
    species: [glimmora, kingambit]
    shown_at_progress: 1
    reward_money: 12000

  - id: paldea-campeao
    name: Ontem e amanhã
    description: Duas ruínas despertam, o futuro ruge, e Koraidon defende o fundo do mundo.
    goal: legendaries
    route: paldea-fundo-da-grande-cratera
    after: paldea-alfa-9
    reward_money: 25000
    reward_item: rarecandy
    reward_quantity: 3
    honour: Campeão de Paldea
