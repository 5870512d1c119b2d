objects:
  cisterna:
    ossario: {door: cemiterio.ossario, look: ladder, at: "6,3"}
    escada: {door: arquivo.alcapao, look: ladder, at: "24,3"}
    regua:
      sign: |
        Uma régua de bronze sobe pela parede, com a garça no alto. Uma placa: "Projeto e cálculo, Mestra Garça."
        Embaixo, riscado a ponta de compasso, com a mesma letra: "O cálculo estava certo."
      at: "5,18"
    tanques:
      at: "19,17-21,17"
      trigger: |
        > Dois tanques, cheios até a boca. Num deles boia uma bandeirinha de festa.
        pichu: É o lago. É o lago todinho, guardado no escuro. E tem alguém respirando na escada.
        train 28
    limo: {enemy: "grimer, koffing -1, wild", at: "9,20"}
    morcegos: {enemy: "golbat, zubat -1, zubat -1, wild", at: "28,15"}
    bica:
      decoration: pot
      label: Pote sob a goteira
      at: "19,10"
      talk: |
        > Uma goteira enche o pote há anos, fora de qualquer registro. É a única água de graça do reino.
        heal
    fiel: {enemy: "", look: alpha, label: Fiel da Balança, at: "20,8", talk: cisterna-fiel}
    fonte:
      decoration: spring_chained
      label: Fonte da Sede
      at: "20,5"
      talk: |
        > A capital tinha uma Fonte. Fizeram a cisterna em cima, depois o Arquivo, depois esqueceram.
        > Corria a vinte palmos da praça durante a seca inteira. Calou depois, como as outras: de ar preso.
        pichu: Era só cavar? …Não conta pra moça do cemitério. Promete.
    dizimo: {chest: "hyperpotion 2, money 800", at: "28,12"}
    nicho: {chest: "maxether", at: "30,20", hidden: true}
  arquivo:
    alcapao: {door: cisterna.escada, look: trapdoor, at: "18,8"}
    porta:
      at: "10,15"
      variants:
        - {when: quest livro >= escolher, door: capital.arquivo}
        - door:
          talk: "iara: Aonde você vai? O Livro tá aqui."
    livro: {decoration: desk, label: O Livro das Sedes, at: "10,3", talk: arquivo-livro}
    iara: {character: iara, at: "9,4", talk: arquivo-livro, when: quest livro = ler}
    prudencio: {character: prudencio, at: "7,12"}
    traca: {character: traca, at: "1,8"}
    achados: {chest: "technicaldisc, money 500", at: "19,5"}
  palacio:
    porta: {door: capital.paco, at: "10,17"}
    regente: {character: regente, at: "12,5", talk: paco-regente}
    bigorna: {character: bigorna, at: "9,6", talk: paco-bigorna, when: chapter = 5}
    cama:
      decoration: chair
      label: Cadeira
      at: "2,8"
      talk: |
        > A cama está feita há anos. A cadeira ao lado é que tem a forma de um homem.
    despensa: {chest: "hyperpotion, sweetcharcoal, mineralstone", at: "18,13"}

conversations:
  cisterna-fiel: |
    > Um {alpha} ocupa a escada, de coleira da Coroa. Puseram aqui pra que ninguém tirasse uma gota a mais, e ninguém veio dizer que a seca acabou.
    > Ele perdeu as palavras, mas não a conta. Olha pra Gota. É uma a mais.
    pichu: Os ajudantes envenenam! Limpa eles primeiro, guarda a Perícia, e gasta tudo quando o grandão ruir!
    * Essa gota não é da Coroa.
    * Recuar.
      cancel
    fight alpha, koffing, grimer
    > A coleira, podre, cai sozinha. Ele fareja o tanque que guardou por doze anos e, olhando pros lados, bebe.
    money +1200
    quest livro ler

  arquivo-livro: |
    if not quest livro = ler
      > O Livro segue aberto no sábado. A coluna dos mortos tem um traço, feito com tanta força que rasgou o papel.
      end
    > Iara entra pela janela que você destrancou e vira as páginas com a ponta da faca.
    iara: Não é diário. É lista. Segunda, catorze. Terça, dezessete. Quarta, dezenove. Quinta, dezenove. Tem a idade do lado.
    iara: Sexta, dezenove. E uma folha solta. "Feche-se hoje. Avise-se a vila. Anselmo." Achei. Achei o desgraçado.
    iara: "Comporta fechada às onze por Mestra Garça, que deu o vale por vazio." Dois desgraçados.
    * Vira a página.
    * Já temos o que viemos buscar.
      iara: Já. …Mas eu nunca consegui largar um livro no meio.
    iara: Sábado.
    iara: Nenhum.
    > Ela fica olhando aquela linha. Lá fora alguém passa vendendo água.
    iara: Quarenta e três por dezenove. Mas ele achava que era zero por dezenove. Eu tinha assinado, {hero}. Eu tinha assinado na quinta.
    prudencio: Todos dizem isso, mocinha. Quer dizer, diriam. A senhorita é a primeira consulta em doze anos.
    prudencio: Vou ali destrancar a porta e demorar muito. Se sumir uma folha, só dou pela falta no inventário.
    give ordem-de-sexta
    iara: A Marechala tá no Paço, e faz disso um tratado. O pregoeiro faz um escândalo. A lamparina do cemitério faz cinza. Leva você.
    quest livro escolher

  prudencio: |
    if quest livro <= ler
      prudencio: Pelo alçapão? Que bom. Eu mesmo desparafusei, faz onze anos, e já estava perdendo a esperança. É o da mesa do fundo.
    elif ordem_queimada
      prudencio: Queimada. Eu a sei de cor, naturalmente. Mas tenho setenta e nove anos, e isso não é um bom sistema de arquivo.
    elif ordem_gritada
      prudencio: Gritaram a folha e não gritaram o Livro. É o mal das citações.
    elif ordem_negociada
      prudencio: De uma gaveta para um cofre. Chama-se a isso progresso na carreira de um documento.
    else
      prudencio: Fui eu que levei a pena a ele. Estava sem tinta, e eu corri para buscar. Corri, veja. Eu tinha ótimas pernas.

  traca: |
    if quest dezenove = new
      traca: Não fui eu! Foi só uma página! Eu era lagarta, tava em fase de crescimento!
      traca: Era a dos que o doutor tinha desenganado pro sábado. Dezenove nomes. A melhor coisa que eu já comi, e acaba sem final.
      traca: Três ainda me voltam quando eu arroto: Moringa, Vintém, Anastácio. Eu não saio daqui, tem lampião demais lá fora. Vê se valeram a pena?
      quest dezenove procurar
    elif quest dezenove = done
      traca: Tô comendo um tratado de hidráulica. Não tem um personagem que preste.
    elif dezenove_moringa, dezenove_vintem, dezenove_anastacio
      traca: E então? Um virou santo? Uma descobriu a cura de alguma coisa?
      you: Uma aguadeira que rouba na medida, um ladrão e um guarda que salvou um gato.
      traca: Só? Mas então valeu ou não valeu?
      * Eles não têm que valer. Tinham cinco, seis anos.
        traca: Que final horrível. Não fecha. …Vou ficar pensando nele a vida inteira, né? Ah, então é dos bons.
      * Uma viu uma nuvem igual a um sapato.
        traca: Um sapato! De que tipo? Não, não conta. Isso não tava na página. Isso não tava em página nenhuma.
      don conta-certa
      xp 1200
      quest dezenove done
    else
      traca: Uma na praça, um no beco, um na estrada. Não me conta aos pedaços, que eu odeio folhetim.

  paco-regente: |
    if ordem_negociada
      regente: Um quinto da água por uma folha. Achei barato, e é isso que me preocupa. Quem paga são os do beco, como da outra vez.
    elif ordem_queimada
      regente: Dormi. Acordei e procurei a sexta-feira, como faço sempre, e não havia prova de que fui eu. Era a única coisa que eu tinha deles.
    elif ponte_5
      regente: Ela não me perdoa. Você não imagina o descanso. Faça com o papel o que quiser.
    else
      regente: Então é você quem está com ela. Não vou chamar a guarda. Sente-se, se a sua espécie senta.
      * Por que uma noite antes?
        regente: Porque na quinta eu esperei, para dar tempo à mudança. E na sexta me trouxeram a lista de quinta.
      * O senhor faria de novo?
        regente: Faço toda noite. Mando dois mensageiros, mando três. Às vezes vou eu mesmo. Aí amanhece.
      regente: Se achar alguém que não tinha um bom motivo, traga aqui. Eu gostaria muito de mandar enforcá-lo.

  paco-bigorna: |
    if ordem_negociada
      bigorna: Vinte por cento. Nove aldeias bebem. Zero mortos. Não precisa gostar.
      end
    elif ordem_decidida
      bigorna: Nove aldeias. Era o que aquela folha valia. Você fez cinza. Anotado.
      end
    elif not talked
      bigorna: Bigorna. Quarenta dias nesta sala. Ele não me entende, eu escrevo números no chão. Avançamos dois por cento.
      if sino_fundido
        bigorna: Trezentos quilos de bronze, recebidos. Bom serviço.
      else
        bigorna: Pedi trezentos quilos de bronze. Recebi um relatório. Você me deve um sino.
    if ponte_5
      bigorna: E você levou a Slowbro. Ele chorou, perdeu metade do medo. Ainda dá.
    bigorna: Essa folha, na praça: um motim. No meu cofre: um quinto da água, por tratado, pra nove aldeias sem Fonte. Sinos nunca fica sabendo.
    * Fique com ela. (Negociar a ordem)
      take ordem-de-sexta
      > Ela pousa a folha na mesa e uma pata em cima. O regente lê de cabeça pra baixo, tira os óculos e pede a pena.
      regente: Isto é chantagem, Marechala.
      bigorna: É. Três vias.
      set ordem_negociada
      set ordem_decidida
      add rumo_forja
      rep forja +6
      rep mata -3
      rep breu -2
      if not ponte_5
        bigorna: Sua parte. Não é presente, é um por cento.
        money +1500
      > A Gota pesa. Ninguém diria que uma folha de papel tinha tanto.
      quest livro partir
    * Ainda não.
      bigorna: Quarenta e um dias, então.
