objects:
  forjas:
    sul: {exit: ladeira-das-cinzas.norte, at: "18,27-19,27"}
    norte:
      exit: caldeira.sul
      at: "18,0-19,0"
    escadaria:
      trigger: |
        esmeril: A Caldeira abre amanhã. Hoje, só sobe fumaça.
        cancel
      at: "18,3-19,3"
      when: quest conselho-das-cinzas < sessao
    alcapao: {door: galerias.escada, look: trapdoor, at: "28,22"}
    comando: {door: "", at: "23,8", talk: "> Livros de conta até o teto. Numa prateleira baixa, um ábaco de criança."}
    bigorna: {character: bigorna, at: "20,13", talk: forjas-bigorna, when: quest conselho-das-cinzas < sessao}
    esmeril: {character: esmeril, at: "21,9"}
    lairon: {character: lairon, at: "30,9", talk: forjas-lairon}
    registro: {decoration: lever, label: O registro, at: "31,8", talk: "> Um volante de ferro com uma garça gravada. A Forja comprou a peça de segunda mão."}
    borralho: {character: borralho, at: "13,13"}
    tempera: {character: tempera, at: "13,9"}
    rebite: {character: rebite, at: "3,4"}
    cisterna: {sign: "Nível de hoje: 41 dias. Ontem: 43. Pede-se não comentar.", at: "29,15"}
    refugo: {chest: "metalcoat, xattack 2, xspatk 2", at: "33,9"}
    soldo: {chest: "money 3500", at: "10,22", hidden: true}
  galerias:
    escada: {door: forjas.alcapao, look: ladder, at: "5,4"}
    bafo: {trigger: galerias-bafo, at: "6,8-7,8", when: has recado-do-pichu, once: false}
    peba: {character: peba, at: "13,13"}
    pitoco: {character: pitoco, at: "10,14"}
    foguista: {enemy: "", look: alpha, label: Foguista, at: "27,5", talk: galerias-foguista}
    escaldados: {enemy: "magcargo -1, weezing -1, wild -1", at: "24,16"}
    achado: {chest: "fullrestore 2, maxrevive", at: "28,16"}

conversations:
  forjas-bigorna: |
    if quest conselho-das-cinzas > marechala
      bigorna: A ordem está dada. Dezenove dias.
      end
    bigorna: {hero}. Oito Fontes, oito decisões. Tenho todas lançadas.
    if rumo_forja >= 4
      bigorna: Metade ou mais, corretas.
    else
      bigorna: Desperdício considerável.
    bigorna: Esta Fonte tem quarenta e um dias. Aberta, com três mil visitas bebendo, vinte e dois.
    bigorna: O Conselho vota amanhã e discute uma semana. Fecho o registro hoje.
    * Uma noite antes do combinado.
      bigorna: Conheço a história. Aquele não conferiu. Eu conferi: embaixo, zero moradores.
    * Isso é o Conselho que decide.
      bigorna: Decidirá. Com dezenove dias a mais para decidir.
    bigorna: O Cabo Lairon executa. Foi chamado de Pedralume por ser pontual. Pode ir.
    quest conselho-das-cinzas registro

  esmeril: |
    if quest conselho-das-cinzas >= sessao
      esmeril: Sessenta e três. Fui eu que escrevi o zero. Perguntei lá de cima se tinha alguém, e ninguém respondeu. Eram Mudos, a metade.
    else
      esmeril: O censo é meu, e é perfeito. Só uma coisa não fecha: toda noite a Marechala some sete minutos, pro lado dos banhos.
      esmeril: Lanço como "manutenção".

  forjas-lairon: |
    if quest conselho-das-cinzas < registro
      lairon: {hero}. Cresceu. E entortou. Apresente-se à Marechala. Fui convocado e não sei pra quê. Não gosto da peça.
      > Pichu põe a cabeça pra fora da bagagem. O Cabo espera o relatório. Não vem.
      lairon: …Licença concedida, vigia. Altura nunca foi o problema.
      end
    elif quest conselho-das-cinzas > registro
      if lairon_recusou
        lairon: Rebaixado a recruta. Cheguei a tempo. Já disse isso hoje? Cheguei a tempo.
      else
        lairon: Cumpri a ordem. Tenho as duas coisas pra carregar agora, uma de cada lado. Pelo menos equilibra.
      end
    > Ele está com as patas no volante. Não está fazendo força.
    if not talked
      > Pichu espia da bagagem e bate continência. O Cabo espera o falatório, que não vem. Devolve a continência devagar.
    lairon: Onze horas. Marcaram pras onze, acredita? O livro diz que embaixo não há ninguém. Artigo 5º: o livro não erra.
    * [viu_as_galerias] Eu desci. São sessenta e três. Tem criança.
      goto recusa
    * [sabe_das_galerias, lairon_contou or lairon_entregou] Dizem que dorme gente lá. O senhor já parou por uma carroça.
      lairon: Parei. E passei doze anos achando que o erro foi ter parado.
      goto recusa
    * Ordem é ordem, Cabo.
      lairon: É. Obrigado. Era o que eu tinha medo de ouvir.
      > O volante gira. Os canos engolem em seco. Então, pelas grades do chão, sobe um choro de criança.
      lairon: Não. Não, não, não. Emperrou! Não volta!
      rep forja +5
      goto corrida
    * Espere. Eu vou olhar.
      lairon: Alçapão, ao sul do canal. Posso levar muito tempo conferindo este parafuso.
      end
    == recusa
    lairon: Não existe Regulamento, {hero}. Eu inventei. Precisava que alguém tivesse mandado.
    lairon: Artigo único: primeiro avisa.
    > Ele larga o volante e corre. Você nunca viu ferro correr assim. A Marechala vem em pessoa, olha o relógio e fecha ela mesma.
    > Perdeu nisso quatro minutos. Lá embaixo, uma voz de quartel acorda todo mundo.
    set lairon_recusou
    rep forja -4
    rep mata +3
    == corrida
    esmeril: A pressão não baixa! Tem alguma coisa sentada no respiro das galerias! Vai o morro inteiro!
    train 58
    quest conselho-das-cinzas respiro

  borralho: |
    if quest depois-do-seis = caneca
      borralho: Viu o menino, então. É dela. Quando ele começou a esquecer, bastava uma caneca a mais por dia. Ela tinha a chave.
      borralho: Disse que, se abrisse pra um, eram quatrocentos filhos. E dá a dela ao primeiro da fila, pra não ter tentação.
      borralho: Eu tenho uma sem número. Se derem falta, a Forja cobra de quem levou.
      * Pode cobrar de mim.
        give caneca-sem-numero
        rep forja -3
        quest depois-do-seis beber
      * Ela tinha razão. São quatrocentos.
        borralho: Tinha, filhote. Nunca vi ninguém tão acabada de ter razão.
      end
    borralho: Banho é de vapor reaproveitado, não fala nada. Mas amolece até sargento. Entra?
    * Entrar no banho.
      heal
      > Sai de você uma água cinza com oito estradas dentro.
    * Fica pra depois.

  rebite: |
    if quest depois-do-seis = beber
      > Ele bebe fazendo barulho. Olha as seis pedrinhas. Procura em volta, acha outra, e empurra com o focinho até o fim da fila.
      rebite: Sete. Mãe, é sete.
      > Ele olha pra entrada do beco, esperando. Quando torna a olhar as pedras, já são só pedras.
      take caneca-sem-numero
      quest depois-do-seis contar
    elif quest depois-do-seis >= contar
      > Sete pedrinhas. Ele dorme com o queixo em cima da última.
    else
      > Um Aron Mudo, muito bem areado, enfileira pedrinhas. Seis. Desmancha e começa de novo.
      > Ao lado, o chão de pedra afundou no formato de alguém enorme que se senta ali toda noite.
      quest depois-do-seis caneca

  tempera: |
    if quest voz-do-pichu = proteger
      tempera: Isso aí é gelo? Aqui? Tá suando mais que aprendiz. Não desce às galerias com ele assim, que vira chá.
      tempera: Cortiça eu só tenho a da tampa da minha moringa. Sem ela, evapora um terço da minha ração. O que é que ele diz aí?
      * Não sei. É de um amigo, pra ele mesmo.
        tempera: Ô, inferno. Podia ser um segredo de Estado, que eu negava.
      * [money >= 2000] Eu pago a ração que evaporar. (₽2000)
        money -2000
        tempera: Com dinheiro não se bebe. Mas o Esmeril vende a dele, então serve.
        rep forja +3
      > Ela trabalha com a chama no mínimo, prendendo o bafo.
      give estojo-de-cortica
      quest voz-do-pichu guardar
    elif has estojo-de-cortica
      tempera: Tô falando menos, por causa da tampa. Meu marido mandou te agradecer.
    else
      tempera: Já fiz espada. Agora faço dedal, conta-gotas e cadeado de moringa. Dá pra contar a história do mundo pelas encomendas.

  galerias-bafo: |
    if not has estojo-de-cortica
      > O ar daqui pra baixo é de panela. O recado do Pichu já está escorrendo.
      * Voltar e arranjar um estojo nas Forjas.
        cancel
      * Seguir assim mesmo.
        > Dura dez passos. O chiado dos canos cobre tudo, menos o fim: "…câmbio."
        take recado-do-pichu
        quest voz-do-pichu failed

  peba: |
    if quest conselho-das-cinzas < respiro
      peba: Se é do censo, não tem ninguém. Se não é, seja de casa. Sessenta e três, contando os Mudos e os meninos de gente.
      peba: Lá fora a cinza esfria de noite. Aqui o cano é morno e pinga. Se a Forja souber, despeja; então a gente não existe, por educação.
      set viu_as_galerias
    elif quest conselho-das-cinzas = respiro
      if lairon_recusou
        peba: Um cabo passou gritando e levou todo mundo no lombo. Fiquei pra te mostrar: o respiro é lá no fundo. Toma fôlego.
      else
        peba: Veio sem aviso! Tem nove queimados, e a saída é um de cada vez! O respiro, lá no fundo! Toma fôlego e vai!
      heal
    elif lairon_recusou
      peba: Sessenta e três desceram, sessenta e três subiram. Agora a gente consta. Já veio até imposto.
    else
      peba: Sessenta e um. Dois Mudos velhos não entenderam o grito. Não sei o nome pra pôr na pedra.

  pitoco: |
    if quest conselho-das-cinzas < respiro
      pitoco: Eu durmo no meio de dois bichos Mudos. Eles não falam, eu também não gosto. A grandona do fundo senta no buraco pra esquentar a gente.
      set viu_as_galerias
    elif lairon_recusou
      pitoco: Andei de cabo! Ele corre fazendo barulho de panela. Voltei só pra ver se a grandona tá bem.
    else
      pitoco: Meu braço tá ardendo. O moço de ferro disse que a culpa é dele. Fica repetindo. Manda ele parar?

  galerias-foguista: |
    if quest conselho-das-cinzas < respiro
      > Uma {alpha} cochila em cima do respiro, tapando o vento frio. Ninguém pediu. É Muda, e é o jeito que achou de cuidar.
      cancel
    > O vapor uiva debaixo dela. Quanto mais os outros gritam, mais firme a Foguista senta: acha que está segurando o perigo lá fora.
    peba: Na força ela não sai! Quebra a Guarda, que na Ruína ela bambeia! E alguém cuida dos vivos, que esses dois aí queimam!
    * Tirá-la dali.
    * Recuar.
      cancel
    heal
    fight alpha, magcargo -1, torkoal -1
    > Ela rola de lado. O respiro solta um berro branco que se vê do Porto do Cochicho. Depois, só pingos.
    > A Marechala desceu a escada. Conta os ninhos, um por um. Conta de novo.
    bigorna: Sessenta e três.
    if lairon_recusou
      bigorna: Cabo, rebaixado por desobediência. E condecorado. Nessa ordem.
    else
      bigorna: Sessenta e um. Eu conferi. Ele também deve ter conferido.
    money +4000
    quest conselho-das-cinzas sessao
