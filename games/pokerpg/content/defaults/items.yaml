format: 1
items:
  - id: potion
    name: Poção
    description: Recupera 20 de HP.
    category: healing
    price: 200

  - id: superpotion
    name: Super Poção
    description: Recupera 60 de HP.
    category: healing
    price: 600

  - id: hyperpotion
    name: Hiper Poção
    description: Recupera 120 de HP.
    category: healing
    price: 1200

  - id: megapotion
    name: Mega Poção
    description: Recupera metade do HP máximo. Quanto mais você cresce, mais ela rende.
    category: healing
    price: 2000

  - id: maxpotion
    name: Poção Máxima
    description: Recupera todo o HP.
    category: healing
    price: 3000

  - id: fullrestore
    name: Full Restore
    description: Recupera todo o HP e cura qualquer problema de status.
    category: healing
    price: 4500

  - id: antidote
    name: Antídoto
    description: Cura o envenenamento, até o mais grave.
    category: healing
    price: 100

  - id: paralyzeheal
    name: Antiparalisia
    description: Cura a paralisia.
    category: healing
    price: 200

  - id: awakening
    name: Despertador
    description: Acorda na hora quem está dormindo.
    category: healing
    price: 250

  - id: burnheal
    name: Antiqueimadura
    description: Cura a queimadura.
    category: healing
    price: 250

  - id: iceheal
    name: Anticongelante
    description: Descongela quem está congelado.
    category: healing
    price: 250

  - id: fullheal
    name: Cura Total
    description: Cura veneno, paralisia, sono, queimadura, congelamento e confusão.
    category: healing
    price: 600

  - id: ether
    name: Éter
    description: Devolve 10 PP a cada golpe.
    category: healing
    price: 800

  - id: maxether
    name: Éter Máximo
    description: Devolve todos os PP de todos os golpes.
    category: healing
    price: 2500

  - id: revive
    name: Revive
    description: Reanima quem desmaiou, com metade do HP.
    category: healing
    price: 1500

  - id: maxrevive
    name: Max Revive
    description: Reanima quem desmaiou, com o HP cheio.
    category: healing
    price: 3500

  - id: xattack
    name: X Ataque
    description: Sobe o Ataque em 2 estágios até o fim da luta.
    category: battle
    price: 500

  - id: xdefense
    name: X Defesa
    description: Sobe a Defesa em 2 estágios até o fim da luta.
    category: battle
    price: 500

  - id: xspatk
    name: X Ataque Especial
    description: Sobe o Ataque Especial em 2 estágios até o fim da luta.
    category: battle
    price: 500

  - id: xspdef
    name: X Defesa Especial
    description: Sobe a Defesa Especial em 2 estágios até o fim da luta.
    category: battle
    price: 500

  - id: xspeed
    name: X Velocidade
    description: Sobe a Velocidade em 2 estágios até o fim da luta.
    category: battle
    price: 500

  - id: sweetcharcoal
    name: Carvão Doce
    description: Estala na boca e esquenta o peito. Agrada aos tipos Fogo, Dragão e Lutador.
    category: snack
    price: 300

  - id: driedfish
    name: Peixe Seco
    description: Salgado pelo vento do mar. Agrada aos tipos Água, Gelo e Voador.
    category: snack
    price: 300

  - id: wildhoney
    name: Mel Silvestre
    description: Ainda no favo. Agrada aos tipos Planta, Inseto, Fada e Normal.
    category: snack
    price: 300

  - id: mineralstone
    name: Pedra Mineral
    description: Crocante, para quem tem dente. Agrada aos tipos Pedra, Terra e Aço.
    category: snack
    price: 300

  - id: oldbattery
    name: Pilha Velha
    description: Guarda um último formigamento. Agrada aos tipos Elétrico e Psíquico.
    category: snack
    price: 300

  - id: darkmushroom
    name: Cogumelo Sombrio
    description: Só nasce onde o sol não chega. Agrada aos tipos Fantasma, Sombrio e Venenoso.
    category: snack
    price: 300

  - id: rarecandy
    name: Rare Candy
    description: Faz subir um nível na hora. Nenhuma loja vende este doce.
    category: special
    price: 0
