format: 1
missions:
  - id: unova-especie-1
    name: Olho vivo
    description: Os Patrat vigiam as cercas, os Pidove vigiam os varais, e todos apitam por nada.
    goal: species
    route: unova-quintais-de-fim-de-linha
    species: [patrat, pidove]
    shown_at_progress: 1
    reward_item: potion
    reward_quantity: 4

  - id: unova-alfa-1
    name: O síndico
    description: Para este Patrat, atravessar o quintal exige autorização prévia.
    goal: alpha
    route: unova-quintais-de-fim-de-linha
    reward_money: 1000

  - id: unova-especie-2
    name: Noite em claro
    description: Os Lillipup latem até você acordar; se você dorme, as Munna comem o sonho.
    goal: species
    route: unova-terreno-dos-sonhos
    species: [lillipup, munna]
    shown_at_progress: 1
    reward_item: wildhoney
    reward_quantity: 2

  - id: unova-alfa-2
    name: Fumaça cor-de-rosa
    description: Uma Munna engordou com os pesadelos da cidade, e começou a devolvê-los.
    goal: alpha
    route: unova-terreno-dos-sonhos
    after: unova-alfa-1
    reward_money: 2000

  - id: unova-especie-3
    name: Corte e costura
    description: Os Sewaddle retalham as folhas, os Venipede envenenam as sobras.
    goal: species
    route: unova-mata-do-cata-folha
    species: [venipede, sewaddle]
    shown_at_progress: 1
    target: 8
    reward_item: mineralstone
    reward_quantity: 2

  - id: unova-alfa-3
    name: Consulta obrigatória
    description: A Audino ouviu o seu coração de longe e receitou uma surra.
    goal: alpha
    route: unova-mata-do-cata-folha
    after: unova-alfa-2
    reward_money: 3000

  - id: unova-especie-4
    name: Lixo e vela acesa
    description: >-
      Trubbish na calçada e Litwick logo ao lado: isso vai acabar em incêndio.
    goal: species
    route: unova-avenida-dos-mil-sapatos
    species: [litwick, trubbish]
    shown_at_progress: 1
    target: 8
    reward_item: superpotion
    reward_quantity: 2

  - id: unova-alfa-4
    name: Guarda de trânsito
    description: O Watchog fechou a avenida, e nem pisca para os protestos.
    goal: alpha
    route: unova-avenida-dos-mil-sapatos
    after: unova-alfa-3
    reward_money: 4000

  - id: unova-especie-5
    name: Olhos na areia
    description: Aqueles pares de pedrinhas pretas estão chegando mais perto.
    goal: species
    route: unova-areal-do-castelo-afundado
    species: [sandile]
    shown_at_progress: 1
    reward_item: rarecandy

  - id: unova-alfa-5
    name: Ninguém sai da roda
    description: O Maractus chacoalha há três dias, e quem para de dançar leva espinho.
    goal: alpha
    route: unova-areal-do-castelo-afundado
    after: unova-alfa-4
    reward_money: 5000

  - id: unova-especie-6
    name: Pelo arrepiado
    description: >-
      Tynamo no ar, Joltik no chão: tudo aqui dá choque.
    goal: species
    route: unova-caverna-das-pedras-suspensas
    species: [tynamo, joltik]
    shown_at_progress: 1
    reward_item: revive

  - id: unova-alfa-6
    name: Relâmpago listrado
    description: Primeiro vem o coice do Zebstrika. O trovão chega depois.
    goal: alpha
    route: unova-caverna-das-pedras-suspensas
    after: unova-alfa-5
    reward_money: 6000

  - id: unova-especie-7
    name: Véu na água
    description: Os Frillish chamam para dançar debaixo da ponte. Ninguém voltou do baile.
    goal: species
    route: unova-brejo-da-ponte-levadica
    species: [frillish]
    shown_at_progress: 1
    reward_item: hyperpotion
    reward_quantity: 2

  - id: unova-alfa-7
    name: O grave do brejo
    description: >-
      A ponte não sobe por máquina: sobe quando o Seismitoad pigarreia.
    goal: alpha
    route: unova-brejo-da-ponte-levadica
    after: unova-alfa-6
    reward_money: 7000

  - id: unova-especie-8
    name: Valentões de bosque
    description: Rufflet e Mienfoo desafiam qualquer um, em qualquer estação.
    goal: species
    route: unova-bosque-das-quatro-estacoes
    species: [rufflet, mienfoo]
    shown_at_progress: 1
    reward_item: rarecandy
    reward_quantity: 2

  - id: unova-alfa-8
    name: A dança do calendário
    description: Enquanto Lilligant não parar de dançar, a primavera não vai embora.
    goal: alpha
    route: unova-bosque-das-quatro-estacoes
    after: unova-alfa-7
    reward_money: 8000

  - id: unova-especie-9
    name: Saúde!
    description: Os Cubchoo pegaram o mesmo resfriado, e cada espirro congela uma trilha.
    goal: species
    route: unova-cratera-do-inverno
    species: [cubchoo]
    shown_at_progress: 1
    reward_item: maxrevive

  - id: unova-alfa-9
    name: Barba de gelo
    description: O Beartic afia as presas com o próprio bafo, olhando para você.
    goal: alpha
    route: unova-cratera-do-inverno
    after: unova-alfa-8
    reward_money: 9000

  - id: unova-especie-10
    name: Xeque na escadaria
    description: Há um Bisharp em cada patamar, e todos atacam na diagonal.
    goal: species
    route: unova-espiral-dos-dois-dragoes
    species: [bisharp]
    shown_at_progress: 1
    reward_money: 12000

  - id: unova-campeao
    name: Verdade e ideal
    description: Os dragões discordam de tudo há séculos, menos de que você não deve passar.
    goal: legendaries
    route: unova-espiral-dos-dois-dragoes
    after: unova-alfa-9
    reward_money: 25000
    reward_item: rarecandy
    reward_quantity: 3
    honour: Campeão de Unova
