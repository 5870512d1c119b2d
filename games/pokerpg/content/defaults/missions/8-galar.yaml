format: 1
missions:
  - id: galar-especie-1
    name: Carga extraviada
    description: As barcaças chegam vazias, e os Skwovet, de bochecha cheia.
    goal: species
    route: galar-canal-das-barcacas
    species: [skwovet]
    shown_at_progress: 1
    reward_item: potion
    reward_quantity: 4

  - id: galar-alfa-1
    name: O atravessador
    description: Nenhuma fruta cruza o canal sem que este Skwovet fique com metade.
    goal: alpha
    route: galar-canal-das-barcacas
    reward_money: 1000

  - id: galar-especie-2
    name: Estouro do rebanho
    description: Os Yamper correm atrás dos Wooloo, que rolam por cima de todo o resto.
    goal: species
    route: galar-colinas-da-la
    species: [wooloo, yamper]
    shown_at_progress: 1
    reward_item: wildhoney
    reward_quantity: 2

  - id: galar-alfa-2
    name: Pastor elétrico
    description: Este Yamper decidiu que você é uma ovelha fora do lugar.
    goal: alpha
    route: galar-colinas-da-la
    after: galar-alfa-1
    reward_money: 2000

  - id: galar-especie-3
    name: Fora dos trilhos
    description: Os Impidimp trocam os desvios só para ver os Rolycoly baterem.
    goal: species
    route: galar-mina-dos-vagonetes
    species: [rolycoly, impidimp]
    shown_at_progress: 1
    reward_item: mineralstone
    reward_quantity: 2

  - id: galar-alfa-3
    name: Barba de ferro
    description: O Meowth ficou com a mina, o minério e a marmita dos mineiros.
    goal: alpha
    route: galar-mina-dos-vagonetes
    after: galar-alfa-2
    reward_money: 3000

  - id: galar-especie-4
    name: Torta de vento
    description: Os Milcery e os Applin fugiram da confeitaria e entupiram as caldeiras.
    goal: species
    route: galar-cidade-do-vapor
    species: [milcery, applin]
    shown_at_progress: 1
    reward_item: superpotion
    reward_quantity: 2

  - id: galar-alfa-4
    name: Crime sem pegadas
    description: O Thievul apaga o rastro com a cauda, mas deixou um convite para você.
    goal: alpha
    route: galar-cidade-do-vapor
    after: galar-alfa-3
    reward_money: 4000

  - id: galar-especie-5
    name: Pense mais baixo
    description: As Hatenna ouvem o que você sente, e se ofendem com tudo.
    goal: species
    route: galar-bosque-dos-cogumelos-acesos
    species: [hatenna]
    shown_at_progress: 1
    reward_item: rarecandy

  - id: galar-alfa-5
    name: O chá está servido
    description: Indeedee recebe com perfeição, e não admite que a visita vá embora.
    goal: alpha
    route: galar-bosque-dos-cogumelos-acesos
    after: galar-alfa-4
    reward_money: 5000

  - id: galar-especie-6
    name: Tempestade de bolso
    description: Cada Silicobra carrega um saco de areia, e todos resolveram esvaziá-lo.
    goal: species
    route: galar-ermo-dos-gigantes-de-pedra
    species: [silicobra]
    shown_at_progress: 1
    reward_item: revive

  - id: galar-alfa-6
    name: Pontapé milenar
    description: O Stonjourner marca as horas com a sombra. Você está pisando nas três.
    goal: alpha
    route: galar-ermo-dos-gigantes-de-pedra
    after: galar-alfa-5
    reward_money: 6000

  - id: galar-especie-7
    name: Flecha e soco
    description: Os Arrokuda furam o coral, e os Clobbopus batem no que sobra para ver o que é.
    goal: species
    route: galar-costa-dos-corais-palidos
    species: [arrokuda, clobbopus]
    shown_at_progress: 1
    reward_item: hyperpotion
    reward_quantity: 2

  - id: galar-alfa-7
    name: Engoliu, cuspiu
    description: O Cramorant atira o que tiver na goela. É melhor nem saber o que é.
    goal: alpha
    route: galar-costa-dos-corais-palidos
    after: galar-alfa-6
    reward_money: 7000

  - id: galar-especie-8
    name: Ninguém prega o olho
    description: Os Morgrem fazem barulho, as Hattrem batem em quem reclama.
    goal: species
    route: galar-charneca-do-sono
    species: [hattrem, morgrem]
    shown_at_progress: 1
    reward_item: rarecandy
    reward_quantity: 2

  - id: galar-alfa-8
    name: Questão de honra
    description: Um Sirfetch'd espera na névoa, de lança em riste, por um duelo limpo.
    goal: alpha
    route: galar-charneca-do-sono
    after: galar-alfa-7
    reward_money: 8000

  - id: galar-especie-9
    name: Devagar e sempre
    description: Os Snom comem neve sem parar, e já começaram a comer o seu abrigo.
    goal: species
    route: galar-tundra-da-coroa
    species: [snom]
    shown_at_progress: 1
    reward_item: maxrevive

  - id: galar-alfa-9
    name: Cabeça fria
    description: Nada abala o Eiscue. Pelo menos até o cubo quebrar.
    goal: alpha
    route: galar-tundra-da-coroa
    after: galar-alfa-8
    reward_money: 9000

  - id: galar-especie-10
    name: Guarda da torre
    description: Os Duraludon trancam as portas, e os Drakloak vigiam as janelas.
    goal: species
    route: galar-torre-da-noite-mais-escura
    species: [drakloak, duraludon]
    shown_at_progress: 1
    reward_money: 12000

  - id: galar-campeao
    name: Que amanheça
    description: O rei, o escudo e a espada testam você. Eternatus é a noite que eles temem.
    goal: legendaries
    route: galar-torre-da-noite-mais-escura
    after: galar-alfa-9
    reward_money: 25000
    reward_item: rarecandy
    reward_quantity: 3
    honour: Campeão de Galar
