objects:
  capital:
    oeste: {exit: estrada-dos-canos.leste, at: "0,17-0,18"}
    norte: {exit: cemiterio.portao, at: "5,0-6,0"}
    paco:
      at: "21,7"
      variants:
        - {when: "quest livro >= escolher, not ordem_gritada", door: palacio.porta}
        - door:
          talk: sede-paco-fechado
    arquivo:
      at: "37,8"
      variants:
        - {when: quest livro >= escolher, door: arquivo.porta}
        - door:
          talk: '> "Consultas mediante requerimento. Os requerimentos ficam guardados aqui dentro."'
    mural:
      decoration: notice_board
      label: Mural
      at: "8,19"
      talk: |
        if ordem_negociada
          > "Por generosidade espontânea da Coroa, um quinto da água passa à Forja. A ração cai para quatro canecas."
        elif ordem_gritada
          > Os editais foram arrancados. No lugar, a carvão, quarenta e três risquinhos. Outra letra fez duzentos e doze.
        else
          > "Ração do dia: cinco canecas. Sábado, Festa da Chegada da Água, com fogos. Doze anos de fartura!"
    iara:
      character: iara
      talk: sede-iara
      when: chapter = 5, not quest livro = done
      variants:
        - {when: quest livro = partir, at: "41,21"}
        - {when: not quest livro = ler, at: "36,10"}
    bento: {character: bento, at: "25,13", talk: sede-bento, when: "chapter = 5, not quest bilhete = done"}
    carimbo: {character: carimbo, at: "23,11"}
    firmina: {character: firmina, at: "20,12", when: not quest audiencia = ouvir}
    lairon: {character: lairon, at: "18,13", talk: sede-lairon, when: "chapter = 5, quest aviso >= entregar"}
    sabia: {character: sabia, at: "23,18"}
    moringa: {character: moringa, at: "17,20"}
    generosa: {character: generosa, at: "17,28"}
    vintem: {character: vintem, at: "5,26"}
    fuligem: {character: fuligem, at: "30,21", talk: sede-fuligem}
    ratos: {enemy: "raticate -1, trubbish -1, grimer -2", at: "37,29"}
    atras-do-sobrado: {chest: "superpotion 3, xspeed", at: "41,11"}
    roseira: {chest: "shinystone", at: "16,9", hidden: true}
    esconderijo: {chest: "money 900, totalrepel", at: "42,29"}

conversations:
  sede-paco-fechado: |
    if ordem_gritada
      > Tábuas pregadas por dentro. O degrau está coberto de cacos de pote.
    else
      carimbo: Sem senha, não. Com senha, também não, mas aí é outro guichê.

  sede-iara: |
    if quest bilhete = ler
      iara: Do Bento? Dá aqui. "O portador não sabe ler. Dispense-se. Há vaga de aprendiz no Engenho, se ele tiver coragem."
      iara: Mandaram o menino entregar a própria demissão. Faz nove dias que ele anda com isso. Conta você, eu não tenho jeito.
      quest bilhete contar
    elif quest livro = estrada
      iara: Demorou. Tô há seis dias nessa porta. Já li a placa tantas vezes que achei um erro.
      iara: Lá dentro tem um tal Livro das Sedes. Tudo o que a Coroa fez na seca. Se alguém mandou fechar antes, tá lá.
      if sino_tocado
        iara: E eu quero o nome. Noite dessas todo bicho da cidade acordou gritando, e eu não tinha onde pôr atadura.
      elif sino_sepultado
        iara: E tem que ser logo. Ontem fui escrever o nome da vila e levei um minuto pra lembrar. É Sinos, né?
      else
        iara: Vi passar o sino, derretido, numa carroça. Bonito. Os nomes das vítimas tão lá. Falta o outro.
      iara: O Arquivo tem porão, e o porão tem goteira. Água vem de algum lugar. Quem entende de buraco aqui é o coveiro, saindo pelo norte.
      quest livro coveiro
    elif quest livro < ler
      iara: Vai por baixo e me abre a janela. Eu fico aqui com cara de requerimento.
    elif quest livro = escolher
      iara: Eu vim pra cuspir num nome. Tô com a boca seca. Decide você: Marechala, pregoeiro ou fogo.
      if not ponte_5
        iara: Só acho que alguém de Sinos devia falar com ele antes. Depois vai ter barulho demais, ou silêncio demais.
    else
      iara: Copiei uma linha do Livro, antes de fechar. "Na mesma noite, o gado do sertão deitou." Na mesma noite, {hero}.
      iara: Meu pai passou doze anos achando que foi o sal que ele comprou mais barato.
      * Vamos contar pra ele.
        iara: Ele voltou pro pasto. É por este portão. Eu vou na frente, que preciso ensaiar.
        pichu: Eu não dei o choque. Cheguei a carregar. Aí fiquei com ele aqui dentro, sem ter em quem.
        train 30
        money +1500
        quest livro done
        finish livro-das-sedes
      * Ainda tenho o que fazer na cidade.
        iara: Faz. Eu não durmo mesmo.

  sede-bento: |
    if quest bilhete = new
      bento: Pajem do Paço! Eu falei que iam me chamar. Eu praticamente governo.
      if arena_inundada
        bento: A arena virou açude, aí acabou a sopa. Mando o ordenado pra onze meninos. Eu nem gosto de comer, mesmo.
      elif arena_esquecida
        bento: Tenho uma marca de arame na mão e não lembro de quê. Deve ter sido um dragão.
      else
        bento: Vim trazer o regulamento da arena pro regente carimbar, e fui ficando. Ninguém mandou embora.
      if ponte_3
        bento: O Tampinha tá na cozinha. Hoje ele não quis vir. Pode não querer, é o combinado.
      bento: Só que me deram este bilhete, e a letra é muito… pequena. Eu leio só letra grande. Enorme. Pra quem será que é?
      * Deixa comigo. Ninguém fica sabendo.
        give bilhete-do-bento
        quest bilhete ler
      * Pergunta pra quem te deu.
        bento: E ele achar que eu não sei ler? Eu, que jurei?
    elif quest bilhete = ler
      bento: A Iara lê até bula. Diz que é de um amigo meu. Um alto.
    else
      bento: E aí? É pra um duque?
      * Descobriram, Bento. Mas tem uma vaga no Engenho.
        bento: Eu sabia. Eu li. Eu só queria ver se você…
        > Ele senta no meio-fio. Depois de um tempo, desamassa o papel.
        bento: Qual dessas é "coragem"?
        > Leva a tarde inteira. No fim ele acha a palavra sozinho, e mais o B de "Bento", que nem estava lá.
        set bento_ajudou
        give rarecandy
      * É uma promoção. Querem você no Engenho.
        bento: Claro que querem! Devem tá perdidos sem mim. Vou lá agradecer ao mordomo na frente de todo mundo!
        > Ele volta vermelho, sem a boina, dizendo que foi ótimo.
      take bilhete-do-bento
      bento: Te pago com um segredo. Anda depressa e olhando pra um papel, que ninguém te para.
      bento: E outro: o chinelo do regente amanhece sujo de barro.
      don passo-de-pajem
      xp 900
      quest bilhete done

  carimbo: |
    if ordem_gritada
      carimbo: O Paço está fechado por motivo de povo. As senhas continuam válidas.
    elif ponte_5
      carimbo: A quatro mil cento e doze foi atendida fora do guichê. Num cemitério! Não sei em que livro lançar.
    elif talked firmina
      carimbo: Aquilo é uma requerente? Eu almoço sentado nela há doze anos.
      carimbo: Chamei a senha três vezes, conforme a norma. Se respondeu na quinta-feira, perdeu a vez. Volta a ser a próxima, indefinidamente.
    else
      carimbo: Sua Excelência recebe a todos, por ordem de senha. Estamos na quatro mil cento e onze. Há algum tempo.

  firmina: |
    if quest aviso = entregar
      lairon: Senhora. Correio da Coroa, para os moradores de Sinos. Houve um atraso.
      > Você rompe o lacre. Ela olha o papel por muito tempo.
      firmina: "Saiam… esta noite." Ah. Então mandaram avisar.
      firmina: A gente achava… que ninguém tinha lembrado de nós. Vinha alguém. Olha só. Vinha alguém correndo.
      lairon: Preciso de um recibo, senhora.
      > Ela encosta a pata molhada na couraça dele, e deixa lá.
      take aviso-de-sinos
      set lairon_entregou
      rep forja +3
      xp 1200
      quest aviso done
    elif ponte_5
      firmina: Já fui atendida. Fico aqui… porque o sol bate bem. E o doutor não tem onde almoçar.
    elif ordem_decidida
      firmina: Teve um rebuliço. Será que… a fila anda?
    elif quest audiencia = new
      > O que parecia um banco de praça pisca.
      firmina: Eu sou… a próxima. Vim de Sinos. Saí boiando, e já que tava na correnteza… vim.
      firmina: Tenho uma pergunta pro regente. É uma só. Mas ele não sai… e eu não entro… e ninguém aqui me entende.
      * Qual é a pergunta?
        firmina: É pra ele. Se eu for gastando… chega lá sem ponta.
      * Ele tem que sair alguma hora.
      firmina: De madrugada passa um velho… com um regador. Pro norte. Tem o mesmo pigarro… que a janela do regente.
      quest audiencia onde
    elif quest audiencia = onde
      firmina: Pro norte… com um regador. Eu ia atrás. Mas até eu virar… ele já voltou.
    else
      firmina: Sair da fila? Doze anos… Tá bom. Mas eu, andando, chego lá… no inverno.
      > Um soldado da Forja escuta da esquina. A Marechala quer o regente com medo, e homem que desabafa não assina tratado. Ela vai saber.
      * [lairon_entregou] Cabo, tem ombro pra mais uma?
        lairon: Contra ordens. …Suba, senhora. Desta vez eu não paro.
        goto levada
      * [money >= 1200] Alugar uma carroça e quatro homens (₽1200).
        money -1200
        goto levada
      * Eu empurro.
        > Leva a noite inteira, ladeira acima. No beco, a concha dela acorda de mau humor, e traz amigos.
        fight shellder +1, raticate, wild
        goto levada
      * Melhor deixar como está.
    end
    == levada
    rep forja -4
    quest audiencia ouvir

  sede-lairon: |
    if not lairon_entregou
      lairon: É aquela. A que parece um banco. Vá na frente. Eu estou logo atrás, sem parar.
    elif ordem_gritada
      lairon: "Avise-se a vila." A praça inteira ouviu, e quer saber quem era o correio. Eu disse. Artigo nenhum. Eu disse.
    elif ordem_queimada
      lairon: Sem ordem, não houve aviso. Sem aviso, não houve atraso. Estou inocente. Não gostei.
    else
      lairon: Não lavei a couraça. É o recibo.

  sabia: |
    if ordem_gritada
      sabia: Tô rouco! Foi o melhor dia da minha vida! Quebraram a banca da Moringa, que não tinha nada com isso. Foi o segundo melhor.
    elif ordem_decidida
      sabia: Sem novidades! Sem novidaaades! É o que me mandam gritar. Você tinha uma, que eu vi.
    elif has ordem-de-sexta
      sabia: Isso é o que eu tô pensando? Eu imito a voz dele igualzinho. Com pigarro. Humano me entende, acha que é truque.
      sabia: Grito daqui, e até a noite a cidade sabe o que bebe. Não tem volta, viu? Palavra é bicho que não torna pra gaiola.
      * Grita. (Tornar a ordem pública)
        take ordem-de-sexta
        sabia: "FECHE-SE HOJE! AVISE-SE A VILA! ANSELMO, REGENTE!" Eram quarenta e três! Tavam dormindo!
        > A praça para, de caneca no meio do caminho. Uma mulher cospe a água. Outra segura o filho e bebe, olhando feio pra primeira.
        > O primeiro pote voa ao meio-dia. À tarde, as portas dos que foram salvos aparecem marcadas de lodo, e o Paço se tranca.
        if ponte_5
          > Antes disso o regente sai à sacada, diz "é verdade" e fica lá, levando caco, até o puxarem pra dentro.
        set ordem_gritada
        set ordem_decidida
        add rumo_mata
        rep mata +6
        rep forja -3
        rep breu -2
        > A Gota pesa. Ninguém diria que uma folha de papel tinha tanto.
        quest livro partir
      * Ainda não.
    else
      sabia: Cinco caneeecas! Tudo em ooordem! Doze anos gritando isso. Eu nasci no mato, sabe? Lá a gente grita quando tem cobra.

  moringa: |
    if quest dezenove = procurar, not dezenove_moringa
      moringa: Se eu vali a pena? Que pergunta é essa, a essa hora? O doutor me deu até sábado. Meu pai trouxe um barril, e de manhã chegou o cano.
      moringa: Eu vendo água, ponho um dedo a menos em cada caneca e canto mal. Ontem eu vi uma nuvem igual a um sapato e ri sozinha.
      moringa: Não paga quarenta e três pessoas. Mas eu gostei de ver.
      set dezenove_moringa
    elif ordem_gritada
      moringa: Escreveram "afogadeira" na minha porta. Eu tinha cinco anos. Vai querer água ou vai querer olhar?
    elif ordem_negociada
      moringa: Quatro canecas, agora. Quem tem poço nem notou. Eu noto por eles.
    else
      moringa: Água do lago, fresquinha! Tem um gosto de sino, mas acostuma.

  vintem: |
    if not talked
      > Um rapaz tropeça em você, pede mil desculpas e se afasta mais pesado.
      you: Devolve.
      vintem: Ai, credo, fala! Toma. Toma essa outra também, que eu nem sei de quem é.
      money +200
    if quest dezenove = procurar, not dezenove_vintem
      vintem: Afogaram uma vila pra me salvar e deu nisso. Pode falar, o padre fala sempre.
      vintem: Eu tentei ser bom. Um ano inteiro. Mas tinha que ser TÃO bom, pra compensar, que eu desanimei. Ladrão ninguém cobra.
      vintem: Não conta, mas eu nunca roubei de quem tem sotaque do lago.
      set dezenove_vintem
    else
      vintem: Dica de colega: no capinzal do canto sudeste tem uma caixa que não é minha. Ainda. Os ratos é que não deixam.

  generosa: |
    if ordem_gritada
      generosa: Metade da freguesia não senta mais com a outra metade. Tive que serrar a mesa grande. Deita aí, mas não dá opinião.
    elif arena_inundada, not sede_sopa
      generosa: Tô com onze meninos de Vila Tostão dormindo na despensa. Dizem que um bicho soltou a água da arena. Você sabe quem foi?
      * [money >= 400] Fui eu. Toma ₽400 pra sopa.
        money -400
        generosa: Dá pra quatro dias. Eles comem todo dia, sabe? É um defeito que eles têm.
      * Fui eu. Tinha bicho acorrentado lá.
        generosa: Tinha. E agora tem menino na despensa. Não tô brigando, tô só guardando as duas coisas na mesma prateleira.
      set sede_sopa
    elif not talked
      generosa: Cama tem. Banho é que é lenda. Na seca eu lavava copo com areia, e fechava a janela pra não ouvir o beco.
      generosa: No sábado em que o cano roncou eu dancei na rua. Depois é que a gente soube de uma enchente lá pra cima.
      generosa: Ninguém juntou as coisas. Deu trabalho, não juntar.
    else
      generosa: A de sempre, perto do fogão.
    heal

  sede-fuligem: |
    if ordem_queimada
      fuligem: Papel queimado não me rende nada, e ainda assim parabéns. Esta cidade ia me dar trabalho pra cem anos.
    elif vendeu_a_manha, not talked
      fuligem: Aquela sua manhã? Não vendi. Abro de vez em quando, pra arejar o estoque. Tem um Pichu gritando no fundo.
    elif not talked
      fuligem: Sabe quem me procura toda semana? Um senhor de óculos. Põe uma sexta-feira no balcão, pergunta quanto eu pago, e leva de volta.
    else
      fuligem: Na capital é tudo mais caro, menos eu.
    shop
