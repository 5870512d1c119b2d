format: 1
missions:
  - id: johto-especie-1
    name: Sentinelas fofoqueiras
    description: Mal você pisa na trilha, os Sentret já contaram para a mata inteira.
    goal: species
    route: johto-trilha-das-folhas-novas
    species: [sentret]
    shown_at_progress: 1
    reward_item: potion
    reward_quantity: 4

  - id: johto-alfa-1
    name: O vigia-mor
    description: Em pé sobre a cauda, ele enxerga tudo. E não gostou do que viu em você.
    goal: alpha
    route: johto-trilha-das-folhas-novas
    reward_money: 1000

  - id: johto-especie-2
    name: Vento e lama
    description: Os Hoppip enroscam nas pás, os Wooper entopem o bebedouro. Que pasto!
    goal: species
    route: johto-pasto-dos-cata-ventos
    species: [hoppip, wooper]
    shown_at_progress: 1
    reward_item: wildhoney
    reward_quantity: 2

  - id: johto-alfa-2
    name: Lã de trovoada
    description: Ninguém tosa aquela Mareep há anos. Dá para ouvir os estalos daqui.
    goal: alpha
    route: johto-pasto-dos-cata-ventos
    after: johto-alfa-1
    reward_money: 2000

  - id: johto-especie-3
    name: Quente e frio
    description: Os Slugma fervem o poço e os Swinub o congelam. Ninguém consegue uma água morna.
    goal: species
    route: johto-poco-do-bocejo
    species: [slugma, swinub]
    shown_at_progress: 1
    reward_item: mineralstone
    reward_quantity: 2

  - id: johto-alfa-3
    name: Respeite o Dunsparce
    description: Riram dele a vida inteira. Ele passou esse tempo treinando.
    goal: alpha
    route: johto-poco-do-bocejo
    after: johto-alfa-2
    reward_money: 3000

  - id: johto-especie-4
    name: Leitura interrompida
    description: É impossível decifrar as paredes com Natu encarando e Houndour uivando.
    goal: species
    route: johto-ruinas-do-alfabeto
    species: [natu, houndour]
    shown_at_progress: 1
    reward_item: superpotion
    reward_quantity: 2

  - id: johto-alfa-4
    name: Morde dos dois lados
    description: A frente do Girafarig aceita conversar. O problema é a parte de trás.
    goal: alpha
    route: johto-ruinas-do-alfabeto
    after: johto-alfa-3
    reward_money: 4000

  - id: johto-especie-5
    name: Pinha com pavio
    description: Cai Pineco de todo galho, e qualquer susto é motivo para explodir.
    goal: species
    route: johto-mata-do-altar
    species: [pineco]
    shown_at_progress: 1
    reward_item: rarecandy

  - id: johto-alfa-5
    name: Árvore nenhuma
    description: Há uma árvore diante do altar que treme quando ameaça chover.
    goal: alpha
    route: johto-mata-do-altar
    after: johto-alfa-4
    reward_money: 5000

  - id: johto-especie-6
    name: Farol falso
    description: Os Chinchou atraem os viajantes com a luz, e os Remoraid treinam a mira.
    goal: species
    route: johto-costa-dos-redemoinhos
    species: [chinchou, remoraid]
    shown_at_progress: 1
    reward_item: revive

  - id: johto-alfa-6
    name: Asas sobre o redemoinho
    description: É o Mantine que faz o mar girar, de tanto rodear o próprio território.
    goal: alpha
    route: johto-costa-dos-redemoinhos
    after: johto-alfa-5
    reward_money: 6000

  - id: johto-especie-7
    name: Quem bate, leva
    description: Os Wobbuffet fecharam a rua e esperam, pacientes, que alguém comece.
    goal: species
    route: johto-vila-dos-lampioes
    species: [wobbuffet]
    shown_at_progress: 1
    reward_item: hyperpotion
    reward_quantity: 2

  - id: johto-alfa-7
    name: Rolo compressor
    description: Quando a Miltank começa a rolar, a vila apaga os lampiões e reza.
    goal: alpha
    route: johto-vila-dos-lampioes
    after: johto-alfa-6
    reward_money: 7000

  - id: johto-especie-8
    name: Vidraça quebrada
    description: O bater de asas dos Yanma não deixa a velha fúria do lago adormecer.
    goal: species
    route: johto-lago-da-furia-antiga
    species: [yanma]
    shown_at_progress: 1
    reward_item: rarecandy
    reward_quantity: 2

  - id: johto-alfa-8
    name: O maestro do brejo
    description: Um coaxar do Politoed e o lago inteiro obedece. Desafine o coro.
    goal: alpha
    route: johto-lago-da-furia-antiga
    after: johto-alfa-7
    reward_money: 8000

  - id: johto-especie-9
    name: Ladrões de ninho
    description: Os Sneasel rondam os ovos do passo, e só deixam marcas de garra.
    goal: species
    route: johto-passo-do-gelo-fino
    species: [sneasel]
    shown_at_progress: 1
    reward_item: maxrevive

  - id: johto-alfa-9
    name: Peso demais
    description: O gelo é fino, o Piloswine é enorme e a franja não o deixa ver o perigo.
    goal: alpha
    route: johto-passo-do-gelo-fino
    after: johto-alfa-8
    reward_money: 9000

  - id: johto-especie-10
    name: Silêncio para os sinos
    description: Entre Magcargo borbulhando e Ursaring roncando, ninguém ouve o chamado do cume.
    goal: species
    route: johto-cume-dos-sinos-de-prata
    species: [magcargo, ursaring]
    shown_at_progress: 1
    reward_money: 12000

  - id: johto-campeao
    name: Depois do arco-íris
    description: Três feras correm à frente. Ho-Oh só pousa para quem alcançar todas.
    goal: legendaries
    route: johto-cume-dos-sinos-de-prata
    after: johto-alfa-9
    reward_money: 25000
    reward_item: rarecandy
    reward_quantity: 3
    honour: Campeão de Johto
