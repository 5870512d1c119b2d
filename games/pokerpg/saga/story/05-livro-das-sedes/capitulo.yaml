chapters:
  livro-das-sedes:
    number: 5
    name: O Livro das Sedes
    summary: Alguém mandou fechar a represa uma noite antes. Na capital, isso está escrito.
    opening: |
      > A leste de Riba-Sinos a estrada acompanha um cano da grossura de um boi. Ele gorgoleja o caminho todo, como quem engole o choro.
      pichu: A gente acha o culpado, eu dou um choque nele e todo mundo volta pra janta. Gosto de plano simples.
      train 24
      quest livro estrada

characters:
  firmina: {name: Dona Firmina, look: slowbro, title: A próxima da fila}
  traca: {name: Traça, look: mothim, title: Leitora voraz, faction: mata}
  sabia: {name: Sabiá, look: chatot, title: Pregoeiro, faction: mata}
  lamparina: {name: Lamparina, look: lampent, title: Luz dos anjinhos, faction: breu}
  anastacio:
    name: Anastácio
    title: Guarda novato
    person: {skin: tan, face: freckles, clothes: armour, colour: blue, hat: helmet}
  lazaro:
    name: Lázaro
    title: Carroceiro aposentado
    person: {age: elder, skin: tan, hair_colour: grey, face: eyepatch, clothes: vest, colour: grey, hat: straw}
  moringa:
    name: Moringa
    title: Aguadeira
    person: {skin: tan, hair: long, clothes: dress, colour: teal, hat: scarf}
  vintem:
    name: Vintém
    title: Achador de carteiras
    person: {skin: pale, hair: spiky, hair_colour: red, clothes: vest, colour: black, hat: cap}
  generosa:
    name: Generosa
    title: Estalajadeira
    person: {build: stout, skin: brown, hair: bun, clothes: apron, colour: red}
  carimbo:
    name: Doutor Carimbo
    title: Oficial de Senhas
    person: {skin: pale, hair: bald, face: moustache, clothes: coat, colour: green, hat: feather}
  prudencio:
    name: Prudêncio
    title: Arquivista
    person: {age: elder, skin: dark, hair_colour: white, face: glasses, clothes: robe, colour: brown}
  dona-eulalia:
    name: Dona Eulália
    title: Mãe do número 212
    person: {skin: brown, hair: long, hair_colour: grey, clothes: dress, colour: black, hat: hood}
  coveiro-simao:
    name: Simão
    title: Coveiro
    person: {build: stout, skin: dark, face: beard, colour: grey, hat: leather}

key_items:
  ordem-de-sexta:
    name: A Ordem de Sexta-Feira
    text: '"Feche-se hoje. Avise-se a vila." A assinatura não tremeu. O papel tem marca de ter sido molhado depois.'
    icon: scrollofwaters
  bilhete-do-bento:
    name: Bilhete sem Destino
    text: Lacre do Paço, muito amassado de andar em bolso de menino.
    icon: scrollofdarkness
  aviso-de-sinos:
    name: Aviso a Sinos
    text: '"Saiam esta noite." O lacre está inteiro.'
    icon: interruptseal

dons:
  ombro-de-carroca:
    name: Ombro de Carroça
    text: "Artigo sem número: o peso se carrega por baixo, e de preferência a dois."
    damage_taken: 0.95
  passo-de-pajem:
    name: Passo de Pajem
    text: Andar com cara de quem leva recado. Ninguém para quem leva recado.
    encounters: 0.8
  conta-certa:
    name: Conta Certa
    text: Você viu o que cabe dentro de um número, e não desperdiça mais nenhum.
    damage: 1.05

quests:
  livro:
    name: O Livro das Sedes
    chapter: livro-das-sedes
    main: true
    stages:
      estrada: Siga os canos a leste de Riba-Sinos. Iara está na capital, à porta do Arquivo.
      coveiro: O Arquivo não abre, mas tem porão. Pergunte ao coveiro, no campo ao norte da cidade.
      cisterna: Desça pelo ossário, atravesse a Cisterna Real e suba a escada dos fundos.
      ler: Iara espera junto ao Livro, no Arquivo.
      escolher: Leve a ordem à Marechala, no Paço (Forja), ao Sabiá, na praça (Mata), ou à Lamparina, no cemitério (Breu).
      partir: Encontre Iara no portão leste da capital.
    done: Você achou o culpado, e não adiantou. Iara quer ver o pasto onde nasceu.
    epilogue:
      - when: ordem_negociada
        text: A ordem de sexta-feira mora num cofre da Forja. Rende um quinto da água do reino, e ninguém em Riba-Sinos a leu.
      - when: ordem_gritada
        text: Na Sede, as crianças pulam corda cantando "feche-se hoje, avise-se a vila". Os pais mandam parar, e elas perguntam por quê.
      - when: ordem_queimada
        text: Os livros da Sede ensinam que Sinos foi uma enchente. As mães dos anjinhos dormem. Falta uma folha no Arquivo.
  aviso:
    name: Entrega em Atraso
    chapter: livro-das-sedes
    stages:
      carroceiro: O Cabo parou pra desatolar uma carroça de água. Pergunte a Lázaro, junto ao vazamento, aonde ela ia.
      contar: Você sabe o que foi feito dos seis barris. O Cabo espera na vala.
      entregar: O aviso ainda não foi entregue. O Cabo foi procurar alguém de Sinos, na fila do Paço.
    done: O aviso chegou, com doze anos de atraso e recibo.
    failed: O Cabo voltou ao posto com o aviso ainda lacrado.
    fails_when: chapter >= 6
    epilogue:
      - when: lairon_entregou, lairon_sabe
        text: O Cabo Lairon continua parando pra toda carroça atolada. Agora pergunta antes o que ela leva, e ajuda do mesmo jeito.
      - when: lairon_entregou, not lairon_sabe
        text: Todo ano o Cabo manda um donativo ao orfanato da Sede, em nome de seis barris. As freiras nunca entenderam.
      - when: quest aviso = failed
        text: Na Estrada dos Canos há uma vala muito bem conservada. Alguém vem de longe tirar o mato.
  bilhete:
    name: O Pajem Letrado
    chapter: livro-das-sedes
    stages:
      ler: Bento jurou no Paço que sabia ler. Mostre o bilhete dele a Iara, com discrição.
      contar: O bilhete é sobre o próprio Bento. Ele espera na praça.
    done: Bento vai pro Engenho da Garça.
    failed: Bento entregou o bilhete ao primeiro que passou, e sumiu do Paço no dia seguinte.
    fails_when: chapter >= 6
    epilogue:
      - when: bento_ajudou
        text: Bento aprendeu a ler com o próprio bilhete de dispensa. Guarda emoldurado, com os dois erros do mordomo corrigidos.
      - when: quest bilhete = done, not bento_ajudou
        text: Bento conta a todos que foi promovido pelo regente em pessoa. Quando aprendeu a ler, continuou contando.
      - when: quest bilhete = failed
        text: Bento nunca mais aceitou levar um papel sem perguntar três vezes o que era.
  audiencia:
    name: A Próxima da Fila
    chapter: livro-das-sedes
    stages:
      onde: A senha de Dona Firmina nunca será chamada. Descubra aonde o regente vai quando não é regente.
      levar: Ele rega as covas toda noite. Convença Dona Firmina a sair da fila, antes de dar destino à ordem.
      ouvir: Dona Firmina está no Campo dos Anjinhos. O homem do regador também.
    done: Dona Firmina fez a pergunta dela.
    failed: O regente deixou de sair à noite. Dona Firmina continua sendo a próxima.
    fails_when: ordem_decidida, not ponte_5
    epilogue:
      - when: ponte_5
        text: Dom Anselmo aboliu as senhas. Atende num banco da praça, ao lado de uma Slowbro, e aprendeu a esperar o fim das frases.
      - when: quest audiencia = failed
        text: Calçaram de novo a praça da Sede, com cuidado, em volta de Dona Firmina.
  dezenove:
    name: Os Dezenove
    chapter: livro-das-sedes
    secret: true
    stages:
      procurar: Traça comeu a página das crianças que a noite ganha salvou. Lembra de três, Moringa, Vintém e Anastácio. Valeram a pena?
    done: Traça sabe como a história continua.
    epilogue:
      - when: quest dezenove = done
        text: Dos dezenove, nenhum ficou famoso. Tiveram ao todo quarenta e quatro filhos, e Traça, que fez a conta, se recusa a tirar conclusão.
