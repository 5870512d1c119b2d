chapters:
  conselho-das-cinzas:
    number: 9
    name: O Conselho das Cinzas
    summary: Três povos se reúnem em volta da última Fonte que fala. O quarto espera do lado de fora.
    opening: |
      > Ao sul do porto, a neve vai ficando cinzenta e para de derreter. Não é mais neve.
      > Todas as estradas vêm cheias. Quem ainda tem palavras está indo gastá-las no mesmo lugar.
      quest conselho-das-cinzas portao
      train 52

characters:
  meirinho: {name: Meirinho Norte, look: probopass, title: Porteiro do Conselho, faction: forja}
  mote: {name: Mote, look: chatot, title: Repentista}
  glosa: {name: Glosa, look: kricketune, title: Rabequeiro, faction: mata}
  borralho: {name: Mãe Borralho, look: camerupt, title: Dona dos banhos, faction: forja}
  tempera: {name: Mestra Têmpera, look: magmortar, title: Ferreira de miudezas, faction: forja}
  esmeril: {name: Tenente Esmeril, look: bisharp, title: Ajudante de ordens, faction: forja}
  rebite: {name: Rebite, look: aron, title: Sabia contar até cem, faction: forja}
  peba: {name: Seu Peba, look: sandslash, title: Prefeito de lugar nenhum}
  rasura: {name: Escrivã Rasura, look: smeargle, title: Lavra a ata}
  sebastiana:
    name: Sebastiana
    title: Carrega lata desde os seis
    person: {build: stout, skin: dark, hair: bun, clothes: apron, colour: orange, hat: scarf}
  pitoco:
    name: Pitoco
    title: Não consta
    person: {age: child, skin: tan, hair: spiky, face: freckles, colour: grey}

quests:
  conselho-das-cinzas:
    name: O Conselho das Cinzas
    chapter: conselho-das-cinzas
    main: true
    stages:
      portao: Desça do Porto do Cochicho pela trilha do sul e apresente-se ao Meirinho, no portão do vulcão.
      marechala: Apresente-se à Marechala Bigorna, na praça das Forjas.
      registro: O Cabo Lairon recebeu ordem de fechar o registro hoje, uma noite antes. Ele está nas caldeiras, a leste.
      respiro: O vapor está voltando pelas galerias. Desça pelo alçapão, ao sul do canal de lava, e desentupa o respiro.
      sessao: Amanheceu. Suba à Caldeira e peça à Escrivã que abra a sessão. Depois disso, ninguém mais entra.
      gesto: O Conselho empatou. Baixe a alavanca da Forja, corte a amarra da Mata ou apague as velas do Breu.
      descer: Dona Orvalina espera junto à Fonte, na Caldeira.
    done: O Conselho decidiu o que pôde. O resto é com a Nascente.
    epilogue:
      - {when: conselho_forja, text: "A ata do Conselho das Cinzas tem onze páginas e uma tabela. Só a tabela é consultada."}
      - {when: conselho_mata, text: "O vulcão está verde até a boca. Os ferreiros que ficaram fazem enxada, e não tocam no assunto."}
      - {when: conselho_breu, text: "Do Conselho das Cinzas, quem esteve lá só lembra que saiu descansado."}
  decimo-banco:
    name: Quem Fala por Eles
    chapter: conselho-das-cinzas
    stages:
      escolher: Os humanos não têm assento no Conselho, nem acordo sobre quem sentaria. Ouça o acampamento, na Ladeira.
      assento: Sebastiana aceita falar. Falta o banco, e quem cuida dos bancos é o Meirinho.
      sentar: O seu lugar agora é de Sebastiana. Ela fala quando a sessão abrir.
    done: Os humanos tiveram a sua vez no Conselho.
    failed: O Conselho decidiu a sede dos humanos com os humanos do lado de fora.
    fails_when: quest conselho-das-cinzas >= gesto
    epilogue:
      - {when: ponte_9, text: "Quiseram fazer uma estátua de Sebastiana. Ela perguntou quanto pesava e quem ia carregar."}
      - {when: "quest decimo-banco = done, not ponte_9", text: "A petição de Dom Anselmo está anexa à ata, muito bem escrita. O lacre continua inteiro."}
      - {when: quest decimo-banco = failed, text: "Os humanos souberam do resultado pela cara de quem saía. Desarmaram as barracas sem perguntar."}
  peleja:
    name: A Peleja de Mote e Glosa
    chapter: conselho-das-cinzas
    stages:
      rimar: Mote procura quem aguente três versos contra ele, na Ladeira.
      parceiro: Glosa canta sem mexer a boca. Chegue perto dele.
      acertar: Glosa está Mudo, e Mote faz as duas vozes. Volte ao Mote.
    done: A dupla continua na estrada.
    epilogue:
      - {when: "quest peleja = done, rabeca_respondeu", text: "Mote canta e a rabeca responde. Pelas contas do público, a rabeca está ganhando de lavada."}
      - {when: "quest peleja = done, not rabeca_respondeu", text: "Mote fez as duas vozes até o fim da vida, e deixou Glosa vencer todas."}
  depois-do-seis:
    name: Depois do Seis
    chapter: conselho-das-cinzas
    secret: true
    stages:
      caneca: Um Aron Mudo enfileira pedrinhas no beco dos banhos. Uma caneca da última Fonte talvez ajude. Mãe Borralho sabe de canecas.
      beber: Leve a caneca ao Rebite, no beco.
      contar: Rebite disse uma palavra. A Marechala não estava lá para ouvir.
    done: A Marechala sabe o que vem depois do seis.
    epilogue:
      - {when: quest depois-do-seis = done, text: "Nos livros da Forja há um único erro, de uma caneca. A Marechala confere essa página todo dia e nunca corrige."}

key_items:
  estojo-de-cortica: {name: Estojo de Cortiça, text: "Parede dupla, tampa de rosca. Segura gelo dentro de vulcão.", icon: sachet}
  caneca-sem-numero: {name: Caneca sem Número, text: "Água da última Fonte. Oficialmente, evaporou.", icon: crackedpot}

dons:
  repente: {name: Repente, text: "Ouvir a brecha e entrar nela, rimando.", against_ruin: 1.12}
  noves-fora: {name: Noves Fora, text: "Toda conta tem um resto. Você aprendeu a caber nele.", damage_taken: 0.95}
  lata-na-cabeca: {name: Lata na Cabeça, text: "Pescoço firme, passo miúdo, nem um pingo fora.", damage: 1.04}
