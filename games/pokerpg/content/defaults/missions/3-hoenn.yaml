format: 1
missions:
  - id: hoenn-especie-1
    name: A menor distância
    description: Os Zigzagoon riscaram tantas trilhas que ninguém mais acha a saída.
    goal: species
    route: hoenn-campina-do-zigue-zague
    species: [zigzagoon]
    shown_at_progress: 1
    reward_item: potion
    reward_quantity: 4

  - id: hoenn-alfa-1
    name: Late e morde
    description: Dizem que Poochyena foge se você encarar. Este não ouviu dizer.
    goal: alpha
    route: hoenn-campina-do-zigue-zague
    reward_money: 1000

  - id: hoenn-especie-2
    name: Lá se foi o almoço
    description: Wingull e Taillow disputam no ar o que era a sua comida.
    goal: species
    route: hoenn-praia-do-velho-barqueiro
    species: [wingull, taillow]
    shown_at_progress: 1
    reward_item: wildhoney
    reward_quantity: 2

  - id: hoenn-alfa-2
    name: Capitão de asa
    description: O barqueiro pensa que manda no barco. O Wingull deixa que ele pense.
    goal: alpha
    route: hoenn-praia-do-velho-barqueiro
    after: hoenn-alfa-1
    reward_money: 2000

  - id: hoenn-especie-3
    name: Da raiz à copa
    description: Os Nincada roem por baixo, os Taillow bicam por cima, e as flores que se virem.
    goal: species
    route: hoenn-selva-das-petalas
    species: [nincada, taillow]
    shown_at_progress: 1
    target: 8
    reward_item: mineralstone
    reward_quantity: 2

  - id: hoenn-alfa-3
    name: Beleza que espeta
    description: Aquela Beautifly considera seu cada grão de pólen da selva.
    goal: alpha
    route: hoenn-selva-das-petalas
    after: hoenn-alfa-2
    reward_money: 3000

  - id: hoenn-especie-4
    name: Teto por um fio
    description: Com Whismur berrando e Makuhita socando as colunas, a galeria vai desabar.
    goal: species
    route: hoenn-galeria-de-granito
    species: [whismur, makuhita]
    shown_at_progress: 1
    reward_item: superpotion
    reward_quantity: 2

  - id: hoenn-alfa-4
    name: Sorriso pelas costas
    description: A Mawile parece um doce até se virar.
    goal: alpha
    route: hoenn-galeria-de-granito
    after: hoenn-alfa-3
    reward_money: 4000

  - id: hoenn-especie-5
    name: Torcida organizada
    description: Plusle e Minun torcem tanto que queimaram todas as lâmpadas do viaduto.
    goal: species
    route: hoenn-viaduto-das-faiscas
    species: [plusle, minun]
    shown_at_progress: 1
    reward_item: rarecandy

  - id: hoenn-alfa-5
    name: Nuvem particular
    description: Onde o Manectric se deita, cai um raio. Ele se deitou no meio da pista.
    goal: alpha
    route: hoenn-viaduto-das-faiscas
    after: hoenn-alfa-4
    reward_money: 5000

  - id: hoenn-especie-6
    name: Olhe onde pisa
    description: Cada funil na areia tem um Trapinch de boca aberta no fundo.
    goal: species
    route: hoenn-deserto-da-torre-falsa
    species: [trapinch]
    shown_at_progress: 1
    reward_item: revive

  - id: hoenn-alfa-6
    name: O cacto que segue você
    description: Ele estava mais longe ontem à noite, não estava?
    goal: alpha
    route: hoenn-deserto-da-torre-falsa
    after: hoenn-alfa-5
    reward_money: 6000

  - id: hoenn-especie-7
    name: Pula-pula de cinza
    description: Os Spoink não podem parar de pular, e a cinza nunca assenta.
    goal: species
    route: hoenn-ladeira-das-cinzas
    species: [spoink]
    shown_at_progress: 1
    reward_item: hyperpotion
    reward_quantity: 2

  - id: hoenn-alfa-7
    name: Dois vulcões a mais
    description: A montanha está quieta. Essa fumaça toda vem das costas do Camerupt.
    goal: alpha
    route: hoenn-ladeira-das-cinzas
    after: hoenn-alfa-6
    reward_money: 7000

  - id: hoenn-especie-8
    name: Choradeira
    description: Os Shuppet vivem de mágoa e os Duskull providenciam o motivo.
    goal: species
    route: hoenn-mangue-dos-lamentos
    species: [shuppet, duskull]
    shown_at_progress: 1
    reward_item: rarecandy
    reward_quantity: 2

  - id: hoenn-alfa-8
    name: Fruta no pescoço
    description: A única coisa doce do mangue cresce num Tropius, e ele não divide.
    goal: alpha
    route: hoenn-mangue-dos-lamentos
    after: hoenn-alfa-7
    reward_money: 8000

  - id: hoenn-especie-9
    name: Casco furado
    description: Os Carvanha já comeram três barcos e uma âncora. Agora repararam em você.
    goal: species
    route: hoenn-mar-das-correntes-frias
    species: [carvanha]
    shown_at_progress: 1
    reward_item: maxrevive

  - id: hoenn-alfa-9
    name: A barbatana
    description: Ela corta a corrente em linha reta, e a linha termina em você.
    goal: alpha
    route: hoenn-mar-das-correntes-frias
    after: hoenn-alfa-8
    reward_money: 9000

  - id: hoenn-especie-10
    name: Maus presságios
    description: >-
      Os Absol barram a escada: pressentem um desastre, e acham que é você.
    goal: species
    route: hoenn-pilar-do-firmamento
    species: [absol]
    shown_at_progress: 1
    reward_money: 12000

  - id: hoenn-campeao
    name: Terra, mar e céu
    description: Os gigantes acordaram de mau humor, e Rayquaza desce para calar todo mundo.
    goal: legendaries
    route: hoenn-pilar-do-firmamento
    after: hoenn-alfa-9
    reward_money: 25000
    reward_item: rarecandy
    reward_quantity: 3
    honour: Campeão de Hoenn
