format: 1

badges:
  - id: bom-de-briga
    name: Bom de briga
    symbol: 🥊
    description: O mato já sabe o seu nome.
    family: Caçada
    gauge: knockouts
    target: 1000
    gifts: [{item: potion, quantity: 3}]

  - id: terror-das-rotas
    name: Terror das rotas
    symbol: ⚔️
    description: A grama alta fica quieta quando você passa.
    family: Caçada
    gauge: knockouts
    target: 10000
    money: 2000

  - id: forca-da-natureza
    name: Força da natureza
    symbol: 🌋
    description: Já saiu até na previsão do tempo.
    family: Caçada
    gauge: knockouts
    target: 100000
    gifts: [{item: revive}]

  - id: um-em-um-milhao
    name: Um em um milhão
    symbol: 👑
    description: Ninguém mais está contando. Só nós.
    family: Caçada
    gauge: knockouts
    target: 1000000
    gifts: [{item: rarecandy}]

  - id: potencial-maximo
    name: Potencial máximo
    symbol: 🧬
    description: Só vale o dano direto dos seus próprios golpes.
    family: Caçada
    gauge: damage
    target: 1000000
    boon: perfect_hero

  - id: guia-da-regiao
    name: Guia da região
    symbol: 🗺️
    description: Conheça uma Gen inteira, Pokémon de missão incluídos.
    family: Coleção
    gauge: generations_seen
    target: 1
    gifts: [{item: selectiverepel}]

  - id: enciclopedia-viva
    name: Enciclopédia viva
    symbol: 📖
    description: Nenhuma interrogação sobrou na Pokédex.
    family: Coleção
    gauge: species_seen
    target: 1025
    gifts: [{item: rarecandy, quantity: 2}]

  - id: mil-faces
    name: Mil faces
    symbol: 🎭
    description: Cada jornada, um corpo diferente.
    family: Coleção
    gauge: species_unlocked
    target: 50
    money: 1500

  - id: boa-praca
    name: Boa-praça
    symbol: 🍯
    description: Sempre tem um petisco sobrando.
    family: Amizade
    gauge: recruits
    target: 100
    gifts: [{item: wildhoney, quantity: 3}]

  - id: amigo-das-lendas
    name: Amigo das lendas
    symbol: 🌟
    description: No Santuário, a paciência compensa.
    family: Amizade
    gauge: legendary_recruits
    target: 1
    gifts: [{item: sitrusberry}]

  - id: amizade-brilhante
    name: Amizade brilhante
    symbol: ✨
    description: Encontrar foi sorte. Conquistar foi mérito.
    family: Amizade
    gauge: shiny_recruits
    target: 1
    gifts: [{item: lumberry}]

  - id: rotas-em-potencial-maximo
    name: Rotas em potencial máximo
    symbol: 🌿
    description: Vale para os dois lados. Quem luta contra você na rota também vem perfeito.
    family: Amizade
    gauge: recruits
    target: 500
    boon: perfect_wilds

  - id: casa-cheia
    name: Casa cheia
    symbol: 🏠
    description: Vença os lendários sem nenhuma vaga na equipe nem no esconderijo.
    family: Parceiros
    gauge: wins_with_full_house
    target: 1
    money: 5000
    gifts: [{item: rarecandy, quantity: 2}]

  - id: lobo-solitario
    name: Lobo solitário
    symbol: 🐺
    description: Vença os lendários sem ter feito amizade alguma na jornada.
    family: Parceiros
    gauge: wins_without_recruits
    target: 1
    gifts: [{item: rarecandy}, {item: lumberry}]

  - id: cemiterio-de-parceiros
    name: Cemitério de parceiros
    symbol: 🪦
    description: Em memória de quem ficou pelo caminho.
    family: Parceiros
    gauge: most_allies_lost
    target: 15
    gifts: [{item: revive}, {item: heartscale}]

  - id: criadouro
    name: Criadouro
    symbol: 🥚
    description: O esconderijo virou berçário.
    family: Ninho
    gauge: eggs_hatched
    target: 100
    boon: pseudo_legendary_egg

  - id: guardiao-do-ninho
    name: Guardião do ninho
    symbol: 🐣
    description: Até as lendas confiam os ovos a você.
    family: Ninho
    gauge: eggs_hatched
    target: 1000
    boon: legendary_egg

  - id: casca-grossa
    name: Casca-grossa
    symbol: 💀
    description: Um mapa inteiro no modo que menos perdoa.
    family: Coragem
    gauge: hardcore_wins
    target: 1
    gifts: [{item: heartscale}]

  - id: volta-ao-mundo
    name: Volta ao mundo
    symbol: 🌎
    description: De Kanto a Paldea, sem segunda chance.
    family: Coragem
    gauge: roguelike_generations
    target: 9
    money: 5000

  - id: saude-de-ferro
    name: Saúde de ferro
    symbol: 🩹
    description: A enfermeira nunca viu a sua cara.
    family: Coragem
    gauge: wins_without_centre
    target: 1
    gifts: [{item: sitrusberry}]

  - id: prisma-completo
    name: Prisma completo
    symbol: 💎
    description: Uma joia para cada tipo.
    family: Gimmicks
    gauge: teras
    target: 18
    money: 3000

  - id: alem-do-limite
    name: Além do limite
    symbol: ⚡
    description: Evoluir já não basta.
    family: Gimmicks
    gauge: megas
    target: 5
    money: 3000

  - id: cometa-negro
    name: Cometa negro
    symbol: ☄️
    description: O dono do céu, na cor que quase ninguém viu.
    family: Rayquaza
    gauge: shiny_rayquazas
    target: 1
    gifts: [{item: sitrusberry, quantity: 2}]

  - id: ascensao
    name: Ascensão
    symbol: 🐉
    description: Conquiste a Mega de Rayquaza.
    family: Rayquaza
    gauge: knockouts_as_rayquaza
    target: 1000
    money: 5000

  - id: senhor-dos-ceus
    name: Senhor dos céus
    symbol: 🌌
    description: As duas façanhas de Rayquaza. Lojista nenhum tem coragem de cobrar.
    family: Rayquaza
    gauge: shiny_rayquazas
    target: 1
    second_gauge: knockouts_as_rayquaza
    second_target: 1000
    boon: free_shop

  - id: tipo-normal
    name: Fora do comum
    symbol: 🧣
    description: O pesadelo do tipo Normal.
    family: Tipos
    gauge: normal_defeated
    target: 1000
    gifts: [{item: silkscarf}]

  - id: tipo-fire
    name: Corta-fogo
    symbol: 🔥
    description: O pesadelo do tipo Fogo.
    family: Tipos
    gauge: fire_defeated
    target: 1000
    gifts: [{item: flameplate}]

  - id: tipo-water
    name: Quebra-mar
    symbol: 💧
    description: O pesadelo do tipo Água.
    family: Tipos
    gauge: water_defeated
    target: 1000
    gifts: [{item: splashplate}]

  - id: tipo-electric
    name: Para-raios
    symbol: ⚡
    description: O pesadelo do tipo Elétrico.
    family: Tipos
    gauge: electric_defeated
    target: 1000
    gifts: [{item: zapplate}]

  - id: tipo-grass
    name: Roçadeira
    symbol: 🍃
    description: O pesadelo do tipo Planta.
    family: Tipos
    gauge: grass_defeated
    target: 1000
    gifts: [{item: meadowplate}]

  - id: tipo-ice
    name: Quebra-gelo
    symbol: ❄️
    description: O pesadelo do tipo Gelo.
    family: Tipos
    gauge: ice_defeated
    target: 1000
    gifts: [{item: icicleplate}]

  - id: tipo-fighting
    name: Faixa-preta
    symbol: 🥋
    description: O pesadelo do tipo Lutador.
    family: Tipos
    gauge: fighting_defeated
    target: 1000
    gifts: [{item: fistplate}]

  - id: tipo-poison
    name: Contraveneno
    symbol: 🧪
    description: O pesadelo do tipo Venenoso.
    family: Tipos
    gauge: poison_defeated
    target: 1000
    gifts: [{item: toxicplate}]

  - id: tipo-ground
    name: Terraplanagem
    symbol: ⛰️
    description: O pesadelo do tipo Terra.
    family: Tipos
    gauge: ground_defeated
    target: 1000
    gifts: [{item: earthplate}]

  - id: tipo-flying
    name: Espantalho
    symbol: 🪶
    description: O pesadelo do tipo Voador.
    family: Tipos
    gauge: flying_defeated
    target: 1000
    gifts: [{item: skyplate}]

  - id: tipo-psychic
    name: Cabeça-dura
    symbol: 🔮
    description: O pesadelo do tipo Psíquico.
    family: Tipos
    gauge: psychic_defeated
    target: 1000
    gifts: [{item: mindplate}]

  - id: tipo-bug
    name: Mata-moscas
    symbol: 🐛
    description: O pesadelo do tipo Inseto.
    family: Tipos
    gauge: bug_defeated
    target: 1000
    gifts: [{item: insectplate}]

  - id: tipo-rock
    name: Britadeira
    symbol: 🪨
    description: O pesadelo do tipo Pedra.
    family: Tipos
    gauge: rock_defeated
    target: 1000
    gifts: [{item: stoneplate}]

  - id: tipo-ghost
    name: Sal grosso
    symbol: 👻
    description: O pesadelo do tipo Fantasma.
    family: Tipos
    gauge: ghost_defeated
    target: 1000
    gifts: [{item: spookyplate}]

  - id: tipo-dragon
    name: São Jorge
    symbol: 🐲
    description: O pesadelo do tipo Dragão.
    family: Tipos
    gauge: dragon_defeated
    target: 1000
    gifts: [{item: dracoplate}]

  - id: tipo-dark
    name: Lampião
    symbol: 🌙
    description: O pesadelo do tipo Sombrio.
    family: Tipos
    gauge: dark_defeated
    target: 1000
    gifts: [{item: dreadplate}]

  - id: tipo-steel
    name: Abridor de latas
    symbol: ⚙️
    description: O pesadelo do tipo Aço.
    family: Tipos
    gauge: steel_defeated
    target: 1000
    gifts: [{item: ironplate}]

  - id: tipo-fairy
    name: Fim do conto
    symbol: 🧚
    description: O pesadelo do tipo Fada.
    family: Tipos
    gauge: fairy_defeated
    target: 1000
    gifts: [{item: pixieplate}]

  - id: chefe-eternatus
    name: Aurora da Noite Negra
    symbol: ☄️
    description: Vença Eternatus Eternamax.
    family: Chefes da semana
    gauge: boss_wins
    boss: eternatus
    target: 1
    money: 2000
    gifts: [{item: rarecandy}]

  - id: chefe-rayquaza
    name: Acima das Nuvens
    symbol: ☄️
    description: Vença Mega Rayquaza.
    family: Chefes da semana
    gauge: boss_wins
    boss: rayquaza
    target: 1
    money: 2000
    gifts: [{item: rarecandy}]

  - id: chefe-groudon
    name: Pé na Lava
    symbol: ☄️
    description: Vença Groudon Primal.
    family: Chefes da semana
    gauge: boss_wins
    boss: groudon
    target: 1
    money: 2000
    gifts: [{item: rarecandy}]

  - id: chefe-kyogre
    name: Contra a Maré
    symbol: ☄️
    description: Vença Kyogre Primal.
    family: Chefes da semana
    gauge: boss_wins
    boss: kyogre
    target: 1
    money: 2000
    gifts: [{item: rarecandy}]

  - id: chefe-mewtwo
    name: Mente Fechada
    symbol: ☄️
    description: Vença Mega Mewtwo Y.
    family: Chefes da semana
    gauge: boss_wins
    boss: mewtwo
    target: 1
    money: 2000
    gifts: [{item: rarecandy}]

  - id: chefe-necrozma
    name: Eclipse
    symbol: ☄️
    description: Vença Necrozma Ultra.
    family: Chefes da semana
    gauge: boss_wins
    boss: necrozma
    target: 1
    money: 2000
    gifts: [{item: rarecandy}]

  - id: chefe-calyrex
    name: Rédea Curta
    symbol: ☄️
    description: Vença Calyrex Espectral.
    family: Chefes da semana
    gauge: boss_wins
    boss: calyrex
    target: 1
    money: 2000
    gifts: [{item: rarecandy}]

  - id: chefe-zacian
    name: Fio da Espada
    symbol: ☄️
    description: Vença Zacian Coroada.
    family: Chefes da semana
    gauge: boss_wins
    boss: zacian
    target: 1
    money: 2000
    gifts: [{item: rarecandy}]

  - id: chefe-kyurem
    name: Degelo
    symbol: ☄️
    description: Vença Kyurem Negro.
    family: Chefes da semana
    gauge: boss_wins
    boss: kyurem
    target: 1
    money: 2000
    gifts: [{item: rarecandy}]

  - id: chefe-giratina
    name: Do Avesso
    symbol: ☄️
    description: Vença Giratina Origem.
    family: Chefes da semana
    gauge: boss_wins
    boss: giratina
    target: 1
    money: 2000
    gifts: [{item: rarecandy}]

  - id: chefe-dialga
    name: Hora Marcada
    symbol: ☄️
    description: Vença Dialga Origem.
    family: Chefes da semana
    gauge: boss_wins
    boss: dialga
    target: 1
    money: 2000
    gifts: [{item: rarecandy}]

  - id: chefe-terapagos
    name: Chuva de Estrelas
    symbol: ☄️
    description: Vença Terapagos Estelar.
    family: Chefes da semana
    gauge: boss_wins
    boss: terapagos
    target: 1
    money: 2000
    gifts: [{item: rarecandy}]

  - id: chefe-ursaluna
    name: Lua Minguante
    symbol: ☄️
    description: Vença Ursaluna Lua de Sangue.
    family: Chefes da semana
    gauge: boss_wins
    boss: ursaluna
    target: 1
    money: 2000
    gifts: [{item: rarecandy}]

  - id: chefe-zygarde
    name: Célula por Célula
    symbol: ☄️
    description: Vença Zygarde Completo.
    family: Chefes da semana
    gauge: boss_wins
    boss: zygarde
    target: 1
    money: 2000
    gifts: [{item: rarecandy}]

  - id: chefe-arceus
    name: Veredito
    symbol: ☄️
    description: Vença Arceus.
    family: Chefes da semana
    gauge: boss_wins
    boss: arceus
    target: 1
    money: 2000
    gifts: [{item: rarecandy}]

  - id: chefe-regigigas
    name: Quem Cedo Madruga
    symbol: ☄️
    description: Vença Regigigas.
    family: Chefes da semana
    gauge: boss_wins
    boss: regigigas
    target: 1
    money: 2000
    gifts: [{item: rarecandy}]
