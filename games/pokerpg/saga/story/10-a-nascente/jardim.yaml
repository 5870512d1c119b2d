objects:
  jardim-do-fundo:
    norte: {exit: descida.fundo, at: "20,0"}
    sul: {exit: nascente.norte, at: "20,29"}
    cabana: {door: "", at: "27,8", talk: sempre-viva}
    sempre-viva: {character: sempre-viva, at: "28,10"}
    fuligem: {character: fuligem, at: "18,8", talk: jardim-fuligem}
    orvalina: {character: orvalina, at: "22,19", talk: jardim-orvalina, when: quest a-nascente <= pichu}
    iara: {character: iara, at: "18,18", talk: jardim-iara, when: quest a-nascente <= pichu}
    lajedo: {character: lajedo, at: "11,20"}
    anunciada: {character: anunciada, at: "32,12"}
    ze-esteio: {character: ze-esteio, at: "6,13"}
    boa-noite: {character: boa-noite, at: "25,16"}
    vigia: {character: pichu, at: "20,27", talk: jardim-pichu, when: quest a-nascente <= pichu}
    pichu: {character: pichu, at: "22,24", talk: jardim-pichu-depois, when: quest a-nascente > pichu}
    pedra: {decoration: rune_stone, label: Pedra riscada, at: "36,3", talk: jardim-pedra}
    sonambulos: {enemy: "tangrowth +2, shiinotic +2, ursaring +2", at: "34,9"}
    colheita: {chest: "maxrevive 2, fullrestore", at: "8,9"}
    semente: {chest: "leftovers", at: "14,23", hidden: true}

conversations:
  sempre-viva: |
    if not talked
      sempre-viva: Chegam todo dia, atrás do cheiro da água. Eu planto cada um onde ele para.
      sempre-viva: Lá em cima dizem que Mudo é vazio. Repara neles. Vai-se o nome, vai-se a queixa. O que a pessoa fazia por amor, fica fazendo.
    elif quest a-nascente = gota
      sempre-viva: Ventou! Caiu uma folha! Doze anos sem varrer, nem sei onde pus a vassoura.
    else
      sempre-viva: Eu falo porque lambo o orvalho das folhas. Tem pra mais uma semana. Depois, alguém me planta.
    * Descansar no canteiro.
      heal
    * Seguir.

  jardim-fuligem: |
    if quest nomes-de-fuligem = new
      fuligem: Fim da linha, freguesia. Vou lhe mostrar o pior negócio do mundo.
      > Ele abre o saco. São nomes, milhares, cada um com uma etiqueta: onde caiu, de quem era.
      fuligem: A patroa mandou recolher pra enterrar. Eu fui adiando. Tudo o que lucrei com você foi em barbante.
      if quest nomes-no-mato = done
        fuligem: Aqueles seus três já estão entregues. Tião Sem-Pressa ainda está terminando de agradecer.
      fuligem: Aqui, tão perto da água, um nome devolvido pega por uns dias. Mas três perderam a etiqueta, e eu só entendo de preço.
      fuligem: Anunciada, parteira. Zé Esteio, mineiro. Boa-Noite, acendedor de lampião. Ache os donos?
      quest nomes-de-fuligem entregar
    elif quest nomes-de-fuligem = entregar, nome_da_parteira, nome_do_mineiro, nome_do_acendedor
      quest nomes-de-fuligem fundo
    if quest nomes-de-fuligem = fundo
      fuligem: Balanço fechado. Só sobrou esse cisco no fundo. Deve ser brinde. Lê pra mim, que a letra é ruim.
      > A letra é dele. "Benjamim. Caiu em Sinos. Vendido pelo próprio, com o ninho e os quatro ovos. NÃO DEVOLVER."
      fuligem: E então? Vale alguma coisa?
      * É seu, Benjamim.
        > Ele fica do tamanho de um passarinho molhado.
        fuligem: No beiral da padaria. Eu tinha saído pra buscar palha. …Então era isso que eu andava comprando. Queria ver se vinha no meio.
        fuligem: Que mercadoria horrível. Não vendo por nada.
        set fuligem_lembrou
      * O dono pediu pra não devolver. Eu guardo.
        fuligem: Freguês que sabe o que quer. Respeito. Guarde em lugar seco.
        > Ele não pergunta mais nada, com muito cuidado.
        rep breu +5
      if vendeu_a_casa
        fuligem: E leve isto, que encalhou. É o cheiro de uma casa. Lenha verde e alguém chegando.
      elif vendeu_a_chuva
        fuligem: E leve isto, que encalhou. É uma primeira chuva. Você tentou morder.
      if vendeu_a_voz
        fuligem: Aquela voz que você me vendeu também vai. Não parava de chamar, e espantava a freguesia.
      if vendeu_a_manha
        fuligem: E a sua manhã de Pedralume. Gastei um pouco o orvalho, de tanto abrir. O Pichu gritando tá inteiro.
      don nome-proprio
      xp 12000
      quest nomes-de-fuligem done
    fuligem: Liquidação de fim de mundo. Os preços são os mesmos; o que muda é o clima.
    shop

  anunciada: |
    if nome_da_parteira
      anunciada: Anunciada. Trezentos e seis partos, e eu ninando pedra. Bom, essa pelo menos dormiu.
      end
    > Ela vira uma pedra de cabeça pra baixo, dá uma palmadinha e encosta o ouvido. Espera. Embala. Pega outra.
    if quest nomes-de-fuligem = entregar
      * Boa-Noite?
        > Ela faz "shh".
      * Anunciada?
        anunciada: Já vou! Ferve a água! …Ô. Que lugar é esse? Quem é que tava nascendo?
        set nome_da_parteira
      * Zé Esteio?
        > O nome escorrega e você o apanha antes do chão.

  ze-esteio: |
    if nome_do_mineiro
      ze-esteio: Saíram todos, você disse. Eu acredito. Vou ficar só mais um pouquinho, por via das dúvidas.
      end
    > Ele empurra o ar pra cima, as pernas tremendo. Com a cabeça, faz sinal pra você passar depressa por baixo.
    if quest nomes-de-fuligem = entregar
      * Zé Esteio?
        ze-esteio: Presente! Corre, que eu seguro! Saiu todo mundo?
        you: Saiu todo mundo, Seu Zé.
        > Ele abaixa a viga um dedo. O teto continua onde estava.
        set nome_do_mineiro
      * Anunciada?
        > Ele insiste no sinal: passa, passa.
      * Boa-Noite?
        > Ele não pode dormir agora.

  boa-noite: |
    if nome_do_acendedor
      boa-noite: Na verdade é Aristides. Mas era o que todo mundo me dizia na rua, e foi o que eu senti falta.
      end
    > Ele vai de cogumelo em cogumelo, encosta a cauda em cada um e cumprimenta uma janela que não existe.
    if quest nomes-de-fuligem = entregar
      * Zé Esteio?
        > Ele desvia de você como de um poste.
      * Anunciada?
        > Ele pisca, educado, e segue.
      * Boa-Noite?
        boa-noite: Boa noite! …Ah. Fazia tempo que ninguém respondia.
        set nome_do_acendedor

  lajedo: |
    if quest primeiro-gole = done
      lajedo: A segunda palavra foi "sai". A terceira, "tá bom, fica". Daí pra cá não inventaram muita coisa.
    elif pedra_da_poca, pedra_da_mordida
      lajedo: Viu as duas pedras? Então me diga, que eu estava lá e esqueci. Quem foi que falou primeiro?
      * A menina, que levou a mordida.
        lajedo: Não… ela só berrou. Berro já existia. Olhe de novo quem está de boca aberta.
        quest primeiro-gole pedras
      * O bicho, que mordeu.
        lajedo: Isso! Mordeu, e doeu nele. Ficou tão espantado que disse "ai". Fui eu, aliás. Eu tinha dente.
        lajedo: Pensam que a água deu a fala e a dor veio de contrapeso. Foi o contrário. A gente fala porque não aguentou sentir calado.
        don primeira-palavra
        xp 10000
        quest primeiro-gole done
    else
      lajedo: Eu ouvi a primeira palavra do mundo. Era curta. Pus em duas pedras pra não esquecer, e esqueci onde pus as pedras.
      quest primeiro-gole pedras

  jardim-pedra: |
    > O bicho morde o braço da menina. Mas os risquinhos de dor estão em volta dos dois, e a boca aberta, com um traço saindo, é a dele.
    set pedra_da_mordida

  jardim-iara: |
    if quest a-nascente <= pichu
      iara: Ele tá no arco. Tentei pegar no colo e levei um choque. Não foi de raiva. Ele não sabe quem eu sou, só isso.
    elif pontes >= 6
      iara: Tô sentindo um monte de gente lá em cima, de ouvido em pé. Gente minha, no meio. Foi você que fez isso?
    elif rumo_mata >= 4
      iara: Eu sei pra que lado essa Gota pende. Eu bebi, esqueceu? Não faz essa cara. Vim até aqui sabendo.
    else
      iara: Passei a vida cortando laço pra não ouvir grito. Agora tô indo pedir pra ouvir todos. Não conta pro meu pai.

  jardim-orvalina: |
    if has fita-de-marola
      > Ela olha a sua bagagem, de onde sai uma ponta de fita. Faz tempo que está olhando.
      * A Marola mandou esta fita. Disse que não foi por falta de cantiga.
        take fita-de-marola
        > Ela cheira a fita. Só tem cheiro de lodo. Ela cheira de novo.
        orvalina: Ela nunca dormia. Eu parava na metade, achando que cantava mal, e ela lá, de olho aceso, esperando o resto.
        you: Tem resto?
        orvalina: Tem. Amarra aqui pra mim.
        set fita_entregue
      * Depois eu falo com a senhora.
    elif orvalina_comeu
      orvalina: Comi. Você perguntou, eu comi. Da minha tigela; a outra eu trouxe embrulhada, não sei pra quê.
    else
      orvalina: Da outra vez eu parei bem aqui, pra descansar. Podia ter voltado. Penso muito neste palmo de chão.

  jardim-pichu: |
    > Um Pichu selvagem está parado logo depois do arco. Eriça o pelo. Não há nada no olho dele que conheça você.
    > Mas ele escolheu o único lugar por onde se passa, e está de frente pra quem chega. Está de vigia.
    * [has recado-do-pichu] (Abrir o estojo e bafejar o recado.)
      take recado-do-pichu
      pichu: "Relatório. Pra mim. Você é o Pichu. Não é Almirante. Era mentira. Tudo bem."
      pichu: "Você não piscou. A água ia parar igual. Ali é {hero}. Te carregou. Deixa passar. Câmbio."
      > O bichinho escuta de orelha em pé. Fuligem pousa atrás dele e larga uma coisa pequena, sem cobrar.
      pichu: …Câmbio.
      pichu: Eu pisquei, sim. Mas que bom que eu disse que não.
      set pichu_lembrou
      don posto-de-vigia
      quest voz-do-pichu done
    * [pichu_ganhou_palavra or pichu_sem_medo or palavra_penhorada] Paralelepípedo.
      if palavra_penhorada
        > Fuligem pousa ao seu lado e desamarra um pacote: o penhor, com juros. Tudo o que caiu pelo caminho.
      else
        > Era a maior que ele tinha. Ficou entalada no buraco, e alguma coisa ficou presa atrás dela.
      pichu: …pípedo. Para. Lele. Pi. Pi… chu. Sou eu, isso? Só isso? É curtinho.
      set pichu_lembrou
    * Vigia, peço licença pra passar.
      > Ele fareja você por um bom tempo. Depois dá um passo pro lado, e uma pata sobe até a testa, sozinha.
      fuligem: Eu tenho o nome dele aqui. Mas não sobrou onde pendurar. Agora, só se a água chegar até ele.
    * (Deixá-lo por enquanto.)
      end
    train 74
    quest a-nascente guardiao

  jardim-pichu-depois: |
    if pichu_consolado, not talked
      you: Não foi culpa sua, Pichu.
      > Você diz bem alto, na frente dos outros. Estava devendo desde o chafariz.
    if pichu_lembrou
      pichu: Vai. Eu fico de olho. Dos dois.
    else
      > Ele vigia o arco. Você fica um pouco ao lado dele, vigiando também.
