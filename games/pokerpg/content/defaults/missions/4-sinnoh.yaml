format: 1
missions:
  - id: sinnoh-especie-1
    name: Revoada
    description: Um Starly é inofensivo. O problema é que nunca vem um só.
    goal: species
    route: sinnoh-margem-da-verdade
    species: [starly]
    shown_at_progress: 1
    reward_item: potion
    reward_quantity: 4

  - id: sinnoh-alfa-1
    name: Sua Majestade, o Bidoof
    description: Ele represou o lago sozinho e espera a devida reverência.
    goal: alpha
    route: sinnoh-margem-da-verdade
    reward_money: 1000

  - id: sinnoh-especie-2
    name: Doce demais
    description: Os Combee e os Cherubi brigam pelas flores, e sobra ferroada para quem passa.
    goal: species
    route: sinnoh-prado-do-mel
    species: [combee, cherubi]
    shown_at_progress: 1
    reward_item: wildhoney
    reward_quantity: 2

  - id: sinnoh-alfa-2
    name: Hélice no riacho
    description: Um Buizel aposta corrida com todos, e afoga o orgulho de quem aceita.
    goal: alpha
    route: sinnoh-prado-do-mel
    after: sinnoh-alfa-1
    reward_money: 2000

  - id: sinnoh-especie-3
    name: Ar viciado
    description: Os Bronzor tapam os respiros da mina. Os Stunky pioram muito a situação.
    goal: species
    route: sinnoh-mina-do-carvao-velho
    species: [bronzor, stunky]
    shown_at_progress: 1
    reward_item: mineralstone
    reward_quantity: 2

  - id: sinnoh-alfa-3
    name: Cabeça-dura
    description: Metade destes túneis foi aberta por um Cranidos que errou a curva.
    goal: alpha
    route: sinnoh-mina-do-carvao-velho
    after: sinnoh-alfa-2
    reward_money: 3000

  - id: sinnoh-especie-4
    name: Pane nas turbinas
    description: Os Shinx mordem os cabos, os Shellos molham as emendas. Adivinhe o resto.
    goal: species
    route: sinnoh-vale-das-turbinas
    species: [shinx, shellos]
    shown_at_progress: 1
    reward_item: superpotion
    reward_quantity: 2

  - id: sinnoh-alfa-4
    name: Bochechas de alta tensão
    description: O Pachirisu guardou para o inverno a energia do vale inteiro.
    goal: alpha
    route: sinnoh-vale-das-turbinas
    after: sinnoh-alfa-3
    reward_money: 4000

  - id: sinnoh-especie-5
    name: Não segure o barbante
    description: Os Drifloon convidam os filhotes para passear, e voltam sozinhos.
    goal: species
    route: sinnoh-floresta-do-casarao
    species: [drifloon]
    shown_at_progress: 1
    reward_item: rarecandy

  - id: sinnoh-alfa-5
    name: Visita noturna
    description: Um Mothim apaga as velas do casarão e leva todo o mel da despensa.
    goal: alpha
    route: sinnoh-floresta-do-casarao
    after: sinnoh-alfa-4
    reward_money: 5000

  - id: sinnoh-especie-6
    name: Pé na lama
    description: No charco, ou se leva cutucão de Croagunk ou beliscão de Skorupi.
    goal: species
    route: sinnoh-grande-charco
    species: [croagunk, skorupi]
    shown_at_progress: 1
    reward_item: revive

  - id: sinnoh-alfa-6
    name: Perfume de armadilha
    description: Que cheiro bom vem daquela planta cheia de dentes!
    goal: alpha
    route: sinnoh-grande-charco
    after: sinnoh-alfa-5
    reward_money: 6000

  - id: sinnoh-especie-7
    name: Falsa alvorada
    description: Os Finneon brilham de madrugada e acordam a enseada antes da hora.
    goal: species
    route: sinnoh-enseada-do-sol-nascente
    species: [finneon]
    shown_at_progress: 1
    reward_item: hyperpotion
    reward_quantity: 2

  - id: sinnoh-alfa-7
    name: Salva-vidas mandão
    description: O Floatzel resgata à força até quem só queria nadar.
    goal: alpha
    route: sinnoh-enseada-do-sol-nascente
    after: sinnoh-alfa-6
    reward_money: 7000

  - id: sinnoh-especie-8
    name: Cantiga de ninar
    description: As Mismagius cantam, os Drifblim carregam quem adormece. Fique de olhos abertos.
    goal: species
    route: sinnoh-torre-dos-ausentes
    species: [drifblim, mismagius]
    shown_at_progress: 1
    reward_item: rarecandy
    reward_quantity: 2

  - id: sinnoh-alfa-8
    name: A voz do último andar
    description: Uma Mismagius repete o seu nome lá do alto. Você nunca disse qual era.
    goal: alpha
    route: sinnoh-torre-dos-ausentes
    after: sinnoh-alfa-7
    reward_money: 8000

  - id: sinnoh-especie-9
    name: Boneco de neve
    description: Os Snover seguem as suas pegadas, e trazem o granizo junto.
    goal: species
    route: sinnoh-nevasca-do-norte
    species: [snover]
    shown_at_progress: 1
    reward_item: maxrevive

  - id: sinnoh-alfa-9
    name: Quem faz o inverno
    description: A nevasca tem endereço, dois braços e um péssimo humor.
    goal: alpha
    route: sinnoh-nevasca-do-norte
    after: sinnoh-alfa-8
    reward_money: 9000

  - id: sinnoh-especie-10
    name: Brilho e ímã
    description: Os Gabite arrancam as joias da montanha, e os Magnezone levam o minério.
    goal: species
    route: sinnoh-coroa-do-mundo
    species: [gabite, magnezone]
    shown_at_progress: 1
    reward_money: 12000

  - id: sinnoh-campeao
    name: A hora e o lugar
    description: Tempo, espaço e o avesso de ambos se encontram no cume. Dialga marcou a hora.
    goal: legendaries
    route: sinnoh-coroa-do-mundo
    after: sinnoh-alfa-9
    reward_money: 25000
    reward_item: rarecandy
    reward_quantity: 3
    honour: Campeão de Sinnoh
