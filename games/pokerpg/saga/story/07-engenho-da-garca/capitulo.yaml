chapters:
  engenho-da-garca:
    number: 7
    name: O Engenho da Garça
    summary: A mulher que fez o lago está tirando o lago de volta, balde por balde, com as costas dos outros.
    opening: |
      > De noite, com o vento a favor, dá para ouvir do curral: tum, tum, tum. Vem do sul, e não falha uma batida.
      quest engenho chegar
characters:
  papao: {name: Papão, look: alpha, title: O de debaixo da cama}
  biela: {name: Biela, look: klang, title: Contramestra, faction: forja}
  fusivel: {name: Fusível, look: electabuzz, title: Devedor}
  graxa: {name: Graxa, look: grimer, title: Lubrificador, faction: breu}
  tiririca: {name: Tiririca, look: tangrowth, title: Arrancada onze vezes, faction: mata}
  piracema: {name: Piracema, look: basculin, title: De passagem há doze anos}
  prumo: {name: Prumo, look: bronzong, title: Fiscal do paredão, faction: forja}
  lodo: {name: Lodo, look: quagsire, title: Inquilino}
  tadeu:
    name: Seu Tadeu
    title: Almoxarife
    person: {build: stout, hair: bald, face: moustache, clothes: apron, colour: grey, hat: cap}
  quirino:
    name: Mestre Quirino
    title: Barqueiro sem rio
    person: {age: elder, skin: dark, hair_colour: white, face: beard, colour: blue, hat: straw}
  graca:
    name: Graça
    title: Uma dos dezenove
    person: {age: child, skin: brown, hair: long, clothes: dress, colour: white}
quests:
  engenho:
    name: O Engenho da Garça
    chapter: engenho-da-garca
    main: true
    stages:
      chegar: Saia da fazenda pelo sul e procure Mestra Garça na casa das bombas.
      iara: A terceira bomba parou, e os Mudos que a tocam não têm como dizer por quê. Iara está junto à Fonte, no canto das jaulas.
      bomba: Ligue a terceira bomba. São três alavancas, e a ordem está pintada numa placa.
      rua: A Rua de Baixo saiu da água. Vá à represa, a leste, desça a escada do paredão e ache a casa da avó de Quim.
      quarto: Entre no quarto antes de Mestra Garça.
      decidir: O paredão não dura outra chuva. Lá em cima estão o volante de Bigorna, a raiz de Cipó e o tacho da Viúva.
    done: Nada foi desfeito. Foi feita outra coisa, por cima.
    epilogue:
      - {when: represa_regulada, text: "O lago baixa um palmo por ano. Os de Sinos marcam na parede quantos faltam, e ensinam a conta aos netos."}
      - {when: represa_aberta, text: "O rio voltou, e Sinos tem roupa no varal. No cemitério da capital há uma fileira nova, de covas curtas."}
      - {when: represa_selada, text: "A capital nunca mais teve sede, nem sonho. O lago é tão liso que as garças não pousam."}
      - {when: garca_tem_o_piao, text: "O pião de Quim tem um desvio de meio grau. Garça tem a ferramenta certa, e nunca consertou."}
  sujeito-oculto:
    name: Sujeito Oculto
    chapter: engenho-da-garca
    stages:
      quarto: No diário de obra, alguém recortou a mesma palavra de todas as páginas. Mestra Garça vai precisar dela no quarto do filho.
    done: Mestra Garça achou o sujeito da frase.
    failed: Fechou-se a comporta. Ficou por isso.
    fails_when: quest engenho = done
    epilogue:
      - {when: ponte_7, text: "Garça foi de porta em porta em Riba-Sinos, dizendo uma frase de duas palavras. Três portas abriram."}
      - {when: parede_raspada, text: "Garça morreu certa de que o filho dormia. Você e Papão nunca mais se olharam."}
      - {when: "quest sujeito-oculto = failed, not parede_raspada", text: "Construíram-se ainda muitas pontes, todas perfeitas. Nenhuma foi assinada."}
  regua:
    name: Dois Dedos
    chapter: engenho-da-garca
    stages:
      conferir: Bento mede a trinca da represa todo dia, e todo dia dá dois dedos. Confira com Prumo, em cima do paredão.
      voltar: Na trinca já cabe o Bento inteiro. Fale com ele, no pátio do engenho.
    done: O livro da trinca foi corrigido.
    failed: No livro, a trinca ficou em dois dedos para sempre.
    fails_when: quest engenho = done
    epilogue:
      - {when: bento_confessou, text: "Bento virou fiscal de obras. É famoso por dar a má notícia primeiro, e por vomitar antes."}
      - {when: "quest regua = done, not bento_confessou", text: "Bento nunca foi descoberto. Até hoje acorda de noite e mede a parede do quarto."}
  piracema:
    name: Rio Acima
    chapter: engenho-da-garca
    stages:
      subir: Piracema quer desovar onde nasceu, debaixo de uma ponte com um pé de ingá. Leve o balde à Rua de Baixo.
    done: Piracema parou de pular.
    failed: A represa mudou, e Piracema ficou no balde até Mestre Quirino dar por ela.
    fails_when: quest engenho = done
    epilogue:
      - {when: "piracema_ficou, represa_aberta", text: "Todo ano um cardume sobe até a ponte de Sinos. Acham que sempre foi assim."}
      - {when: "piracema_ficou, not represa_aberta", text: "Os filhos de Piracema são peixes de lago. Na época da chuva nadam em círculo, sem saber por quê."}
      - {when: piracema_voltou, text: "Os filhos de Piracema atravessam o mar para desovar numa poça ao pé de um muro. Dizem que não há lugar mais bonito."}
  bolo:
    name: O Bolo de Todo Ano
    chapter: engenho-da-garca
    stages:
      entregar: Graça trouxe um bolo para Mestra Garça, que nunca a recebe. Leve-o à casa das bombas.
      resposta: Leve a resposta a Graça, no pátio.
    done: Graça voltou para casa de mãos vazias.
    failed: O bolo daquele ano também ficou na portaria.
    fails_when: quest engenho >= rua, has bolo-de-fuba
    epilogue:
      - {when: graca_livre, text: "Graça não deu em nada de especial. Cria galinha, dorme até tarde e é feliz de um jeito escandaloso."}
      - {when: "quest bolo = done, not graca_livre", text: "Doutora Graça salvou quarenta e três vidas, contou, e não conseguiu parar."}
  caderneta-do-fusivel:
    name: Quem Quebra, Paga
    chapter: engenho-da-garca
    secret: true
    stages:
      conta: Fusível está preso ao engenho por uma dívida que nunca acaba. Peça a conta a Seu Tadeu, no almoxarifado.
      cobrar: Sempre que a dívida vai acabar, Fusível quebra alguma coisa. Fale com ele.
    done: Fusível não deve mais nada.
    epilogue:
      - {when: fusivel_ficou, text: "Fusível e Seu Tadeu jogam dominó toda noite. Cada um jura que só vai porque o outro precisa."}
      - {when: fusivel_veio, text: "Seu Tadeu guarda uma lâmpada boa na beirada do balcão, bem fácil de esbarrar."}
key_items:
  balde-de-piracema: {name: Balde com Piracema, text: Reclama do balanço e dá palpite no caminho., icon: waterstone}
  bolo-de-fuba: {name: Bolo de Fubá, text: "Em cima, com erva-doce: OBRIGADA. A letra melhora a cada ano.", icon: oranberry}
dons:
  contracorrente: {name: Contracorrente, text: Doze anos dando cabeçada em muro ensinam onde bater., against_ruin: 1.06}
  fio-terra: {name: Fio Terra, text: "O que não dá para segurar, deixa-se passar para o chão.", damage_taken: 0.97}
  fio-de-prumo: {name: Fio de Prumo, text: A medida certa dói uma vez só., damage: 1.03}
