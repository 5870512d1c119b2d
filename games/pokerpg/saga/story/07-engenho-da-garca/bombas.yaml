objects:
  casa-das-bombas:
    porta: {door: patio-do-engenho.bombas, at: "14,21"}
    garca: {character: garca, at: "4,5", talk: garca-nas-bombas, when: quest engenho < rua}
    diario: {decoration: desk, at: "7,4", label: Diário de obra, talk: diario-de-obra}
    biela: {character: biela, at: "16,16"}
    graxa: {character: graxa, at: "4,17", when: not graxa_veio}
    fonte: {decoration: spring_chained, at: "25,17", talk: fonte-do-engenho}
    iara: {character: iara, at: "22,17", talk: iara-no-engenho, when: chapter = 7}
    jaula-1:
      decoration: great_cage
      at: "22,13"
      talk: jaulas-do-engenho
      variants: [{when: quest engenho >= bomba, decoration: open_cage}, {}]
    jaula-2:
      decoration: great_cage
      at: "26,13"
      talk: jaulas-do-engenho
      variants: [{when: quest engenho >= bomba, decoration: open_cage}, {}]
    placa:
      sign: "Em letra enorme, de quem aprendeu este mês: BOMBA É QUE NEM GENTE. PRIMEIRO RESPIRA, DEPOIS BEBE, SÓ DEPOIS SE ESQUENTA."
      at: "19,8"
    fogo: {decoration: lever, at: "21,6", label: Alavanca da fornalha, talk: alavanca-do-fogo}
    ar: {decoration: lever, at: "24,6", label: Alavanca do fole, talk: alavanca-do-ar}
    agua: {decoration: lever, at: "27,6", label: Alavanca do registro, talk: alavanca-da-agua}
    curto: {enemy: "electrode, voltorb -1, voltorb -1", at: "7,13"}
    sobressalentes: {chest: "ether 2, fullheal", at: "2,12"}
    atras-do-cano: {chest: "rockyhelmet", at: "2,19", hidden: true}
conversations:
  garca-nas-bombas: |
    if quest engenho = chegar
      > Uma mulher comprida, de branco, lê um manômetro com os óculos de oficina bem apertados. Não se vira.
      garca: Fala-se. Efeito da gota, já descrito. Faltam quarenta centímetros.
      you: Para quê?
      garca: Para o peitoril de uma janela, na Rua de Baixo. Bombeia-se há onze anos. O excedente vai à capital, de modo que ninguém pergunta.
      if ordem_queimada
        garca: Soube-se que a ordem foi queimada. Era o único papel que dizia quem girou o volante. Não se pediu esse favor.
      elif ordem_gritada
        garca: Escreveu-se uma palavra no muro. Mandou-se deixar. A grafia está correta.
      else
        garca: Pelo acordo, o ocorrido chama-se agora "antecipação de cronograma". É exato. Não se dorme melhor.
      garca: Há lá uma cama. Se estiver desfeita, dormia-se, e nada se sentiu. Precisa-se verificar. É só isso.
      garca: A terceira bomba parou. Os Mudos sentaram. Há uma moça junto às jaulas criando dificuldade. Resolva-se.
      quest engenho iara
    else
      garca: Quarenta centímetros. Conversando, continuam quarenta.
    * [has bolo-de-fuba] Tem uma menina lá fora, com um bolo.
      garca: Doze anos, um metro e quarenta e um. Observa-se da janela. Não se pode recebê-la.
      garca: Olhar-se-ia para ela e far-se-ia a conta. E há dias em que a conta fecha. Não se quer ser alguém para quem fecha.
      > Ela corta uma fatia, mede com os olhos e come de pé.
      garca: Diga-se que não há débito. Ou diga-se o que a fizer ir embora.
      take bolo-de-fuba
      quest bolo resposta
    * [has piao-do-quim] Eu trouxe uma coisa do Joaquim.
      > O ponteiro do manômetro treme. É a mão dela, no vidro.
      garca: Agora não. Se parar agora, não se termina. Guarde-se.
    * Tem gente enjaulada tocando as suas bombas.
      garca: Vinte e duas unidades. Sabe-se. Está na lista do que se responderá depois. É uma lista organizada.
    * Deixar que trabalhe.
  diario-de-obra: |
    > Onze anos de diário, em letra de régua. Em toda página há janelinhas recortadas a estilete, do tamanho de duas letras.
    > "Às onze, […] conferi a lista. […] dei boa-noite ao Quim. […] girei o volante." Nos volumes novos, ela já não precisa recortar.
    if quest sujeito-oculto = new, quest engenho < decidir
      quest sujeito-oculto quarto
  biela: |
    if represa_regulada
      biela: Três turnos, folga no domingo e ninguém em jaula. Rende metade. Eu giro mais redondo.
    elif quest engenho = done
      biela: Parou. Onze anos de tum-tum. Continuo girando, mas agora é só tique nervoso.
    elif quest engenho >= bomba
      biela: Nove ficaram! Eu passava por eles olhando pro teto. Podia ter aberto a porta e descoberto isso em qualquer terça-feira.
    else
      biela: Somos trinta de contrato, e eu gosto daqui. Cada volta minha é um copo d'água na capital. Das jaulas eu não falo. Não é o meu setor.
  graxa: |
    graxa: Em todo canto me mandavam tomar banho. Aqui me esfregam num eixo e dizem "que beleza". Foi o primeiro elogio, eu vim escorrendo.
    * [quest engenho >= rua] As bombas vão parar, Graxa.
      graxa: Eu sei. Tava fingindo que não. Na sua turma tem alguém que range?
      * Todo mundo. Vem.
        set graxa_veio
        recruit graxa
      * Por enquanto, não.
        graxa: Vai ranger. Eu espero.
    * Está mesmo uma beleza.
      graxa: Ai, para, que eu pingo.
  jaulas-do-engenho: |
    if quest engenho >= bomba
      > A porta foi tirada da dobradiça. Dois Mudos dormem lá dentro assim mesmo, com o pé para fora.
    else
      > Os Mudos estão sentados ao lado da manivela. Uns olham para a porta. Outros, para a bomba. A Gota não traduz quem não tem mais palavra.
  fonte-do-engenho: |
    > A sétima Fonte serve de pé de cano. Debaixo dos parafusos, o fôlego preso, e nele agora um tremor de quem não aguenta muito mais.
  iara-no-engenho: |
    if quest engenho < iara
      iara: Chegou. Fala primeiro com a dona, ali na mesa. Eu tentei e quase bati numa senhora.
      end
    elif quest engenho > iara
      iara: Dormi. Não sei o que fazer com tanta disposição. E você pode ir lá longe, que eu continuo ouvindo. Aquele Grimer canta, sabia?
      * Me remenda?
        heal
      * Depois eu volto.
      end
    if ponte_6
      iara: Meu pai mandou outra carta. Quatro páginas. Achei que tinha morrido alguém, e era isso mesmo: duzentas.
    elif pasto_adormecido
      iara: Meu pai mandou dizer que está ótimo. Ótimo. O que foi que você fez com ele?
    elif pasto_bravio
      iara: Soube que a Boa Hora virou mato. Eu nasci naquele quarto dos fundos. Não, tudo bem. Era só pra constar.
    else
      iara: Soube do dedal. Meu pai tá na fila todo dia, dizendo que é pra guardar lugar pra bezerra.
    iara: Vinte e dois Mudos. Se eu abro tudo, metade morre no pasto. Se não abro, sou meu pai. Queria perguntar, e não tem como.
    > Ela mostra um copo de lata. É a água que escorva a bomba: a última que esta Fonte deu.
    iara: Quem bebe sente quem bebeu, com palavra ou sem. Faz doze anos que nenhum humano prova. Eu vi o que fez com as vacas.
    * Eu fico aqui. Você vai me contando.
      iara: Tudo? Eu sou péssima nisso.
    * Não precisa ser você.
      iara: Olha em volta e me diz quem mais tá com insônia sobrando.
    > Ela bebe como quem toma remédio. O copo cai. Os joelhos dobram, e o rosto vai virando para o lago.
    iara: Tá fria. Tá na escada. Tem uma mulher levantando um berço acima da cabeça e ela não… {hero}, ela não tem mais braço pra cima.
    * Continua. E depois?
    * Estou ouvindo.
    > Leva duas horas. Quando a noite de Sinos acaba de passar, sobra espaço para outras coisas.
    iara: Aquele quer ir embora. Aquela também. Esse gosta do barulho, lembra a mãe. Essa só queria que trocassem a palha.
    > Ela abre as duas jaulas. Treze saem. Nove se espreguiçam e voltam para a manivela.
    iara: Nove não dão partida. Vai ter que ser na alavanca. Eu vou só encostar aqui um…
    > E dorme.
    set iara_bebeu
    heal
    train 39
    quest engenho bomba
  alavanca-do-ar: |
    if quest engenho = bomba
      > O fole enche. A bomba puxa um fôlego comprido e fica esperando.
      set bomba_respirou
    else
      > Uma alavanca de cabo de couro. Não é hora de mexer nela.
  alavanca-da-agua: |
    if not quest engenho = bomba
      > Uma alavanca suada de frio. Melhor deixar como está.
    elif bomba_respirou
      > Glup. Glup. O cano engrossa e sua.
      set bomba_bebeu
    else
      > A bomba engasga e cospe um jato de lodo em você. Biela anota alguma coisa.
  alavanca-do-fogo: |
    if not quest engenho = bomba
      > Uma alavanca morna, com uma garça no cabo.
      end
    elif not bomba_bebeu
      > A caldeira seca dá um estouro e solta todo o ar. Caem do teto fuligem e um ninho antigo. De novo, do começo.
      clear bomba_respirou
      end
    > Tum. Tum. Tum-tum-tum. Com o tranco, o que morava dentro do cano sai para reclamar.
    fight muk, wild -1, wild -1
    > A noite inteira o ponteiro desce. Trinta. Vinte. Ao clarear, Mestra Garça tira o avental e o dobra em quatro.
    garca: Zero. A rua está fora d'água. Vai-se pelo paredão.
    garca: Vá-se na frente. Há alguma coisa naquela casa que entope os ralos há onze anos. E as pernas não estão respondendo como previsto.
    money +1500
    train 40
    quest engenho rua
