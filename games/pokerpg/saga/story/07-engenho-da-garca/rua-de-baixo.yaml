objects:
  rua-de-baixo:
    escada: {door: represa.escada, at: "15,22"}
    descida:
      at: "15,20-16,20"
      trigger: |
        > Meia légua de lama, seguindo o cano. Então aparece um meio-fio, e sem querer você passa a andar pela calçada.
        > As casas ainda pingam. Em todas, a porta está aberta. Menos na última, lá no fim da rua.
    lodo: {character: lodo, at: "9,15"}
    venda: {door: , at: "7,14", talk: "> Lama até o balcão. Na parede, em letra de fôrma: FIADO SÓ AMANHÃ."}
    vizinha: {door: , at: "21,9", talk: "> A mesa está posta, com os pratos emborcados para não pegar poeira."}
    ponte: {decoration: dead_tree, at: "27,17", label: Pé de ingá, talk: ponte-do-inga}
    papao:
      character: papao
      at: "13,6"
      when: quest engenho < quarto
    casa:
      door: quarto-do-quim.porta
      at: "13,5"
      variants:
        - {when: quest engenho >= quarto}
        - {door: , talk: "> Há alguém muito grande encostado nesta porta."}
    do-fundo: {enemy: "whiscash, barboach -1, wild -1", at: "7,9"}
    cristaleira: {chest: "maxrevive, wiseglasses", at: "4,6"}
    cofrinho: {chest: "money 1500", at: "26,6", hidden: true}
  quarto-do-quim:
    porta: {door: rua-de-baixo.casa, at: "5,9"}
    cama: {decoration: bed, at: "2,4", label: Cama, talk: cama-do-quim}
    parede: {decoration: window, at: "7,2", label: Riscos junto à janela, talk: parede-do-quim}
    papao: {character: papao, at: "2,7", talk: papao-no-quarto}
    garca: {character: garca, at: "8,4", talk: garca-no-quarto, when: "quest engenho >= decidir, chapter <= 8"}
conversations:
  lodo: |
    if represa_aberta
      lodo: Voltou uma senhora dizendo que a casa é dela. Fizemos um acordo: ela fica com a parte de cima da lama.
    elif talked
      lodo: O grandão lá do fim? Nunca saiu da porta. Eu levava lambari pra ele. Doze anos, e só me disse "psiu".
    else
      lodo: Ué. Cadê o teto? Tinha um teto aqui, de água. Eu moro nessa venda desde girino.
      lodo: Falam que foi uma desgraça, e eu acredito. Mas foi onde eu fui feliz. Fico sem jeito de contar.
    * Tem onde descansar?
      lodo: A lama de trás do balcão é a melhor. Pode afundar.
      heal
    * Com licença.
  ponte-do-inga: |
    if not quest piracema = subir
      > Um pé de ingá, morto em pé, ao lado de uma ponte sobre nada.
      end
    piracema: Por que parou? Não é aqui. O meu tinha sombra, tinha pedrinha, tinha uma correnteza que fazia cócega…
    > Ela vê a ponte. Dá uma volta no balde, e mais outra.
    piracema: Eu achava que era só passar o muro. Que do lado de cá ainda era aquele dia.
    * Ainda é o lugar. Eles não vão saber a diferença.
      piracema: Não vão, né? Vão achar que ingá é assim mesmo. Me despeja devagar.
      set piracema_ficou
      rep mata +2
    * Você viveu mais tempo naquela poça do que aqui.
      piracema: Que desaforo. …Tem uma pedra boa, lá. Bate sol de tarde. Me leva de volta, e não comenta.
      set piracema_voltou
      rep breu +2
    piracema: Pelo frete: muro nenhum é igual no meio e na beirada. Bate sempre onde já bateu.
    take balde-de-piracema
    don contracorrente
    xp 1500
    quest piracema done
  papao: |
    > O que parecia um monte de lodo contra a porta abre um olho. É um {alpha}, com doze anos de limo nas costas.
    papao: Psiu. Tem criança dormindo.
    papao: Eu morava debaixo da cama. Era pra dar medo, mas ele me passava biscoito. Naquela noite eu tinha saído pra ver a festa.
    papao: Entupi cada ralo que ela abriu. Ela não entra. Pode secar o mar, que aqui ela não entra.
    * O que tem lá dentro?
      papao: Nada. Ele dormiu. Todo mundo sabe que ele dormiu.
    * Ela tem o direito de ver.
      papao: E eu tenho o dever de ser horrível.
    > Do lodo se levantam dois vultos. Ele aguenta muito: segure as pancadas, quebre a Guarda e guarde o melhor para a Ruína.
    train 41
    fight alpha -1, wild -1, wild -1
    papao: Nunca assustei ninguém. Nem pra isso.
    papao: Entra você primeiro, então. Olha a parede da janela. Depois me diz se eu tava errado.
    quest engenho quarto
  cama-do-quim: |
    if parede_raspada
      > O lençol podre está puxado para o lado, como se alguém tivesse dormido ali. Ficou bem convincente.
    else
      > A cama está feita. Ninguém deitou nela naquela noite.
  parede-do-quim: |
    if quest engenho > quarto
      if parede_raspada
        > Um pedaço de reboco mais claro que o resto.
      else
        > Os riscos sobem até onde alcança um menino em cima de uma cadeira, na ponta do pé.
      end
    > Riscos de prego sobem pela parede, retinhos, de palmo em palmo. Ao lado de cada um, a hora.
    > "11 e 5, 1 palmo. 11 e 10, 3 palmos. MÃE TÁ FUNCIONANDO!" Há uma cadeira encostada. Os riscos continuam acima dela.
    > O último está torto. "7 palmos. Não fica brava que eu vim."
    papao: Ele tava medindo pra ela. Tem passo na rua. Dá tempo de raspar, e de desmanchar a cama. Eu nunca consegui: é a letra dele.
    * Raspar a parede.
      goto raspada
    * Deixar como ele deixou.
    * Preciso de um instante.
      end
    > Mestra Garça entra e vê a cama feita. Depois a parede. Lê de baixo para cima, conferindo.
    garca: As medidas estão corretas.
    garca: Não se dormia, portanto. Fechou-se a comporta às onze, e levou vinte e cinco minutos. Fechou-se com ele acordado.
    > Os óculos embaçam. Ela os empurra para a testa.
    * Foi ordem do regente. A senhora não sabia.
      goto consolo
    * [quest sujeito-oculto = quarto] Quem fechou, Mestra?
    * [quest sujeito-oculto = new, has piao-do-quim] Ele disse pra perguntar agora. Quem fechou, Mestra?
    * Dezenove crianças viveram.
      goto consolo
    garca: Cumpriu-se uma ordem. Conferiu-se a lista.
    papao: Para. Você já ganhou, para com isso.
    bigorna: Daqui da porta: se ela quebrar, perco a única que entende o muro. Vai para a sua conta.
    * Chega. Ela já ouviu o bastante.
      goto consolo
    * Ele não escreveu pra "se". Escreveu pra mãe.
    garca: Girou-se o… Deu-se boa-noite a um travess…
    garca: Eu.
    > A palavra sai enferrujada, e atrás dela vêm as outras.
    garca: Eu achei o volante pesado e fiz mais força. Eu fiquei orgulhosa. Eu fechei, Quim. Fui eu.
    papao: Eu saí pra ver a festa.
    garca: Você é o dos biscoitos. Eu achava que ele comia escondido. Eu brigava.
    > Ela senta na lama, e o bicho de debaixo da cama chega para o lado para ela caber.
    if has piao-do-quim
      you: Ele mandou isto. Quer saber se a senhora está brava.
      > Ela enrola a fieira e joga. Mesmo naquele chão, o pião fica em pé um tempo enorme.
      garca: Eu não estou brava.
      take piao-do-quim
      set garca_tem_o_piao
    set ponte_7
    add pontes
    rep forja -4
    xp 2200
    quest sujeito-oculto done
    goto muro
    == consolo
    garca: É o que se diz. Agradece-se.
    > Ela desce os óculos, copia as medidas numa caderneta e passa um traço embaixo.
    goto muro
    == raspada
    > O reboco sai fácil, de tão molhado. Papão desarruma o lençol com um cuidado de babá.
    > Mestra Garça entra e olha a cama por muito tempo. Os ombros dela descem quatro centímetros.
    garca: Dormia-se. Nada se sentiu.
    garca: Bom. Muito bom. Talvez hoje se jante.
    set parede_raspada
    rep breu +4
    == muro
    > Lá fora, um estalo comprido. Depois, a voz de Prumo, badalando sem parar.
    bigorna: O paredão. Três propostas, um muro. A Gota sobe e decide.
    heal
    quest engenho decidir
  papao-no-quarto: |
    if quest engenho = quarto
      papao: Ali, do lado da janela. Eu fico de costas.
    elif ponte_7
      papao: Ela perguntou de que biscoito ele gostava mais. Eu sabia. Doze anos, e eu servi pra alguma coisa.
    elif parede_raspada
      papao: Eu sei de cor. Sete palmos. Agora você também sabe, e a gente não vai contar nunca.
    else
      papao: Ela leu, e continua de pé. Eu segurei essa porta doze anos com medo de ela cair. De pé é pior.
  garca-no-quarto: |
    if ponte_7
      garca: Eu não vou mais mexer naquele muro. Eu tenho muita porta em que bater, e vinte e duas desculpas a pedir a quem não fala.
      garca: Eu estou com muito medo. É interessante.
    elif has piao-do-quim
      > Você põe o pião no chão, perto dela.
      garca: Ipê, torneado em março. Tinha um desvio de meio grau. Prometeu-se consertar.
      > Ela o guarda no bolso, e não tira mais a mão de lá.
      take piao-do-quim
      set garca_tem_o_piao
    elif parede_raspada
      garca: Curioso, aquele trecho de reboco. Mais claro que o resto. …Não se vai medir.
    else
      garca: Verificou-se. Não há mais o que bombear. Não se tinha previsto o dia seguinte.
