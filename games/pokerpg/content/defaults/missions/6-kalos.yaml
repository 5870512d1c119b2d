format: 1
missions:
  - id: kalos-especie-1
    name: Canteiro revirado
    description: Os Bunnelby cavam com as orelhas, e não ouvem reclamação.
    goal: species
    route: kalos-alameda-dos-canteiros
    species: [bunnelby]
    shown_at_progress: 1
    reward_item: potion
    reward_quantity: 4

  - id: kalos-alfa-1
    name: O mestre de obras
    description: A alameda está oca por baixo, e o projeto é de um Bunnelby só.
    goal: alpha
    route: kalos-alameda-dos-canteiros
    reward_money: 1000

  - id: kalos-especie-2
    name: Vitral embaçado
    description: Os Fletchling caçam, os Scatterbug soltam pó, e a luz não atravessa mais as folhas.
    goal: species
    route: kalos-bosque-dos-vitrais
    species: [scatterbug, fletchling]
    shown_at_progress: 1
    reward_item: wildhoney
    reward_quantity: 2

  - id: kalos-alfa-2
    name: Cara de mau
    description: O Pancham ensaiou tanto a carranca que ela finalmente funcionou.
    goal: alpha
    route: kalos-bosque-dos-vitrais
    after: kalos-alfa-1
    reward_money: 2000

  - id: kalos-especie-3
    name: Enjoo
    description: >-
      Açúcar de Swirlix com perfume de Spritzee: o bulevar precisa de ar.
    goal: species
    route: kalos-bulevar-das-confeitarias
    species: [swirlix, spritzee]
    shown_at_progress: 1
    reward_item: mineralstone
    reward_quantity: 2

  - id: kalos-alfa-3
    name: O freguês de sempre
    description: Um Swirlix comeu a vitrine inteira e está grudado na porta.
    goal: alpha
    route: kalos-bulevar-das-confeitarias
    after: kalos-alfa-2
    reward_money: 3000

  - id: kalos-especie-4
    name: Briga de vizinhos
    description: Os Binacle moram de dois em dois, e descontam em quem passa.
    goal: species
    route: kalos-falesia-dos-fosseis
    species: [binacle]
    shown_at_progress: 1
    reward_item: superpotion
    reward_quantity: 2

  - id: kalos-alfa-4
    name: Birra pré-histórica
    description: Cem milhões de anos de sono, e o Tyrunt acordou do lado errado.
    goal: alpha
    route: kalos-falesia-dos-fosseis
    after: kalos-alfa-3
    reward_money: 4000

  - id: kalos-especie-5
    name: Não pegue pelo cabo
    description: As espadas da parede são Honedge, e estão com saudade de um braço.
    goal: species
    route: kalos-palacio-dos-espelhos
    species: [honedge]
    shown_at_progress: 1
    reward_item: rarecandy

  - id: kalos-alfa-5
    name: Espelho, espelho meu
    description: >-
      O Furfrou só tolera uma imagem nestes salões: a dele.
    goal: alpha
    route: kalos-palacio-dos-espelhos
    after: kalos-alfa-4
    reward_money: 5000

  - id: kalos-especie-6
    name: Luzes que enganam
    description: Os Pumpkaboo iluminam o caminho errado, e os Phantump chamam você por ele.
    goal: species
    route: kalos-pantano-das-lanternas
    species: [phantump, pumpkaboo]
    shown_at_progress: 1
    reward_item: revive

  - id: kalos-alfa-6
    name: Raízes compridas
    description: Todas as árvores do pântano são dedos do mesmo Trevenant.
    goal: alpha
    route: kalos-pantano-das-lanternas
    after: kalos-alfa-5
    reward_money: 6000

  - id: kalos-especie-7
    name: Lugar ao sol
    description: Os Helioptile se esticam sobre os painéis, e não sobra luz para ninguém.
    goal: species
    route: kalos-campo-dos-paineis
    species: [helioptile]
    shown_at_progress: 1
    reward_item: hyperpotion
    reward_quantity: 2

  - id: kalos-alfa-7
    name: Gola aberta
    description: Quando o Heliolisk abre o leque, o meio-dia parece madrugada.
    goal: alpha
    route: kalos-campo-dos-paineis
    after: kalos-alfa-6
    reward_money: 7000

  - id: kalos-especie-8
    name: Fogo cruzado
    description: Os Skrelp cospem das algas, os Clauncher respondem das pedras. Você está no meio.
    goal: species
    route: kalos-baia-azul-cobalto
    species: [skrelp, clauncher]
    shown_at_progress: 1
    reward_item: rarecandy
    reward_quantity: 2

  - id: kalos-alfa-8
    name: Artilharia da baía
    description: O Clawitzer afunda o que boia, só para conferir a pontaria.
    goal: alpha
    route: kalos-baia-azul-cobalto
    after: kalos-alfa-7
    reward_money: 8000

  - id: kalos-especie-9
    name: Quinas de gelo
    description: Os Bergmite se soldam uns aos outros e fecham cada fenda da geleira.
    goal: species
    route: kalos-geleira-dos-suspiros
    species: [bergmite]
    shown_at_progress: 1
    reward_item: maxrevive

  - id: kalos-alfa-9
    name: O chão se mexeu
    description: Você caminhou a tarde toda, e ainda está nas costas do Avalugg.
    goal: alpha
    route: kalos-geleira-dos-suspiros
    after: kalos-alfa-8
    reward_money: 9000

  - id: kalos-especie-10
    name: Perfume de três mil anos
    description: As Aromatisse capricharam na dose, e as flores estão murchando.
    goal: species
    route: kalos-jardim-dos-tres-mil-anos
    species: [aromatisse]
    shown_at_progress: 1
    reward_money: 12000

  - id: kalos-campeao
    name: O que nasce e o que finda
    description: A ordem, o fim e a vida têm contas antigas neste jardim. Xerneas fala por último.
    goal: legendaries
    route: kalos-jardim-dos-tres-mil-anos
    after: kalos-alfa-9
    reward_money: 25000
    reward_item: rarecandy
    reward_quantity: 3
    honour: Campeão de Kalos
