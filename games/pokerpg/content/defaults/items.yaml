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

  - id: selectiverepel
    name: Repelente Seletivo
    description: Por 30 explorações, só aparece a espécie que você escolher entre as que já viu na rota.
    category: special
    price: 900

  - id: totalrepel
    name: Repelente Total
    description: Por 40 explorações, nenhum selvagem aparece. Treinadores, itens e dinheiro, sim.
    category: special
    price: 1200

  - id: rarecandy
    name: Rare Candy
    description: Faz subir um nível na hora. Nenhuma loja vende este doce.
    category: special
    price: 0

  - id: heartscale
    name: Escama do Coração
    description: Faz relembrar um golpe de nível que ficou para trás.
    category: special
    price: 5000

  - id: technicaldisc
    name: Disco Técnico
    description: Ensina um golpe de MT, tutor ou herança. Cada Disco, usado ou guardado, encarece o próximo.
    category: special
    price: 8000

  - id: freshstartmochi
    name: Mochi do Recomeço
    description: Zera os EVs, para treinar de novo em outros atributos.
    category: special
    price: 250000

  - id: bottlecap
    name: Tampa de Garrafa
    description: Sorteia um dos IVs abaixo de 31 e o leva ao máximo.
    category: special
    price: 250000

  - id: abilitycapsule
    name: Cápsula de Habilidade
    description: Troca a habilidade por outra da espécie, à sua escolha. Vale até a oculta.
    category: special
    price: 250000

  # An item that acts in battle takes its name and description from the engine's battle texts.
  - {id: oranberry, category: held, price: 300}
  - {id: sitrusberry, category: held, price: 800}
  - {id: lumberry, category: held, price: 900}
  - {id: blacksludge, category: held, price: 1500}
  - {id: ironball, category: held, price: 1500}
  - {id: muscleband, category: held, price: 1800}
  - {id: wiseglasses, category: held, price: 1800}
  - {id: whiteherb, category: held, price: 1800}
  - {id: mentalherb, category: held, price: 1800}
  - {id: leftovers, category: held, price: 2000}
  - {id: shellbell, category: held, price: 2000}
  - {id: flameorb, category: held, price: 2200}
  - {id: toxicorb, category: held, price: 2200}
  - {id: scopelens, category: held, price: 2400}
  - {id: focussash, category: held, price: 2500}
  - {id: rockyhelmet, category: held, price: 2500}
  - {id: expertbelt, category: held, price: 2500}
  - {id: quickclaw, category: held, price: 2500}
  - {id: airballoon, category: held, price: 2600}
  - {id: powerherb, category: held, price: 2600}
  - {id: assaultvest, category: held, price: 2800}
  - {id: eviolite, category: held, price: 2800}
  - {id: weaknesspolicy, category: held, price: 2800}
  - {id: lifeorb, category: held, price: 3000}
  - {id: redcard, category: held, price: 3000}
  - {id: choiceband, category: held, price: 3000}
  - {id: choicespecs, category: held, price: 3000}
  - {id: choicescarf, category: held, price: 3000}
  - {id: zcrystal, category: held, price: 12000}
  - {id: megastone, category: held, price: 15000}
  - {id: battlebond, category: held, price: 15000}
  - {id: occaberry, category: held, price: 1200}
  - {id: passhoberry, category: held, price: 1200}
  - {id: wacanberry, category: held, price: 1200}
  - {id: rindoberry, category: held, price: 1200}
  - {id: yacheberry, category: held, price: 1200}
  - {id: chopleberry, category: held, price: 1200}
  - {id: kebiaberry, category: held, price: 1200}
  - {id: shucaberry, category: held, price: 1200}
  - {id: cobaberry, category: held, price: 1200}
  - {id: payapaberry, category: held, price: 1200}
  - {id: tangaberry, category: held, price: 1200}
  - {id: chartiberry, category: held, price: 1200}
  - {id: kasibberry, category: held, price: 1200}
  - {id: habanberry, category: held, price: 1200}
  - {id: colburberry, category: held, price: 1200}
  - {id: babiriberry, category: held, price: 1200}
  - {id: roseliberry, category: held, price: 1200}
  - {id: silkscarf, category: held, price: 0}
  - {id: flameplate, category: held, price: 0}
  - {id: splashplate, category: held, price: 0}
  - {id: zapplate, category: held, price: 0}
  - {id: meadowplate, category: held, price: 0}
  - {id: icicleplate, category: held, price: 0}
  - {id: fistplate, category: held, price: 0}
  - {id: toxicplate, category: held, price: 0}
  - {id: earthplate, category: held, price: 0}
  - {id: skyplate, category: held, price: 0}
  - {id: mindplate, category: held, price: 0}
  - {id: insectplate, category: held, price: 0}
  - {id: stoneplate, category: held, price: 0}
  - {id: spookyplate, category: held, price: 0}
  - {id: dracoplate, category: held, price: 0}
  - {id: dreadplate, category: held, price: 0}
  - {id: ironplate, category: held, price: 0}
  - {id: pixieplate, category: held, price: 0}
  - {id: eternamaxcore, category: held, price: 0}
  - {id: skyscale, category: held, price: 0}
  - {id: psychiccrystal, category: held, price: 0}
  - {id: spectralreins, category: held, price: 0}
  - {id: crownemblem, category: held, price: 0}
  - {id: icecrystal, category: held, price: 0}
  - {id: moonfang, category: held, price: 0}

  - id: firestone
    name: Pedra de Fogo
    description: Guarda uma brasa que nunca se apaga. Use para evoluir.
    category: evolution
    price: 2100

  - id: waterstone
    name: Pedra da Água
    description: Sempre úmida, com bolhas presas lá dentro. Use para evoluir.
    category: evolution
    price: 2100

  - id: thunderstone
    name: Pedra do Trovão
    description: Arrepia os pelos de quem chega perto. Use para evoluir.
    category: evolution
    price: 2100

  - id: leafstone
    name: Pedra da Folha
    description: Tem cheiro de mato depois da chuva. Use para evoluir.
    category: evolution
    price: 2100

  - id: moonstone
    name: Pedra da Lua
    description: Caiu do céu, e ainda brilha no escuro. Use para evoluir.
    category: evolution
    price: 2100

  - id: sunstone
    name: Pedra do Sol
    description: Morna como a areia no fim da tarde. Use para evoluir.
    category: evolution
    price: 2100

  - id: shinystone
    name: Pedra Brilhante
    description: É difícil olhar para ela por muito tempo. Use para evoluir.
    category: evolution
    price: 2100

  - id: duskstone
    name: Pedra do Crepúsculo
    description: Engole a luz que passa por perto. Use para evoluir.
    category: evolution
    price: 2100

  - id: dawnstone
    name: Pedra da Aurora
    description: Tem a cor do primeiro minuto do dia. Use para evoluir.
    category: evolution
    price: 2100

  - id: icestone
    name: Pedra de Gelo
    description: Não derrete nem ao lado de um vulcão. Use para evoluir.
    category: evolution
    price: 2100

  - id: linkingcord
    name: Cabo de Conexão
    description: Faz as vezes de uma troca. Use em quem só evolui trocando de mãos.
    category: evolution
    price: 3000

  - {id: kingsrock, category: evolution, price: 0}
  - {id: metalcoat, category: evolution, price: 0}
  - {id: razorfang, category: evolution, price: 0}
  - {id: razorclaw, category: evolution, price: 0}
  - {id: deepseatooth, category: evolution, price: 0}
  - {id: deepseascale, category: evolution, price: 0}

  - id: dragonscale
    name: Escama de Dragão
    description: Grossa, e dura como um casco. É gasto junto com o Cabo de Conexão.
    category: evolution
    price: 0

  - id: protector
    name: Protetor
    description: Um colete pesado demais para quase todo mundo. É gasto junto com o Cabo de Conexão.
    category: evolution
    price: 0

  - id: electirizer
    name: Eletrizador
    description: Uma caixa que zumbe sem parar. É gasto junto com o Cabo de Conexão.
    category: evolution
    price: 0

  - id: magmarizer
    name: Magmatizador
    description: Uma caixa que ferve por dentro. É gasto junto com o Cabo de Conexão.
    category: evolution
    price: 0

  - id: upgrade
    name: Melhoria
    description: Um cartucho com a versão seguinte de alguém. É gasto junto com o Cabo de Conexão.
    category: evolution
    price: 0

  - id: dubiousdisc
    name: Disco Duvidoso
    description: Ninguém sabe quem gravou isto. É gasto junto com o Cabo de Conexão.
    category: evolution
    price: 0

  - id: prismscale
    name: Escama de Prisma
    description: Muda de cor a cada ângulo. É gasto junto com o Cabo de Conexão.
    category: evolution
    price: 0

  - id: reapercloth
    name: Pano do Ceifador
    description: Balança mesmo sem vento. É gasto junto com o Cabo de Conexão.
    category: evolution
    price: 0

  - id: sachet
    name: Sachê
    description: Perfuma a mochila inteira. É gasto junto com o Cabo de Conexão.
    category: evolution
    price: 0

  - id: whippeddream
    name: Chantili dos Sonhos
    description: Um doce mais leve que o ar. É gasto junto com o Cabo de Conexão.
    category: evolution
    price: 0

  - id: ovalstone
    name: Pedra Oval
    description: Parece um ovo, mas não choca. Basta tê-la por perto, de dia.
    category: evolution
    price: 0

  - id: galaricacuff
    name: Bracelete de Galar
    description: Trançado com gravetos da praia. Use para evoluir.
    category: evolution
    price: 0

  - id: galaricawreath
    name: Coroa de Galar
    description: Uma coroa de gravetos, digna de um sábio. Use para evoluir.
    category: evolution
    price: 0

  - id: sweetapple
    name: Maçã Doce
    description: Doce de dar sede. Use para evoluir.
    category: evolution
    price: 0

  - id: tartapple
    name: Maçã Azeda
    description: Azeda de fechar um olho. Use para evoluir.
    category: evolution
    price: 0

  - id: syrupyapple
    name: Maçã Melada
    description: Gruda em tudo o que encosta. Use para evoluir.
    category: evolution
    price: 0

  - id: crackedpot
    name: Bule Rachado
    description: Vaza um pouco, mas o chá sai ótimo. Use para evoluir.
    category: evolution
    price: 0

  - id: chippedpot
    name: Bule Lascado
    description: Uma antiguidade, com selo no fundo. Use para evoluir.
    category: evolution
    price: 0

  - id: unremarkableteacup
    name: Xícara Comum
    description: Serviu chá por muitos anos. Use para evoluir.
    category: evolution
    price: 0

  - id: masterpieceteacup
    name: Xícara Obra-Prima
    description: Traz a assinatura de um mestre. Use para evoluir.
    category: evolution
    price: 0

  - id: auspiciousarmor
    name: Armadura Auspiciosa
    description: Foi de alguém que só deixou saudade. Use para evoluir.
    category: evolution
    price: 0

  - id: maliciousarmor
    name: Armadura Maliciosa
    description: Foi de alguém que nunca perdoou. Use para evoluir.
    category: evolution
    price: 0

  - id: metalalloy
    name: Liga Metálica
    description: Camadas e camadas de metal prensado. Use para evoluir.
    category: evolution
    price: 0

  - id: blackaugurite
    name: Augurita Negra
    description: Lasca em gumes de machado. Use para evoluir.
    category: evolution
    price: 0

  - id: peatblock
    name: Bloco de Turfa
    description: Um tijolo de brejo. Use à noite para evoluir.
    category: evolution
    price: 0

  - id: strawberrysweet
    name: Confeito de Morango
    description: O enfeite que faltava no creme. Use para evoluir.
    category: evolution
    price: 0

  - id: scrollofdarkness
    name: Pergaminho das Trevas
    description: Ensina a vencer com um golpe só. Use para evoluir.
    category: evolution
    price: 0

  - id: scrollofwaters
    name: Pergaminho das Águas
    description: Ensina a golpear como a correnteza. Use para evoluir.
    category: evolution
    price: 0

  - id: everstone
    category: breeding
    price: 3000

  - id: destinyknot
    category: breeding
    price: 10000

  - id: rupturecrystal
    name: Cristal de Ruptura
    description: Expõe qualquer chefe da semana na hora.
    category: battle
    price: 0

  - id: interruptseal
    name: Selo de Interrupção
    description: Cancela o golpe que o chefe da semana está carregando e o expõe.
    category: battle
    price: 0

  - id: astralshield
    name: Escudo Astral
    description: O próximo golpe carregado do chefe da semana causa metade do dano.
    category: battle
    price: 0

  - id: volcanicash
    name: Cinza Vulcânica
    description: Contra o chefe da semana, o time leva metade do dano de Fogo por 3 turnos.
    category: battle
    price: 0

  - id: abyssalscale
    name: Escama Abissal
    description: Contra o chefe da semana, o time leva metade do dano de Água por 3 turnos.
    category: battle
    price: 0

  - id: lightprism
    name: Prisma de Luz
    description: Expõe na hora um chefe da semana que tenha ponto fraco.
    category: battle
    price: 0

  - id: reversemirror
    name: Espelho Reverso
    description: Por 3 turnos, seus golpes tratam as resistências do chefe da semana como fraquezas, e vice-versa.
    category: battle
    price: 0

  - id: hourglass
    name: Relógio de Areia
    description: Contra o chefe da semana, sobe a Velocidade de um Pokémon em 2 estágios.
    category: battle
    price: 0

  - id: terashard
    name: Fragmento Tera
    description: Contra o chefe da semana, deixa usar o Tera de novo.
    category: battle
    price: 0

  - id: zygardecell
    name: Célula Zygarde
    description: Acaba com a regeneração do chefe da semana até o fim da luta.
    category: battle
    price: 0
