objects:
  pedralume:
    posto-vazio:
      sign: "“VOLTO LOGO. NÃO DEIXEM O CHAFARIZ FAZER NADA.” Assinado com uma pata miúda."
      at: "20,17"
      when: chapter >= 4
      replaces: pichu
    portao-sem-cabo:
      sign: "“Convocado. Artigo 41: na minha ausência, o portão se guarda sozinho.”"
      at: "19,5"
      when: chapter = 5 or chapter >= 9
      replaces: lairon
  casa-de-orvalina:
    panela-tampada:
      decoration: pot
      label: Panela tampada
      at: "6,3"
      when: chapter >= 9
      replaces: orvalina
      talk: |
        > O fogo está apagado, pela primeira vez. Ela deixou angu pronto pra quem aparecesse.
        heal
  ladeira-das-cinzas:
    oeste: {exit: porto-do-frio.sul, at: "0,24-0,25"}
    norte: {exit: forjas.sul, at: "19,0-20,0"}
    cancela:
      trigger: |
        meirinho: Psiu. Nome na lista primeiro.
        cancel
      at: "19,4-20,4"
      when: quest conselho-das-cinzas = portao
    meirinho: {character: meirinho, at: "18,7"}
    tenda: {door: "", at: "10,13", talk: "> Um catre, uma coroa pendurada num prego e uma moringa com a marca do dia riscada a giz."}
    regente: {character: regente, at: "12,15", talk: ladeira-regente}
    sebastiana: {character: sebastiana, at: "7,18", when: not quest decimo-banco = sentar}
    tiburcio: {character: tiburcio, at: "12,18", talk: ladeira-tiburcio, when: ponte_2 or passo_tributo}
    bento: {character: bento, at: "15,17", talk: ladeira-bento}
    garca: {character: garca, at: "8,15", talk: ladeira-garca, when: ponte_7 or represa_regulada}
    cipo: {character: cipo, at: "32,21", talk: ladeira-cipo, when: quest conselho-das-cinzas < sessao}
    fuligem: {character: fuligem, at: "31,9", talk: ladeira-fuligem}
    mote: {character: mote, at: "20,21"}
    glosa: {character: glosa, at: "22,21"}
    retardatarios: {enemy: "houndoom -2, magcargo -2, wild -2", at: "29,13"}
    cobradores:
      enemy: "toxicroak -1, cacturne -1, wild -2"
      label: Gente do Breu, de mal com você
      at: "30,12"
      when: rep breu < 0
    promessa: {chest: "flameplate, hyperpotion 2", at: "5,6"}
    cinza-morna: {chest: "money 3000, maxether", at: "27,21", hidden: true}

conversations:
  meirinho: |
    if quest conselho-das-cinzas = portao
      meirinho: Forja, dois bancos. Mata, dois. Breu, dois. E um tamborete pra Gota, com direito a falar uma vez. É você? Assine.
      * E os humanos ali embaixo?
        meirinho: Senta quem bebe da Fonte. Eles vieram por conta própria. Não é nada pessoal: eu só aponto pro norte.
      * Quem decidiu quem senta?
        meirinho: Os que já estavam sentados.
      meirinho: A sessão é amanhã. A Marechala quer ver você hoje.
      quest conselho-das-cinzas marechala
    elif quest decimo-banco = assento
      meirinho: Banco novo, não há. O regimento só prevê cessão: ela fica com o seu tamborete e com a sua vez de falar.
      meirinho: Você assiste em pé, de boca fechada. E a Mata e a Forja vão saber quem foi. Cada uma contava com o seu discurso.
      * O lugar é dela.
        meirinho: Risco "Gota", escrevo "Sebastiana". De quê? …Só Sebastiana. Coube melhor.
        rep mata -5
        rep forja -3
        quest decimo-banco sentar
      * Vou pensar.
    elif quest conselho-das-cinzas >= gesto
      meirinho: Acabou, e eu continuo apontando pro norte. Alguém tem que manter uma posição.
    else
      meirinho: Sempre em frente. Não beba nada que não tenha número.

  ladeira-regente: |
    if quest conselho-das-cinzas >= gesto
      regente: Decidiram sem mim, e eu dormi a noite inteira. Não sabia que era essa a sensação. É horrível; recomendo.
      end
    elif ordem_gritada
      regente: Desde que a ordem foi gritada na praça, governo de janela fechada. Vim na última carroça, e ninguém me cedeu o lado da sombra.
    elif ordem_negociada
      regente: Tenho um tratado com a Marechala. Descubro que ele me dá direito a esperar mais perto do portão.
    else
      regente: Sem aquele papel, ninguém pode provar o que assinei. Tentei confessar duas vezes. Acharam que era modéstia.
    if quest decimo-banco = new
      regente: Vão decidir a água de todos, e não temos assento. Nem acordo: metade deste acampamento não me deixa falar por ela.
      quest decimo-banco escolher
    if quest decimo-banco = escolher
      regente: Redigi uma petição. Se a entregar, fica dito que fomos ouvidos, e não se incomoda ninguém. Há uma gratificação.
      * Eu entrego a petição.
        regente: Obrigado. São catorze páginas. O essencial está na nona, se alguém chegar lá.
        money +5000
        rep forja +3
        xp 5000
        quest decimo-banco done
      * Quem aqui nunca foi consultado?
        regente: Todos, suponho. …Quem enche a minha moringa? Ela aparece cheia. Meu Deus, eu nunca perguntei.
        set moringa_tem_dona

  sebastiana: |
    if ponte_9
      sebastiana: Falei, tá falado. Agora dá licença, que a lata não ouviu o discurso e continua vazia.
    elif quest decimo-banco = assento
      sebastiana: Arranjou o banco? Eu em pé já fico o dia todo.
    elif quest decimo-banco = escolher, moringa_tem_dona
      sebastiana: Eu? Falar o quê? Eu só carrego. Carreguei na seca, carreguei pra obra da represa, carreguei pro velório dos meninos.
      * Quantas viagens por dia?
        sebastiana: Catorze. Dezoito litros. Quarenta anos. …Ninguém nunca fez essa conta, né? Eu fiz.
      * O que a senhora diria a eles?
        sebastiana: Que água pesa. Todo mundo fala dela como se fosse ideia.
      sebastiana: Tá bom. Se tiver banco, eu vou. Mas não troco de avental.
      quest decimo-banco assento
    elif represa_aberta
      sebastiana: Soltaram o rio, ficou lindo. Agora ele passa a duas léguas da minha casa. Adivinha quem anda as duas léguas.
    elif represa_selada
      sebastiana: A água da represa agora sai com gosto de carvão e de mais nada. Os meninos bebem e ficam olhando a parede.
    else
      sebastiana: Com a ração da Forja é meia lata por viagem. Mais leve, dizem. É o dobro de viagem, digo eu.

  ladeira-tiburcio: |
    if ponte_2
      tiburcio: Vim dizer o que eu ouvi naquele laço. Se não deixarem entrar, digo pro portão. Já conversei com coisa mais calada.
    else
      tiburcio: Vim por causa do cesto. Quem come de trato tem que aparecer quando o trato vai pra mesa.
    if not tiburcio_deu_o_rancho
      tiburcio: A menina tá dormindo a noite toda, sabia? Fui lá ver se tava viva. Toma, é do rancho. Não tem ninguém dentro.
      give sitrusberry 3
      set tiburcio_deu_o_rancho

  ladeira-bento: |
    if quest conselho-das-cinzas >= sessao
      bento: Eu ajudei a puxar gente do alçapão! Umas cem. Três. Uma era pesada.
    else
      bento: Eu vim de testemunha. Já vi de tudo, sou quase velho. Vulcão pra mim é fogão.
      if ponte_3
        bento: Perguntei pro Tampinha se ele queria vir. Ele disse não. Aí eu vim sozinho, né? Foi ele que escolheu. Que droga.
      elif arena_inundada
        bento: Lá da Vila Tostão veio um monte, depois que a arena virou açude. Não tão aqui na Ladeira, não. Tão no quentinho.
      elif arena_esquecida
        bento: Só não lembro direito do quê que eu sou testemunha. Tinha uma arena? Eu tenho um arame no bolso.
      else
        bento: Trouxe o livro de regra da arena, caso eles não saibam brigar direito.
      bento: Toda noite uns meninos somem por um buraco de cano, pra dormir debaixo das Forjas. Eu não fui porque não quis.
      set sabe_das_galerias

  ladeira-garca: |
    if ponte_7
      garca: Eu olhei a tubulação deles. Ainda estranho começar frase assim. Eu olhei, e eu não gostei.
    else
      garca: A tubulação da Forja foi examinada, por hábito. Não agradou.
    garca: Fechado o registro, o vapor volta por baixo. Dirão que embaixo não há ninguém. Vá olhar. Não pergunte: olhe.
    set sabe_das_galerias

  ladeira-cipo: |
    if rumo_mata >= 4
      cipo: Olha quem vem. Você tem descosturado direitinho, meu bem. Amanhã é só puxar o último fio.
    else
      cipo: Eu te dei tanta linha, meu bem, e você fez tanto nó. Amanhã tem mais uma chance.
    if passo_expulsos
      cipo: O vaqueiro e a gente dele não desceram o Passo inteiros. Eu costurei dois. Não me arrependo, mas costurei.
    elif passo_assombrado
      cipo: Do Passo quase não veio humano. Têm medo do escuro até hoje. O Breu fez o serviço e nem cobrou.
    if pasto_bravio
      cipo: O pasto bravio mandou quarenta votos. A fazenda não mandou nenhum, porque não tem mais fazenda.
    if rep mata >= 12, not cipo_deu_o_farnel
      cipo: A Mata juntou isto pra você. Não é pra todo mundo que ela tira da própria raiz.
      give maxrevive
      give lumberry 3
      set cipo_deu_o_farnel
    cipo: Agora me chamam de chefe. Eu só era a que tinha agulha. Vem cá, que esse rasgo tá me dando aflição.
    heal

  ladeira-fuligem: |
    fuligem: Véspera de decisão é ótimo. Todo mundo quer se desfazer do que prometeu.
    if talked
      fuligem: O saco? Pesado, sim. Não é mercadoria. É uma entrega que eu venho adiando.
    shop

  mote: |
    if quest peleja = done
      if rabeca_respondeu
        mote: Cantei "saudade" agorinha, e ele me deu um bemol. Trinta anos de parceiro, e agora que ele ficou bom de resposta.
      else
        mote: Perdi de novo pro compadre. Ele anda afiadíssimo.
      end
    elif quest peleja = parceiro
      mote: O compadre não dá entrevista! É muito reservado!
      end
    elif quest peleja = acertar
      goto verdade
    mote: Eu sou Mote, esse é Glosa, dupla de fama e de pó! Quem fechar três verso meu leva um dom e leva um dó!
    glosa: Pois eu digo, meu compadre, que não vai fechar um só!
    quest peleja rimar
    mote: "Saí de casa com sede, / cheguei com sede também. / A estrada é que nem promessa…"
    * "…é comprida e tem poeira."
      goto errou
    * "…só pesa em quem quer bem."
    mote: "O rei mandou fazer muro / pra água não ir embora. / A água ficou lá dentro…"
    * "…e o choro ficou de fora."
    * "…e molhou o muro todo."
      goto errou
    mote: "Palavra é bicho de asa, / não se cria em alçapão. / Quando a última for embora…"
    * "…a gente fica calado."
      goto errou
    * "…quem é que faz o refrão?"
    > Mote demora a responder. Glosa elogia a sua rima, com a voz de sempre. Só que está de costas, mastigando uma folha.
    quest peleja parceiro
    end
    == errou
    mote: Quebrou o pé do meu verso, vai ter que pagar o gesso! Respira, bebe uma cinza e volta lá do começo!
    end
    == verdade
    mote: Faz dois anos. Foi no meio de uma sextilha. Eu terminei por ele, pra não ficar feio, e aí não achei onde parar.
    mote: Se eu calo a voz dele, ele acaba. Não acaba?
    * Ele toca quando você canta. Deixa um buraco e escuta.
      mote: "Compadre, se ocê tá aí, / me responde, por favor…"
      > Nada. Nada. Então a rabeca entra: sete notas, a última subindo. É claramente um desaforo.
      mote: Ele rimou. O miserável rimou! Dois anos eu botando verso ruim na boca dele!
      set rabeca_respondeu
      rep mata +3
    * Continue. Eu não conto a ninguém.
      glosa: Agradecido, viajante. O compadre é muito sentimental.
      rep breu +3
    don repente
    xp 6000
    quest peleja done

  glosa: |
    if quest peleja = parceiro
      > De perto, os olhos dele são os do mato alto. A voz vinha do ombro do outro.
      > Mas quando Mote afina a garganta, lá do lado, o braço dele procura a corda e dá o tom.
      quest peleja acertar
    elif rabeca_respondeu
      > Ele toca duas notas pra você. A segunda é uma piscadela.
    else
      glosa: Fale com o meu compadre, que eu tô poupando a garganta!
