chapters:
  passo-dos-lacos:
    number: 2
    name: O Passo dos Laços
    summary: O único caminho pela serra está cheio de arame, e quem arma o arame também tem fome.
    opening: |
      > A serra fica a leste da Estrada Velha. De noite se vê fogueira lá em cima, e bicho não faz fogueira tão quadrada.
      quest lacos subir
characters:
  candeia: {name: Mãe Candeia, look: alpha, title: A que fica na porta}
  cascalho: {name: Sargenta Cascalho, look: graveler, title: Negociadora, faction: forja}
  pavio: {name: Pavio, look: litwick, title: Moço de recados da Viúva, faction: breu}
  marmita: {name: Marmita, look: skwovet, title: Despenseiro}
  retalho: {name: Retalho, look: shuppet, title: Remendado, faction: breu}
  vo-broca: {name: Vó Broca, look: excadrill, title: Cavou a toca, faction: forja}
  mocoto: {name: Mocotó, look: swinub, title: O almoço de domingo}
  farofa: {name: Farofa, look: growlithe, title: Farejadora do acampamento}
  zabele:
    name: Zabelê
    title: Cozinheira
    person: {build: stout, skin: dark, clothes: apron, colour: orange, hat: scarf}
  firmino:
    name: Firmino
    title: Torcedor de arame
    person: {age: elder, hair: bald, hair_colour: white, face: beard, clothes: coat, colour: grey}
  nicanor:
    name: Nicanor
    title: Caçador de primeira viagem
    person: {skin: pale, hair: spiky, hair_colour: red, face: freckles, clothes: vest, colour: green}
quests:
  lacos:
    name: O Passo dos Laços
    chapter: passo-dos-lacos
    main: true
    stages:
      subir: Saia da Estrada Velha pelo leste e suba a serra. Há uma toca na encosta oeste do Passo.
      iara: Cipó precisa de dedos. Ache quem corta os laços de madrugada, no acampamento, a leste do Passo.
      gruta: Iara espera no fundo da gruta, atrás da toca. Acalme Mãe Candeia para que ela possa trabalhar.
      decidir: Os caçadores acharam o rastro da toca. Fale com Cipó antes que amanheça.
    done: O Passo está aberto. Alguém pagou por isso.
    epilogue:
      - {when: passo_tributo, text: "No Passo ainda se deixa um cesto na pedra, toda lua. Ninguém lembra se é imposto ou presente."}
      - {when: passo_expulsos, text: "O mato comeu o acampamento. Zabelê nunca mais fez comida pra mais de quatro."}
      - {when: passo_assombrado, text: "Nenhum humano cruza o Passo de noite. Nicanor, já homem feito, dorme de lamparina acesa."}
  tres-dias:
    name: Três Dias de Panela
    chapter: passo-dos-lacos
    stages:
      rastro: A panela de Zabelê dá para três dias, e alguém levou todo o pinhão da serra. Procure quem tem bochecha para isso.
      levar: Leve o pinhão a Zabelê, enquanto há acampamento.
    done: O pinhão do Marmita teve destino.
    failed: A panela de Zabelê raspou o fundo.
    fails_when: chapter >= 3
    epilogue:
      - {when: pinhao_entregue, text: "Zabelê reza por dezenove nomes antes de comer. Os netos acham que são santos."}
      - {when: pinhao_plantado, text: "Há dezenove pinheiros novos na boca da toca. Marmita dá bom-dia a cada um."}
  o-que-o-laco-pegou:
    name: O Que o Laço Pegou
    chapter: passo-dos-lacos
    stages:
      chocalho: Mocotó conhece Tibúrcio de outros tempos. A prova é um chocalho, caído junto à ossada no alto do Passo.
      ouvir: Leve o chocalho a Tibúrcio, com Mocotó ainda na jaula.
    done: Mocotó saiu da jaula.
    failed: O domingo chegou antes de você.
    fails_when: chapter >= 3
    epilogue:
      - {when: ponte_2, text: "Tibúrcio pendurou o chocalho da Estrela no pescoço de Mocotó, que reclama do peso e não tira."}
      - {when: mocoto_fugiu, text: "Mocotó morreu de velho, solto e gordo, com um recado que nunca deu."}
  cantiga:
    name: A Outra Metade da Cantiga
    chapter: passo-dos-lacos
    secret: true
    stages:
      eco: Firmino canta a cantiga de Dona Orvalina, e esqueceu o fim. Diz que o eco da gruta guarda o que se canta junto à água.
      voltar: O eco não sabia o resto, mas tinha um recado. Leve-o a Firmino.
    done: A cantiga vem de um lugar chamado Sinos. Dona Orvalina nunca falou dele.
    failed: Firmino foi embora com meia cantiga.
    fails_when: chapter >= 3
    epilogue:
      - {when: quest cantiga = done, text: "Firmino deixou dois versos e uma risada a quem quis aprender. Fazia questão da risada."}
key_items:
  chocalho: {name: Chocalho da Estrela, text: De lata batida. O couro foi roído por dentes pequenos., icon: shellbell}
  pinhao: {name: Saco de Pinhão, text: "Dezenove punhados, cada um com dono.", icon: oranberry}
dons:
  no-cego: {name: Nó Cego, text: "Cipó ensinou: quando o pano abre, é ali que se enfia a agulha.", against_ruin: 1.1}
  fundo-de-panela: {name: Fundo de Panela, text: "Raspando bem, sempre tem mais um pouco.", damage: 1.04}
  acalanto: {name: Acalanto, text: "Meia cantiga não tira a dor. Faz companhia.", damage_taken: 0.95}
