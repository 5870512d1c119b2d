format: 1
missions:
  - id: alola-especie-1
    name: Toc, toc, toc
    description: Os Pikipek já furaram os coqueiros, o píer e a placa de boas-vindas.
    goal: species
    route: alola-praia-das-boas-vindas
    species: [pikipek]
    shown_at_progress: 1
    reward_item: potion
    reward_quantity: 4

  - id: alola-alfa-1
    name: Sempre com fome
    description: O Yungoos patrulha a areia ao meio-dia em ponto, e ainda não almoçou.
    goal: alpha
    route: alola-praia-das-boas-vindas
    reward_money: 1000

  - id: alola-especie-2
    name: Cheiro de fruta
    description: As Bounsweet descem o morro quicando, com todos os Rattata atrás.
    goal: species
    route: alola-morro-dos-dez-quilates
    species: [bounsweet, rattataalola]
    shown_at_progress: 1
    reward_item: wildhoney
    reward_quantity: 2

  - id: alola-alfa-2
    name: Uivo ao entardecer
    description: O Rockruff anda arisco, quase evoluindo, e quer testar os dentes.
    goal: alpha
    route: alola-morro-dos-dez-quilates
    after: alola-alfa-1
    reward_money: 2000

  - id: alola-especie-3
    name: Fim de feira
    description: Os Diglett derrubam as barracas, e os Fomantis picotam os toldos.
    goal: species
    route: alola-feira-da-malasada
    species: [fomantis, diglettalola]
    shown_at_progress: 1
    reward_item: mineralstone
    reward_quantity: 2

  - id: alola-alfa-3
    name: Corneta na praça
    description: O Trumbeak anuncia as ofertas disparando caroços na freguesia.
    goal: alpha
    route: alola-feira-da-malasada
    after: alola-alfa-2
    reward_money: 3000

  - id: alola-especie-4
    name: Pedra escorregadia
    description: Os Wimpod fogem por entre os seus pés, e os Dewpider esperam o tombo.
    goal: species
    route: alola-cascatas-do-cardume
    species: [dewpider, wimpod]
    shown_at_progress: 1
    reward_item: superpotion
    reward_quantity: 2

  - id: alola-alfa-4
    name: Cabeça de bolha
    description: Um Dewpider guarda na bolha tudo de que gosta. Ele gostou de você.
    goal: alpha
    route: alola-cascatas-do-cardume
    after: alola-alfa-3
    reward_money: 4000

  - id: alola-especie-5
    name: Fumaça doce
    description: Os Salandit tonteiam os dançarinos e fogem com as oferendas.
    goal: species
    route: alola-vulcao-dos-dancarinos
    species: [salandit]
    shown_at_progress: 1
    reward_item: rarecandy

  - id: alola-alfa-5
    name: Não bata no casco
    description: O Turtonator finge ser pedra e torce para alguém se sentar.
    goal: alpha
    route: alola-vulcao-dos-dancarinos
    after: alola-alfa-4
    reward_money: 5000

  - id: alola-especie-6
    name: Tempero bravo
    description: Os Fomantis cortam quem colhe ervas, e o caldeirão está sem gosto.
    goal: species
    route: alola-selva-do-caldeirao
    species: [fomantis]
    shown_at_progress: 1
    reward_item: revive

  - id: alola-alfa-6
    name: A orquídea de foice
    description: A flor mais bonita da selva é uma Lurantis, e ela sabe disso.
    goal: alpha
    route: alola-selva-do-caldeirao
    after: alola-alfa-5
    reward_money: 6000

  - id: alola-especie-7
    name: Largue essa pazinha
    description: Cada montinho de areia é um Sandygast esperando um curioso.
    goal: species
    route: alola-areia-preta
    species: [sandygast]
    shown_at_progress: 1
    reward_item: hyperpotion
    reward_quantity: 2

  - id: alola-alfa-7
    name: Doze portas fechadas
    description: O Toxapex armou a barraca na melhor poça, e não recebe visita.
    goal: alpha
    route: alola-areia-preta
    after: alola-alfa-6
    reward_money: 7000

  - id: alola-especie-8
    name: Repositores noturnos
    description: O mercado fechou há anos, mas os Raticate seguem esvaziando as prateleiras.
    goal: species
    route: alola-mercado-mal-assombrado
    species: [raticatealola]
    shown_at_progress: 1
    reward_item: rarecandy
    reward_quantity: 2

  - id: alola-alfa-8
    name: Debaixo do pano
    description: O Mimikyu só quer um abraço. Aconteça o que acontecer, não espie.
    goal: alpha
    route: alola-mercado-mal-assombrado
    after: alola-alfa-7
    reward_money: 8000

  - id: alola-especie-9
    name: Pista de patinação
    description: Os Vulpix congelam a trilha para os Sandshrew descerem de barriga.
    goal: species
    route: alola-pico-da-neve-tropical
    species: [sandshrewalola, vulpixalola]
    shown_at_progress: 1
    reward_item: maxrevive

  - id: alola-alfa-9
    name: Nocaute nas alturas
    description: O Crabominable subiu para ser o melhor do mundo, e faltava um adversário.
    goal: alpha
    route: alola-pico-da-neve-tropical
    after: alola-alfa-8
    reward_money: 9000

  - id: alola-especie-10
    name: Chocalho de guerra
    description: Os Hakamo-o batem as escamas, e o eco não deixa o cânion dormir.
    goal: species
    route: alola-canion-do-sol-e-da-lua
    species: [hakamoo]
    shown_at_progress: 1
    reward_money: 12000

  - id: alola-campeao
    name: O ladrão de luz
    description: O guardião, a lua e o sol vêm antes. Depois, só Necrozma e o escuro.
    goal: legendaries
    route: alola-canion-do-sol-e-da-lua
    after: alola-alfa-9
    reward_money: 25000
    reward_item: rarecandy
    reward_quantity: 3
    honour: Campeão de Alola
