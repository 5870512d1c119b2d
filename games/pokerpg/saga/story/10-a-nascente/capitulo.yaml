chapters:
  a-nascente:
    number: 10
    name: A Nascente
    summary: Alguém prende a respiração há doze anos, esperando que venham chamar.
    opening: |
      > Atrás da última Fonte, uma escada desce pra dentro do mundo. Iara vai na frente, sem perguntar se pode.
      > A sua bagagem está leve. Pichu não está nela. Há pegadas miúdas nos degraus, de quatro patas. Ele sempre andou em duas.
      quest a-nascente descer
      train 62

characters:
  guardiao: {name: Guardião, look: alpha, title: Quem respira a água}
  arremedo: {name: Arremedo, look: ditto, title: O que sobra de quem passa}
  lajedo: {name: Vô Lajedo, look: relicanth, title: Estava aqui antes}
  sempre-viva: {name: Sempre-Viva, look: bellossom, title: Jardineira dos Mudos, faction: mata}
  anunciada: {name: Muda que embala, look: chansey, title: Não larga a pedra}
  ze-esteio: {name: Mudo que escora, look: gurdurr, title: Não sai do lugar}
  boa-noite: {name: Mudo que pisca, look: volbeat, title: Não descansa}

quests:
  a-nascente:
    name: A Nascente
    chapter: a-nascente
    main: true
    stages:
      descer: Desça a escada atrás da Fonte da Caldeira e siga o leito seco até o fundo.
      pichu: As pegadas do Pichu vão até o arco, no sul do Jardim.
      guardiao: Passe o arco. O Guardião espera no meio da água.
      gota: O Guardião respirou. Devolva a Gota à Nascente.
    done: A Gota respondeu.
  nomes-de-fuligem:
    name: A Entrega
    chapter: a-nascente
    stages:
      entregar: Fuligem tem três nomes sem etiqueta, de uma parteira, de um mineiro e de um acendedor. Ache os donos no Jardim.
      fundo: Os três nomes foram entregues. Sobrou alguma coisa no fundo do saco de Fuligem.
    done: O saco de Fuligem está vazio.
    epilogue:
      - {when: "quest nomes-de-fuligem = done, fuligem_lembrou", text: "Benjamim fechou a loja. Atende por Fuligem, que é nome de trabalho, e chora em dia certo, como todo mundo."}
      - {when: "quest nomes-de-fuligem = done, not fuligem_lembrou", text: "Você guarda um nome que não é seu. Uma vez por ano um corvo pousa perto, pergunta se está seco, e vai embora."}
  primeiro-gole:
    name: A Primeira Palavra
    chapter: a-nascente
    secret: true
    stages:
      pedras: Vô Lajedo esqueceu qual foi a primeira palavra do mundo. Está em duas pedras, uma num desvão da Descida e outra num canto do Jardim.
    done: A primeira palavra foi “ai”, e quem disse não foi quem levou a mordida.
    epilogue:
      - {when: quest primeiro-gole = done, text: "Vô Lajedo já esqueceu de novo qual foi a primeira palavra. Diz que é bom, porque assim alguém volta pra contar."}

dons:
  nome-proprio: {name: Nome Próprio, text: "Saber de quem é cada nome ajuda a não largar o seu.", damage_taken: 0.93}
  primeira-palavra: {name: Primeira Palavra, text: "Você sabe onde dói, porque dói em você.", against_ruin: 1.15}
  posto-de-vigia: {name: Posto de Vigia, text: "Tem alguém olhando por você. Com um olho só, às vezes.", damage: 1.06}
