chapters:
  sino-afogado:
    number: 4
    name: O Sino Afogado
    summary: Toda noite um sino bate onze vezes debaixo do lago. Falta uma.
    opening: |
      > O vento vira, e traz do leste um cheiro de lodo.
      > Vem junto um sino, abafado como quem fala dormindo. Nove. Dez. Onze.
      > A Gota estremece e fica esperando mais uma. Não vem.
      train 17
      quest decima-segunda lago

characters:
  olegario:
    name: Seu Olegário
    title: Seleiro
    person: {age: elder, skin: brown, hair: bald, face: moustache, hair_colour: white, clothes: apron, colour: brown}
  berenice:
    name: Berenice
    title: Barqueira
    person: {build: stout, skin: pale, hair: ponytail, hair_colour: red, clothes: vest, colour: blue, hat: straw}
  piaba:
    name: Piaba
    title: Doze anos, todos molhados
    person: {age: child, skin: dark, hair: braids, clothes: dress, colour: orange}
  zuza:
    name: Zuza
    title: Pescador de telhado
    person: {skin: tan, hair: curly, face: beard, colour: white, hat: straw}
  nhoca:
    name: Nhoca
    title: Dona do caldeirão
    person: {age: elder, build: stout, skin: dark, hair: bun, hair_colour: grey, clothes: apron, colour: green, hat: scarf}
  marola: {name: Marola, look: bayleef, title: Sineira de Sinos}
  quim:
    name: Quim
    title: Campeão de esconde-esconde
    person: {age: child, skin: pale, hair: spiky, hair_colour: white, clothes: robe, colour: white}
  remanso: {name: Remanso, look: quagsire, title: Mora embaixo do píer}
  sargento-tacho: {name: Sargento Tacho, look: magcargo, title: Fundidor de campanha, faction: forja}
  taboa: {name: Taboa, look: azumarill, title: Babá de girino, faction: mata}
  lambari: {name: Lambari, look: buizel, title: Salvador de tralha}

key_items:
  badalo:
    name: O Badalo
    text: Bronze verde, do peso de uma criança. Na argola, um toco de couro arrebentado.
    icon: metalalloy
  tarde-de-olegario:
    name: Uma Tarde de Olegário
    text: Um vidrinho morno. Quem encosta o ouvido escuta uma mulher pedindo um favor.
    icon: sachet
  fita-de-marola:
    name: Fita de Marola
    text: Desbotada, com um laço que só mãe sabe dar.
    icon: destinyknot
  piao-do-quim:
    name: Pião do Quim
    text: Torneado com exatidão de engenheira. Tem uma garça gravada no bojo.
    icon: dubiousdisc
  pote-de-girinos:
    name: Pote de Girinos
    text: Sete Poliwag do tamanho de um feijão. Nenhum disse a primeira palavra.
    icon: chippedpot
  gamela:
    name: Gamela de Sinos
    text: De bater pão. Tem um par igualzinho em algum lugar.
    icon: crackedpot

dons:
  ouvido-de-sineiro:
    name: Ouvido de Sineiro
    text: Você escuta onde a coisa está rachada, e é ali que bate.
    against_ruin: 1.1
  pe-de-junco:
    name: Passo de Junco
    text: Taboa ensinou a atravessar o mato sem contar pra ele.
    encounters: 0.8
  folego:
    name: Fôlego de Esconderijo
    text: Encolher, prender o ar e deixar o pior passar por cima.
    damage_taken: 0.96

quests:
  decima-segunda:
    name: A Décima Segunda
    chapter: sino-afogado
    main: true
    stages:
      lago: Saia de Vila Tostão pelo leste e siga a beira do lago até as palafitas.
      sineiro: A barqueira só leva a Sinos quem Seu Olegário deixar. Ele mora na palafita mais a leste.
      descer: Pegue a canoa na ponta norte do píer e descubra quem toca o sino.
      badalo: O badalo rolou pra cripta do campanário. Tem um Alfa deitado em cima.
      escolher: Leve o badalo ao sino (Mata), à Fonte da cripta (Breu) ou à forja da beira do lago (Forja).
      voltar: O Pichu espera no tablado de Riba-Sinos.
    done: O lago não bate mais onze horas. Os canos apontam pra capital.
    epilogue:
      - when: sino_fundido
        text: O sino de Sinos virou registro de comporta. Quem o abre jura que ele dá uma nota, sempre a mesma.
      - when: sino_tocado
        text: Uma vez por ano, às onze da noite, o vale inteiro acorda e sobe num lugar alto. Depois desce e toma café junto.
      - when: sino_sepultado
        text: Em Riba-Sinos se dorme a noite inteira. Os mais novos acham que o nome vem de alguma flor.
  correia:
    name: Quatro Mil Correias
    chapter: sino-afogado
    stages:
      procurar: Olegário corta uma correia por dia e não sabe pra quê. Quem por aqui negocia com esquecimento?
      devolver: A tarde que Olegário vendeu está com você. Ele pode não querer de volta.
      torre: Olegário foi ao campanário. Fale com ele lá, antes de dar destino ao badalo.
    done: Olegário e Marola descobriram que carregavam a mesma culpa, cada um inteira.
    failed: O badalo teve seu destino, e Olegário não chegou a ouvir Marola.
    fails_when: sino_decidido, not ponte_4
    epilogue:
      - when: quest correia = done
        text: Olegário despregou a janela. As correias viraram balanço, um em cada palafita, e ele confere todos toda semana.
      - when: quest correia = failed
        text: Olegário cortou correias até o fim. Quando a palafita cedeu com o peso, ninguém soube dizer pra que serviam.
  casa-de-piaba:
    name: A Casa de Baixo
    chapter: sino-afogado
    stages:
      procurar: Piaba quer saber qual casa de Sinos era a dela. A pista é a gamela em que dormia.
      perguntar: A outra gamela estava na padaria, e o nome na parede não é o de Berenice. Fale com a barqueira.
      contar: Piaba está esperando a resposta.
    done: Piaba tem uma casa de baixo pra apontar.
    epilogue:
      - when: piaba_sabe
        text: Piaba abriu uma padaria em cima da padaria. A primeira fornada vai pro lago; a segunda, pra barqueira, que ela chama de mãe.
      - when: quest casa-de-piaba = done, not piaba_sabe
        text: Piaba leva flores a um telhado qualquer. Berenice rema, e todo ano resolve que conta no ano que vem.
  poca:
    name: Sete Girinos
    chapter: sino-afogado
    stages:
      pote: A poça de Taboa seca antes que o sino se resolva. Arranje um pote em Riba-Sinos.
      buscar: Nhoca emprestou o pote. Volte à poça.
      soltar: Solte os girinos no lago, onde a estrada afunda, ou no barril de chuva de Zuza.
    done: Os sete têm água.
    failed: A poça secou.
    fails_when: chapter >= 5, quest poca < soltar
    epilogue:
      - when: girinos_no_lago
        text: Sete Poliwhirl cresceram no lago, com medo de escuro e assunto pra tudo. Taboa nunca mais terminou uma frase.
      - when: girinos_no_barril
        text: Sete Poliwhirl moram no quintal de Zuza, gordos e sem um pesadelo. Taboa dá bom-dia a cada um, pelo nome que teriam.
      - when: quest poca = failed
        text: Na beira do lago há uma roda de barro rachado que Taboa não deixa ninguém pisar.
  esconde-esconde:
    name: Lá Vou Eu
    chapter: sino-afogado
    secret: true
    stages:
      poco: Um menino de camisola se escondeu em Sinos. Disse que vai pra onde tem eco.
      forno: Achou uma vez. Agora ele foi pra onde tinha cheiro de pão.
      beira: Última rodada. Ele foi pra ponta de água rasa, a leste, de onde se vê a casa da avó.
      nome: O menino se chama Joaquim. A Viúva tem uma vela sem nome.
    done: As quarenta e três velas têm nome.
    failed: O menino adormeceu com os outros, ainda escondido.
    fails_when: sino_sepultado, not has piao-do-quim
    epilogue:
      - when: quest esconde-esconde = done
        text: A quadragésima terceira vela de Sinos é a única que não para quieta. A Viúva finge que não vê onde ela se esconde.
      - when: quest esconde-esconde = failed
        text: Em Sinos sobrou uma vela sem nome. A Viúva a chama de "meu bem".
