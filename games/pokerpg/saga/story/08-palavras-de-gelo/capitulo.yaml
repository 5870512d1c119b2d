chapters:
  palavras-de-gelo:
    number: 8
    name: As Palavras de Gelo
    summary: Onde o rio encontra o mar, a água congelou com as vozes dentro. Uma delas sabe por que as Fontes calaram.
    opening: |
      > O leito velho do rio segue pra leste, até o mar. De lá vem um vento frio, com pedaços de conversa dentro.
      iara: Agora que eu bebi, eu escuto. Tem uma voz lá na ponta do rio que não termina a frase. Vou na frente.
      quest palavras-de-gelo porto
      train 43

characters:
  vau: {name: Mestra Vau, look: lapras, title: Barqueira sem mar}
  geada: {name: Tia Geada, look: abomasnow, title: Dona da pensão, faction: mata}
  cisco: {name: Cisco, look: snorunt, title: Varredor de conversa}
  nevinha: {name: Dona Nevinha, look: froslass, title: Viúva há nove invernos, faction: breu}
  granizo: {name: Seu Granizo, look: glalie, title: Voz no gelo}
  estafeta: {name: Estafeta, look: delibird, title: Correio de viva voz}
  quilate: {name: Aferidor Quilate, look: bronzong, title: Fiel de cofre da Forja, faction: forja}
  paina: {name: Paina, look: whimsicott, title: Faroleira, faction: mata}
  gazua: {name: Gazua, look: weavile, title: Atravessadora de segredos, faction: breu}
  madrinha: {name: Madrinha, look: walrein, title: Dona da enseada}
  evaristo:
    name: Capitão Evaristo
    title: Náufrago a seco
    person: {age: elder, skin: dark, hair_colour: white, face: beard, clothes: coat, colour: blue, hat: fur}
  imediata:
    name: Imediata Rosa
    title: Voz no gelo
    person: {hair: ponytail, hair_colour: red, face: scar, clothes: coat, colour: teal, hat: cap}

quests:
  palavras-de-gelo:
    name: As Palavras de Gelo
    chapter: palavras-de-gelo
    main: true
    stages:
      porto: Siga o leito do rio, a leste da represa, e procure Mestra Vau no cais do Porto do Cochicho.
      fonte: Cruze o Campo das Vozes, ao norte do porto, até a gruta da Fonte Parada.
      lasca: O Ouvidor saiu da frente. Veja o que há dentro do jorro congelado.
      destino: A súplica derrete uma vez só. Leve-a ao cofre de Quilate, no cais; ao farol de Paina, no Campo; ou ao poço da Viúva, na gruta.
      partir: Conte a Mestra Vau o que foi feito da súplica.
    done: As Fontes calaram porque alguém pediu, e você conhece a voz.
    epilogue:
      - {when: suplica_guardada, text: "O cofre da súplica está em exposição nas Forjas, vazio. A etiqueta informa o peso, e quem lê tira o chapéu sem saber por quê."}
      - {when: suplica_solta, text: "Por muito tempo jogaram pedra no telhado de Orvalina. Depois, alguns dos mesmos subiram pra consertar."}
      - {when: suplica_desfeita, text: "No fundo do mar frio há um pedido que ninguém ouviu inteiro. Os peixes passam por ali mais devagar."}
  carta-do-naufrago:
    name: A Quem Encontrar Esta Garrafa
    chapter: palavras-de-gelo
    stages:
      fera: O capitão do Bom Regresso paga pra se livrar da fera que o vigia. Ela mora na enseada, a oeste do Campo das Vozes.
      garrafas: Madrinha guardou todas as garrafas que o capitão jogou ao mar. Decida com ela o que fazer.
      confessar: Madrinha foi se explicar. O capitão é surdo, e alguém vai ter que escrever por ela, no navio.
      cobrar: Madrinha foi embora. O capitão espera no navio, com o pagamento.
    done: O capitão do Bom Regresso parou de escrever.
    failed: O capitão continua jogando garrafas ao mar, e Madrinha continua buscando.
    fails_when: chapter >= 9
    epilogue:
      - {when: ponte_8, text: "Evaristo voltou pra casa nas costas de Madrinha, achou tudo muito quente e regressou no mês seguinte. Agora joga garrafa de propósito."}
      - {when: "quest carta-do-naufrago = done, not ponte_8", text: "Um pesqueiro recolheu Evaristo, magro como um remo. Ele conta que venceu uma fera. Em noite de chuva, deixa um peixe na janela."}
      - {when: quest carta-do-naufrago = failed, text: "Na enseada já são cinco mil garrafas, em ordem de chegada. Nenhuma quebrou."}
  ultima-palavra:
    name: A Última Palavra
    chapter: palavras-de-gelo
    stages:
      procurar: Seu Granizo gritou alguma coisa antes de morrer. Procure uma agulha torta, no meio do Campo das Vozes.
      contar: A frase derreteu, e só você ouviu. Dona Nevinha espera no porto.
    done: Dona Nevinha tem uma última frase do marido.
    epilogue:
      - {when: "quest ultima-palavra = done, nevinha_riu", text: "Dona Nevinha nunca mais deixou o peixe queimar. Quando quer companhia, deixa."}
      - {when: "quest ultima-palavra = done, not nevinha_riu", text: "Dona Nevinha mandou gravar na lápide a frase que você inventou. Embaixo, miudinho: “Atribuída.”"}
  voz-do-pichu:
    name: Relatório Final
    chapter: palavras-de-gelo
    stages:
      gritar: Pichu quer congelar um recado enquanto ainda tem com quê. O melhor frio é o da beirada do farol, no Campo das Vozes.
      proteger: O recado do Pichu é de gelo, e o caminho passa por um vulcão. Ache quem faça um estojo antes de descer às galerias quentes.
      guardar: O recado está a salvo. Pichu disse que você vai saber a hora.
    done: Pichu ouviu o próprio relatório.
    failed: O recado do Pichu não chegou ao destinatário.
    fails_when: chapter >= 10, not has estojo-de-cortica, not pichu_lembrou
    epilogue:
      - {when: quest voz-do-pichu = done, text: "Pichu guarda o estojo de cortiça vazio. Não deixa ninguém pôr nada dentro: já está ocupado."}
      - {when: quest voz-do-pichu = guardar, text: "O recado do Pichu continua no estojo, inteiro. Enquanto ninguém abrir, ele ainda tem uma coisa a dizer."}
      - {when: quest voz-do-pichu = failed, text: "Ninguém sabe o que Pichu gritou no farol. Ele, menos ainda. Deve ter sido importante, porque ficou rouco."}

key_items:
  suplica: {name: A Súplica, text: "Um bloco de gelo escuro, do tamanho de uma tigela. Derrete uma vez só.", icon: icestone}
  carta-a-fera: {name: Carta nº 4.380, text: "Endereçada “À fera”. É a única que não pede socorro.", icon: prismscale}
  recado-do-pichu: {name: Recado do Pichu, text: "Uma pedrinha de gelo amarelada. Dá choque, de leve.", icon: thunderstone}

dons:
  couro-de-foca: {name: Couro de Madrinha, text: "Doze anos levando remada sem levar a mal.", damage_taken: 0.95}
  palavra-exata: {name: Palavra Exata, text: "Dizer o que foi, do tamanho que foi. Corta mais.", damage: 1.05}
  passo-de-cochicho: {name: Passo de Cochicho, text: "Quem varre conversa aprende onde o chão range.", encounters: 0.8}
