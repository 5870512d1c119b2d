# The weekly bosses, in the calendar's order. The fields are those of engine/bosses/boss.py.
format: 1
bosses:
  - id: eternatus
    name: Eternatus Eternamax
    species: eternatuseternamax
    generation: 8
    title: Aurora da Noite Negra
    description: Uma mão do tamanho do céu se abre sobre Galar. É preciso paciência para rachar essa couraça.
    ability: pressure
    moves: [dynamaxcannon, sludgebomb, flamethrower, crosspoison]
    armour_share: 16
    armour_percent: 35
    charged_move: eternabeam
    charged_power: 200
    phase_two: [spa, spe]
    phase_three: [spa, atk]
    common_prize: rupturecrystal
    rare_prize: volcanicash

  - id: rayquaza
    name: Mega Rayquaza
    species: rayquazamega
    generation: 3
    title: Acima das Nuvens
    description: Não usa couraça, porque quase nada o alcança. Só o tipo da vez passa pelo vento.
    ability: airlock
    moves: [dragonclaw, airslash, extremespeed, earthquake]
    charged_move: dragonascent
    charged_power: 190
    phase_two: [atk, spe]
    phase_three: [atk, spa]
    is_exposed_after_release: true
    weak_types: [ice, rock, dragon, electric, fairy]
    weak_percent: 90
    off_percent: 25
    common_prize: interruptseal
    rare_prize: abyssalscale

  - id: groudon
    name: Groudon Primal
    species: groudonprimal
    generation: 3
    title: Pé na Lava
    description: Onde ele pisa, o mar vira vapor. Deixe os golpes de Água em casa.
    ability: drought
    moves: [earthquake, firepunch, stoneedge, hammerarm]
    armour_share: 14
    armour_percent: 40
    charged_move: precipiceblades
    charged_power: 190
    phase_two: [atk, def]
    phase_three: [atk, spa]
    weather: sunnyday
    negated_type: water
    common_prize: astralshield
    rare_prize: lightprism

  - id: kyogre
    name: Kyogre Primal
    species: kyogreprimal
    generation: 3
    title: Contra a Maré
    description: Traz um dilúvio que não para, e nenhuma chama chega acesa até ele.
    ability: drizzle
    moves: [surf, icebeam, thunderbolt, ancientpower]
    armour_share: 14
    armour_percent: 40
    charged_move: originpulse
    charged_power: 190
    phase_two: [spa, spd]
    phase_three: [spa, spe]
    weather: raindance
    negated_type: fire
    common_prize: rupturecrystal
    rare_prize: reversemirror

  - id: mewtwo
    name: Mega Mewtwo Y
    species: mewtwomegay
    generation: 1
    title: Mente Fechada
    description: Lê o seu próximo golpe antes de você. A brecha na guarda dele nunca fica no mesmo lugar.
    ability: insomnia
    moves: [psychic, aurasphere, shadowball, icebeam]
    hp_percent: 1200
    armour_share: 10
    armour_percent: 50
    charged_move: psystrike
    charged_power: 190
    phase_two: [atk]
    phase_two_stages: 2
    phase_three: [spa, spe]
    weak_types: [bug, ghost, dark]
    weak_percent: 175
    off_percent: 55
    common_prize: interruptseal
    rare_prize: hourglass

  - id: necrozma
    name: Necrozma Ultra
    species: necrozmaultra
    generation: 7
    title: Eclipse
    description: Engoliu a luz de um mundo inteiro e ainda tem fome. Castiga quem for fraco contra ele.
    ability: neuroforce
    moves: [psychic, dragonpulse, powergem, heatwave]
    armour_share: 16
    armour_percent: 30
    charged_move: photongeyser
    charged_power: 200
    phase_two: [spa, atk]
    phase_three: [spa, spe]
    weak_types: [dark, ghost, bug, fairy, dragon]
    weak_turns: 3
    weak_percent: 160
    off_percent: 60
    common_prize: astralshield
    rare_prize: terashard

  - id: calyrex
    name: Calyrex Espectral
    species: calyrexshadow
    generation: 8
    title: Rédea Curta
    description: O rei cavalga de novo, e cada Pokémon que cai o deixa mais forte. Não deixe ninguém cair.
    ability: grimneigh
    moves: [shadowball, psychic, energyball, drainingkiss]
    hp_percent: 1800
    armour_share: 10
    armour_percent: 50
    charged_move: astralbarrage
    charged_power: 190
    phase_two: [spe]
    phase_three: [spa, spe]
    common_prize: rupturecrystal
    rare_prize: zygardecell

  - id: zacian
    name: Zacian Coroada
    species: zaciancrowned
    generation: 8
    title: Fio da Espada
    description: A couraça mais grossa de todas. Mas o golpe que corta montanhas também abre a guarda dela.
    ability: intrepidsword
    moves: [ironhead, playrough, sacredsword, crunch]
    armour_share: 20
    armour_percent: 30
    charged_move: behemothblade
    charged_power: 200
    phase_two: [atk]
    phase_three: [atk, spe]
    is_exposed_after_release: true
    common_prize: interruptseal
    rare_prize: eternamaxcore

  - id: kyurem
    name: Kyurem Negro
    species: kyuremblack
    generation: 5
    title: Degelo
    description: Um trovão preso no gelo. As rachaduras correm pelo corpo dele, e é nelas que se bate.
    ability: teravolt
    moves: [dragonclaw, icebeam, thunderpunch, earthpower]
    hp_percent: 750
    armour_share: 10
    armour_percent: 50
    charged_move: fusionbolt
    charged_power: 190
    phase_two: [atk, spe]
    phase_three: [atk]
    phase_three_stages: 2
    weak_types: [fighting, rock, steel, fairy, dragon]
    weak_percent: 175
    off_percent: 50
    common_prize: astralshield
    rare_prize: skyscale

  - id: giratina
    name: Giratina Origem
    species: giratinaorigin
    generation: 4
    title: Do Avesso
    description: Arrasta a luta para um mundo em que forte é fraco. Leve golpes para os dois lados.
    ability: levitate
    moves: [shadowclaw, dragonpulse, aurasphere, earthpower]
    hp_percent: 750
    armour_share: 14
    armour_percent: 40
    charged_move: shadowball
    charged_power: 190
    phase_two: [spa, def]
    phase_three: [atk, spa]
    reverse_turns: 3
    common_prize: rupturecrystal
    rare_prize: psychiccrystal

  - id: dialga
    name: Dialga Origem
    species: dialgaorigin
    generation: 4
    title: Hora Marcada
    description: O tempo corre a favor dele. Só depois de rugir é que ele para para respirar.
    ability: pressure
    moves: [flashcannon, dragonpulse, earthpower, thunderbolt]
    armour_share: 16
    armour_percent: 35
    charged_move: roaroftime
    charged_power: 200
    phase_two: [spe]
    phase_two_stages: 2
    phase_three: [spa, spe]
    common_prize: interruptseal
    rare_prize: spectralreins

  - id: terapagos
    name: Terapagos Estelar
    species: terapagosstellar
    generation: 9
    title: Chuva de Estrelas
    description: O casco aprende cada tipo que o toca. Quem repete o golpe bate em cristal.
    ability: teraformzero
    moves: [triattack, earthpower, darkpulse, powergem]
    armour_share: 12
    armour_percent: 50
    charged_move: terastarstorm
    charged_power: 200
    phase_two: [spd, spa]
    phase_three: [spa, spe]
    adaptation_percent: 35
    common_prize: astralshield
    rare_prize: crownemblem

  - id: ursaluna
    name: Ursaluna Lua de Sangue
    species: ursalunabloodmoon
    generation: 9
    title: Lua Minguante
    description: Sai da mata quando a lua avermelha, e cada ferida que abre fecha uma das suas.
    ability: mindseye
    moves: [hypervoice, earthpower, moonblast, vacuumwave]
    armour_share: 14
    armour_percent: 45
    charged_move: bloodmoon
    charged_power: 200
    phase_two: [atk, spa]
    phase_three: [spa]
    phase_three_stages: 2
    drain_percent: 30
    common_prize: rupturecrystal
    rare_prize: icecrystal

  - id: zygarde
    name: Zygarde Completo
    species: zygardecomplete
    generation: 6
    title: Célula por Célula
    description: Cem células repõem cada uma que cai. Só para de se refazer quando está exposto.
    ability: aurabreak
    moves: [thousandarrows, dragonclaw, extremespeed, crunch]
    armour_share: 18
    armour_percent: 35
    charged_move: coreenforcer
    charged_power: 190
    phase_two: [def, spd]
    phase_three: [atk, spe]
    regeneration_percent: 4
    common_prize: interruptseal
    rare_prize: moonfang

  - id: arceus
    name: Arceus
    species: arceus
    generation: 4
    title: Veredito
    description: Dezessete Pratos giram ao redor dele, e o que para na frente é a sua única chance.
    ability: multitype
    moves: [extremespeed, hypervoice, earthpower, shadowball]
    armour_share: 15
    armour_percent: 40
    charged_move: judgment
    charged_power: 200
    phase_two: [spa, def]
    phase_three: [spa, spe]
    weak_types: [
      fire, water, electric, grass, ice, fighting, poison, ground, flying, psychic, bug, rock,
      ghost, dragon, dark, steel, fairy,
    ]
    is_weak_point_random: true
    weak_percent: 200
    off_percent: 65
    common_prize: astralshield
    rare_prize: volcanicash

  - id: regigigas
    name: Regigigas
    species: regigigas
    generation: 4
    title: Quem Cedo Madruga
    description: Demora cinco turnos para acordar de verdade. Aproveite cada um.
    ability: slowstart
    moves: [bodyslam, zenheadbutt, knockoff, stompingtantrum]
    armour_share: 20
    armour_percent: 45
    charged_move: crushgrip
    charged_power: 200
    phase_two: [atk, spe]
    phase_three: [atk]
    phase_three_stages: 2
    common_prize: rupturecrystal
    rare_prize: abyssalscale
