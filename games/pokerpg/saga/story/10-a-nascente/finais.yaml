endings:
  confluencia:
    name: Confluência
    text: >-
      A água volta por todas as Fontes e, desta vez, também pelos poços. Na primeira semana ninguém trabalha, de tanto
      chorar. Na segunda, é preciso decidir o que se come. Nunca mais se armou um laço, se fechou uma jaula ou se ergueu
      um muro sem sentir o outro lado. Ainda se faz tudo isso, às vezes. E ninguém nunca mais esteve inteiramente só,
      nem quando queria.
    epilogue:
      - text: "Os Mudos saem do mato alto aos poucos, perguntando que dia é. Seu Gaspar desce das ruínas, encosta a vassoura e diz: “Voltei, Téia.”"
      - {when: pichu_lembrou, text: "Pichu recusou todas as patentes. É vigia, só. Fica no chafariz de Pedralume e pisca quando bem entende."}
      - {when: not pichu_lembrou, text: "Pichu recuperou o nome e as palavras, mas não a viagem. Você conta tudo, e ele pede de novo a parte em que foi corajoso."}
      - {when: lairon_recusou, text: "O recruta Lairon virou carteiro. Para em toda carroça atolada e, ninguém sabe como, chega sempre a tempo."}
      - {when: not lairon_recusou, text: "Lairon sente, a cada gole, o braço queimado de um menino. O menino sente o que Lairon sente, e um dia foi lá mandá-lo parar."}
      - text: "Bigorna entregou as chaves e assiste à aula de Rebite, que já vai no quarenta. Cipó costura humanos também, com o ponto um pouco mais apertado."
      - text: "A Viúva abriu uma casa sem água, no alto da serra, para quem precisa de uma noite só sua. Vive lotada. Ela tinha razão em parte, e é a parte que cobra."
      - {when: ponte_7, text: "Garça bebeu e recebeu a noite inteira do filho. Ficou três dias deitada. No quarto, disse “eu quero ajudar”, e foi desenhar uma ponte."}
      - {when: not ponte_7, text: "Garça só bebe água de chuva. Deixa um copo da outra em cima da prancheta, e todo ano ele fica um pouco mais perto."}
      - text: "Dom Anselmo bebeu em praça pública e, quando pôde falar, pediu outro copo. Tibúrcio planta mandioca. Bento cresceu, e confessa que tinha medo. Iara dorme até tarde."
      - text: "Dona Orvalina não foi perdoada por todos, e sente exatamente por quem. Põe uma tigela só na mesa, e vai buscar outra quando alguém chega."
      - text: "Você acorda com um barulho. É o chafariz. Alguém, muito longe, está com sede, e você levanta."
  comportas:
    name: As Comportas
    text: >-
      A água volta na medida. A Forja põe uma comporta em cada Fonte e assina com a coroa um tratado que, para espanto
      geral, é cumprido. Nunca mais uma vila se afoga; nunca mais uma criança morre de sede. Há paz, e há fila. Perto
      das Fontes se conversa todo dia. Nas aldeias do fim do cano, só em dia de festa.
    epilogue:
      - text: "Os Mudos são chamados por ordem de chegada. Seu Gaspar é o número 9.114. Quitéria guarda a senha dentro do cachecol."
      - {when: pichu_lembrou, text: "Pedralume fica no fim do cano. Pichu economiza o ano inteiro e, no São João, sobe no chafariz e gasta tudo num relatório só."}
      - {when: not pichu_lembrou, text: "O requerimento do Pichu está em análise. Ele espera na porta da repartição, de frente pra quem chega, e já o tomam por funcionário."}
      - {when: lairon_recusou, text: "Lairon é o Inspetor de Galerias. Antes de se fechar qualquer registro, ele desce e olha. É o único artigo que não precisou inventar."}
      - {when: not lairon_recusou, text: "Lairon chegou a sargento. Cumpre todas as ordens, e antes de cada uma fica um tempo de ouvido no chão."}
      - text: "Bigorna governou vinte anos sem desviar uma caneca. Rebite foi chamado no décimo nono. Ela estava lá."
      - text: "Cipó fura canos de madrugada, para o mato, e a Forja lança como evaporação. A Viúva vela os que a senha não alcançou."
      - {when: pichu_ganhou_palavra, text: "Você podia requerer de volta o “adeus” que cedeu ao Pichu. O formulário está preenchido há anos, e nunca fez falta."}
      - text: "Garça calcula as comportas, e Bento, seu contramestre, confere se tem gente embaixo. Dom Anselmo morreu no meio de uma rubrica. Tibúrcio tem seis vacas, todas consultadas."
      - text: "Iara é a intérprete do tratado. Traduz tudo direitinho, e de noite ajuda Cipó com os canos."
      - text: "Dona Orvalina recebe a filha uma colher por dia. Toma em pé, na janela, e depois faz o almoço."
      - text: "Você tem direito a cota dobrada, por serviços prestados. Na fila, todo mundo sabe a quem você dá a outra."
  mato-alto:
    name: O Mato Alto
    text: >-
      A água volta de uma vez, por onde quer. Racha muro, levanta o calçamento, nasce no meio do palácio. Todo
      Pokémon que bebe fala; todo poço que um humano cava dá em areia. Eles aguentam dois verões. No terceiro, põem as
      panelas nas carroças e vão para além da serra, e o mato fecha a estrada atrás deles.
    epilogue:
      - text: "Não há mais Mudos. O mato alto é uma falação só, e Seu Gaspar reclama que não dá conta de varrer tanta folha."
      - {when: pichu_lembrou, text: "Pichu vigia a estrada por onde os humanos foram. Diz que é pra avisar se voltarem. Deixa um lampião aceso, o que não é bem vigiar."}
      - {when: not pichu_lembrou, text: "Pichu voltou a falar com a primeira enchente, e escolheu outro nome. É feliz. Trata você com muita educação."}
      - {when: lairon_recusou, text: "Lairon escoltou as carroças até a divisa, desatolando uma por uma. Não perdeu ninguém."}
      - {when: not lairon_recusou, text: "Lairon guarda um portão sem muro, coberto de maracujá. Ninguém tem coragem de dispensá-lo."}
      - text: "Bigorna enferruja em paz, ouvindo Rebite contar as borboletas. A Viúva tem mais trabalho que nunca: agora toda dor chega inteira, e a todos."
      - text: "Cipó conseguiu tudo o que queria. Achou numa casa vazia um casaquinho de criança, rasgado, e consertou. Não sabe por que guarda."
      - {when: ponte_3, text: "Na divisa, Bento perguntou se Tampinha queria ir junto, sabendo que lá ele perderia a fala. Ninguém ouviu a resposta. As pegadas são de dois."}
      - text: "Dom Anselmo foi a pé, atrás do último. Garça ficou em Sinos, e o mato teve a delicadeza de não reparar. Tibúrcio foi tocando as carroças como se fossem gado."
      - text: "Iara podia ficar: tinha bebido. Levou um cantil e fez durar onze meses. Você sentiu o último gole. Ela estava pensando em você, sem raiva, e com bolha no pé."
      - {when: pichu_ganhou_palavra, text: "Na divisa, você procurou o que dizer a ela, e era a palavra que tinha dado ao Pichu. Ficou sendo “até”."}
      - text: "Dona Orvalina mudou-se para a beira do rio. Toda vez que bebe, a filha toca o sino. Ela fica até o fim."
      - text: "Você vive num mundo verde, onde todos se entendem. De vez em quando acha no capim um botão, uma colher, e não tem a quem perguntar para que servia."
  silencio:
    name: O Silêncio
    text: >-
      A água volta, fresca e farta, e não carrega nada. Dá para todos. As palavras vão saindo sem pressa, como visita
      que já jantou. Os mortos dormem. O gado se levanta. Nunca mais doeu em ninguém uma dor que não fosse sua, e ninguém
      nunca mais soube, de verdade, como vai o outro.
    epilogue:
      - text: "Nas ruínas, um bicho varre e outro lhe põe um cachecol. Ele deixa cair. Ela põe de novo. Quarenta anos, e continuam."
      - {when: pichu_lembrou, text: "Pichu foi o último a calar, porque tinha acabado de ganhar o nome e não largava. Ficou repetindo. Dizem que é por isso que todos eles, até hoje, só dizem o próprio."}
      - {when: not pichu_lembrou, text: "Um Pichu dorme encostado em você toda noite. Nenhum dos dois sabe por quê. Nenhum dos dois procura outro lugar."}
      - {when: lairon_recusou, text: "Há um Lairon que corre as vilas batendo nas portas antes de toda enchente. Os humanos acham que é instinto."}
      - {when: not lairon_recusou, text: "Há um Lairon dormindo ao sol, de barriga pra cima, sem culpa nenhuma. Só por ele, talvez, tenha valido."}
      - text: "Uma Aggron e um Aron enfileiram pedrinhas, sem chegar a número algum. Uma Leavanny veste de folhas tudo o que encontra ferido, seja o que for."
      - text: "A Viúva fechou os olhos de cada palavra, como prometeu. Na vez dela não havia quem fechasse. Fuligem fez ninho no saco dos nomes e ficou por ali, chocando."
      - text: "Garça nunca mais mediu nada. Dom Anselmo morreu de velho, bem falado. Tibúrcio tem gado outra vez, e evita olhar nos olhos."
      - text: "Iara escreveu tudo, com os nomes. O livro é vendido como história para crianças. Bento lê para as dele, e numa certa página precisa ir ver o fogo."
      - text: "Em Pedralume, uma Meganium velha empurra comida para quem passa. Cantarola quatro versos sem letra. Parece contente."
      - {when: pichu_ganhou_palavra, text: "Todos se despediram enquanto dava. Você, não: tinha cedido o seu “adeus”. Para você, ninguém chegou a ir embora."}
      - text: "Um dia, uma criança entra no mato alto e dá com você. Ela se agacha, estende a mão e pergunta o seu nome. Você quase."
