objects:
  fazenda-boa-hora:
    oeste: {exit: pastos-do-quebranto.leste, at: "0,13-0,14"}
    porteira: {trigger: porteira-da-boa-hora, at: "4,13-4,14"}
    casa: {door: casa-da-boa-hora.porta, at: "16,6"}
    norte:
      exit: barreiro.sul
      at: "33,0-34,0"
      variants:
        - {when: quest ultima-bezerra >= barreiro}
        - {exit: , look: crate, talk: "> Uma cancela com três cadeados, escorada com caixotes. Por baixo dela, só passa bezerra."}
    celeiro: {door: , at: "26,7", talk: celeiro-da-boa-hora}
    tiburcio: {character: tiburcio, at: "25,16", talk: tiburcio-no-curral, when: chapter <= 8}
    derradeira: {character: derradeira, at: "27,18"}
    velorio:
      decoration: campfire
      at: "28,15"
      label: Fogo do curral
      talk: vigilia-do-rebanho
    velas-do-cocho: {decoration: candles, at: "24,19", when: ponte_6}
    velas-da-cerca: {decoration: candles, at: "30,19", when: ponte_6}
    velas-do-feno: {decoration: candles, at: "26,13", when: ponte_6}
    paciencia: {character: paciencia, at: "30,9"}
    das-dores: {character: das-dores, at: "24,23"}
    judas: {character: judas, at: "10,20", when: not judas_veio}
    fuligem: {character: fuligem, at: "9,11", talk: fuligem-na-fazenda}
    zabele: {character: zabele, at: "19,9", talk: zabele-na-fazenda, when: "passo_tributo, chapter <= 7"}
    nicanor: {character: nicanor, at: "19,9", talk: nicanor-na-fazenda, when: "passo_assombrado, chapter <= 7"}
    botija: {chest: "money 1200", at: "34,23", hidden: true}
    atras-da-casa: {chest: "sitrusberry 2, ether", at: "20,3"}
conversations:
  porteira-da-boa-hora: |
    if passo_expulsos
      > Na porteira há um arame novo e três cães magros. São os do Passo, e conhecem o seu cheiro.
      tiburcio: Desci aquela serra no escuro, com criança no colo. Aqui você entra, porque eu preciso. Mas não de graça.
      * [money >= 800] Pago as barracas que Cipó rasgou.
        money -800
        tiburcio: Paga a lona. O resto fica devendo.
      * Então solte os cães.
        fight houndoom, mightyena -1, mightyena -1
        tiburcio: Pronto. Eles precisavam disso mais que eu.
    elif passo_assombrado
      > É meio da tarde e todos os lampiões da fazenda estão acesos. Quem veio do Passo não apaga mais.
    else
      > No mourão está pendurado um cesto do Passo, ainda com fruta. Foi com ele que aguentaram a viagem.
  tiburcio-no-curral: |
    if quest ultima-bezerra = estrada
      goto chegada
    elif quest ultima-bezerra = curral
      goto despedida
    elif quest ultima-bezerra = done
      if represa_aberta
        tiburcio: O lago sumiu dali do meio dos morros. Agora os ossos tão olhando pra um rio. Acho que preferem.
      elif pasto_bravio
        tiburcio: Fiquei de tomar conta do que não tem mais dono. É o serviço mais leve que eu já tive, e não durmo.
      else
        tiburcio: Se topar com a minha filha, diz que o pasto tá… Diz que tem pasto.
      end
    elif quest vigilia = cobrar
      goto nomes
    elif ponte_6
      tiburcio: Tô rouco e com a cara inchada. Se perguntarem, foi a fumaça. Vai ver aquela Fonte, que a água continua lá.
      end
    elif quest vigilia >= velas
      tiburcio: Vela, o corvo tem. Eu vou ensaiando a goela. Acende ali no fogo, quando trouxer.
      end
    tiburcio: Não comeu. Botei na boca, caiu.
    == conversa
    * [quest vigilia = new] Como se chamavam as outras?
      tiburcio: Gado não tem nome, tem número. Nome era coisa da menina. Pode ir lá no pasto olhar, se duvida. Não vá.
      quest vigilia nomes
      if leu_mimosa, leu_fumaca, leu_sem_vergonha
        quest vigilia cobrar
    * [recado_do_sal] Iara mandou dizer que não foi o sal barato.
      tiburcio: Três tostões, eu economizei. Faz doze anos que eu como sem sal.
      tiburcio: Ela tá na cerca, né? Deixa. Eu levei cinco anos pra passar dali.
      clear recado_do_sal
      goto conversa
    * Alguém já conversou com ela?
      tiburcio: Com vaca a gente fala "ô" e "eia". Meu avô dizia que, se puxar assunto, depois não vende.
      you: Ela é Pokémon como eu. A água dá a fala, mas alguém tem que falar primeiro.
      tiburcio: Trinta gerações de "eia". Não era pra dar muito assunto, não.
      goto conversa
    * Eu volto.
    end
    == chegada
    if ponte_2
      tiburcio: Eu disse que vinha só ficar um pouco. Cheguei, tinha uma vaca viva, escondida na grota. Pariu e morreu. Aí fiquei mais.
    else
      tiburcio: Vim buscar uma sela. Achei uma vaca viva, escondida na grota esse tempo todo. Pariu e morreu. A sela, não achei.
    tiburcio: Essa é a Derradeira. Tava que era um cabrito. Aí passou por baixo da cancela e voltou com o focinho branco de sal.
    if sino_tocado
      tiburcio: Foi na noite em que um sino bateu doze, lá pros lados do lago. Ela andou pro barreiro como quem é chamada.
    > A bezerra está deitada, com o pescoço esticado para o sul. Você chega a Gota perto dela.
    > Água fria pelos joelhos. Uma escada. Alguém gritando um nome de dentro de uma casa. E nenhuma palavra onde pôr isso.
    you: Ela não está doente. Ela está em Sinos.
    tiburcio: Ela tem três meses. Nunca viu água maior que um balde.
    tiburcio: As outras duraram uma noite. Essa lambeu pouco, deve durar a semana. A chave do barreiro tá com a patroa.
    train 31
    quest ultima-bezerra chave
    goto conversa
    == nomes
    you: Mimosa. Fumaça. Sem-Vergonha.
    > Tibúrcio tira do bolso um prego gasto até a metade, olha, e guarda de novo.
    tiburcio: Dezesseis, dezessete por ano. Acabei mês passado. Pensei que ia sentir alguma coisa.
    * Escreveu. Mas nunca disse.
      tiburcio: Dizer pra quem? Velório é pra gente.
      you: Ela está velando sozinha faz dias, e nem sabe quem.
      tiburcio: …Ia precisar de muita vela.
      quest vigilia velas
    * O senhor já fez o bastante.
      tiburcio: É o que eu digo toda noite.
    end
    == despedida
    if pasto_cercado
      > Há uma fila no curral. Salobra pinga um dedal para cada bicho, e cada um tem dez minutos de ouvido do vizinho.
      if not ponte_6
        > Derradeira se firma nas patas da frente. Nas de trás, Salobra calcula, lá para a seca que vem.
      tiburcio: Tristeza com hora marcada. Dá pra trabalhar. Só acho esquisito o sininho que avisa que acabou.
    elif pasto_bravio
      > O capim já levanta as tábuas do curral. Os Mudos vieram todos, e choram em roda, com a cabeça no lombo uns dos outros.
      if ponte_6
        derradeira: Eu conto. Eu sei contar. Vem.
      else
        > A bezerra é erguida pela roda, quase à força. Vai viver. Não olha mais para Tibúrcio.
      tiburcio: A patroa tá carregando a carroça. Poço, roça, tudo salgou. Quarenta anos de fazenda. Mas olha como tá verde, a desgraça.
    else
      > Derradeira está de pé, comendo. Come o feno, e come a flor que Tibúrcio tinha posto no couro da mãe dela.
      if ponte_6
        derradeira: Mimosa. Fumaça. É bonito. É o quê?
      tiburcio: Sarou. Eu também tô ótimo. Fui ver os ossos e era só osso. Tem hora que eu apalpo o peito, como quem esqueceu o chapéu.
    tiburcio: Aquela água veio de algum lugar. Pega a porteira do sul e segue o cano. No fim tem um engenho, e dizem que não para nunca.
    money +1200
    give hyperpotion 2
    heal
    train 36
    quest ultima-bezerra done
    finish gado-deitou
  vigilia-do-rebanho: |
    if ponte_6
      > Cera derretida em toda a volta do curral. Ninguém teve coragem de raspar.
      end
    elif not quest vigilia = velar
      > Um fogo pequeno, de quem passa a noite acordado e não quer que reparem.
      end
    viuva: Com licença. Se fizer isso, vão sentir tudo de novo, e você junto, que é quem segura a Gota. O Breu vai tomar como desfeita.
    * Acender as velas.
    * Ainda não.
      end
    > Anoitece. Duzentas chamas em cima da cerca. Tibúrcio tira o chapéu e solta um aboio que começa no chão.
    tiburcio: Êêê, Mimosa. Essa coiceava, mas escolhia onde. Êêê, Fumaça. Um boi daquele tamanho, correndo de borboleta.
    > A bezerra mexe uma orelha. Lá pela sexagésima vela, a voz dele quebra.
    tiburcio: Eu ouvi elas berrando, da estrada. E achei bom a mula ter mancado. Eu não queria chegar.
    * Ficar em silêncio, perto.
      > Ninguém diz nada. Uma vela estala. Ele assoa o nariz e acha o fio.
    * Qual era a próxima?
      tiburcio: Rabicó. Era a Rabicó.
    > Na última, ele para e faz o que nenhum vaqueiro daquele sertão tinha feito. Agacha e pergunta.
    tiburcio: E você, minha filha? O que foi que você viu?
    > Demora. É uma garganta que ninguém usa há trinta gerações.
    derradeira: Fri… o.
    tiburcio: Frio. Sei. Que mais?
    > Ela conta até clarear, com as nove palavras que vai achando. Passa tudo por você. De manhã, ela levanta para fazer xixi.
    take velas-de-sebo
    set ponte_6
    add pontes
    rep breu -4
    don aboio
    xp 1800
    quest vigilia done
  derradeira: |
    if pasto_adormecido
      > Ela mastiga. Olha para o sul, para o norte e para você com a mesma boa vontade.
    elif ponte_6
      derradeira: Frio. Escada. Sino. …Capim. Capim é meu. O resto eu tô só segurando.
    elif pasto_bravio
      > Ela tem carrapicho no rabo e um Mudo de cada lado. Quando você chega perto, baixa a cabeça para marrar.
    elif pasto_cercado
      > Ela espera o dedal como quem espera injeção. Hoje ficou de pé quase uma hora.
    else
      > Ela respira curto, com o queixo erguido, como quem mantém o nariz fora d'água.
  paciencia: |
    if quest mula-mancou = done
      if mula_contou
        paciencia: Ele me chamou de uma coisa que eu não repito. Depois me deu a rapadura dele. Tô andando reto, estranhei até o caminho.
      else
        paciencia: Esquerda. Amarrei um capim nela, pra não errar mais.
    elif quest mula-mancou = perguntar
      you: Você não mancou naquela noite.
      paciencia: Eu tinha bebido no riacho, na volta, e a água já vinha esquisita. Do alto eu vi o pasto, e senti o que era.
      paciencia: Ele ia chegar a tempo de ver uma por uma. Com a espingarda no arção. Eu conheço o meu homem. Manquei.
      paciencia: E ele se culpa pelo atraso faz doze anos. Eu salvei ou eu estraguei?
      * Conte a ele. Eu fico perto, com a Gota.
        > É uma conversa curta. Tibúrcio ouve olhando para o arção da sela, onde não pendura mais nada.
        tiburcio: Tinha dois cartuchos. Eu nunca soube pra que era o segundo.
        set mula_contou
      * Salvou. Só escolha uma perna.
        paciencia: É justo. Mentira velha merece capricho.
        rep breu +2
      paciencia: Aprende comigo, que eu não vou durar: caminho bom é o que desvia.
      don passo-de-mula
      xp 1000
      quest mula-mancou done
    else
      if talked
        > A mula vem até a cerca, mancando da pata direita.
      else
        > A mula vem até a cerca, mancando da pata esquerda.
      paciencia: É de uma pedra que eu pisei, faz doze anos. Não sara. Não precisa olhar.
      * [talked, quest mula-mancou = new] Não era a outra perna?
        paciencia: É uma dor que anda. Vai cuidar da sua vida. E não vá fuçar no barro lá do alto do pasto, que não tem nada.
        quest mula-mancou rastro
      * Estimo as melhoras.
  das-dores: |
    if pasto_bravio
      das-dores: A madrinha vai pra cidade e eu vou junto. Logo agora, que tem gado. Você podia ter me perguntado.
    elif pasto_adormecido
      das-dores: Larguei os cupinzeiros. Não sei por que eu achava graça. É só terra.
    elif ponte_6
      das-dores: Eu segurei a vela cento e doze! Era a Pipoca. Agora eu tenho saudade de uma vaca que morreu antes de eu nascer. É ótimo.
    elif pasto_cercado
      das-dores: Me deram o emprego de tocar o sininho. Às vezes eu atraso, se o bicho tá no meio de uma parte importante.
    elif talked
      das-dores: Gente grande aqui tem três jeitos: a madrinha ri, o padrinho deita e Seu Tibúrcio conserta cerca. Eu ainda não escolhi.
    else
      das-dores: Êêê, boi! Cuidado, que o Malhado chifra. É cupinzeiro, eu sei. Mas quando voltar a ter gado, alguém vai ter que saber o serviço.
  judas: |
    > O espantalho acompanha você com os olhos.
    judas: Não espalha. Parei aqui pra tirar um cochilo, me botaram chapéu. Faz seis anos. Nunca tinham precisado de mim.
    * Não tem mais nada nessa roça pra espantar.
      judas: Eu sei. Fui bom demais. …Na estrada tem de quem dar susto?
      * Tem de sobra. Vem.
        judas: Deixa eu só abaixar os braços. Ai. Ai. Vai indo, que isso demora.
        set judas_veio
        recruit judas
      * Tem, mas eles revidam.
        judas: Então fico. Tenho estabilidade.
    * Seu segredo está seguro.
  celeiro-da-boa-hora: |
    if celeiro_aberto
      > Sobrou o cheiro de feno e um inventário em três vias.
    elif rep forja >= 10 or sino_fundido
      > A Forja alugou o celeiro. O sentinela reconhece você e empurra um caixote: "Sobra de inventário. Não agradeça, que dá papel."
      give hyperpotion 2
      give revive
      set celeiro_aberto
    else
      > "Alugado à Forja. Remédios só para quem tem crédito na casa."
  zabele-na-fazenda: |
    if zabele_serviu
      zabele: Repetir pode, mas aí lava o prato.
    else
      zabele: Vim atrás do Tibúrcio, que sozinho ele janta cigarro. Toma, é doce da fruta do cesto. Volta pra vocês com açúcar.
      give sitrusberry 3
      set zabele_serviu
    heal
  nicanor-na-fazenda: |
    if pasto_adormecido
      nicanor: Dormi! O sonho veio, com arame e tudo, e eu fiquei só olhando. Minha mãe também veio. Fiquei só olhando.
    else
      nicanor: Dizem que a dona do sonho tá lá no barreiro, e que tira o que botou. Eu sei que é feio pedir. Mas eu tenho dezessete anos e tô tão cansado.
  fuligem-na-fazenda: |
    if pasto_adormecido
      fuligem: Praça morta. Ninguém quer vender lembrança, porque nenhuma incomoda. A patroa é ótima pessoa e péssima pro comércio.
    elif talked
      fuligem: Pode chegar. A sombra é cortesia.
    else
      fuligem: Sertão é bom pra estoque: nada mofa. Tem lembrança de doze anos aqui que parece de ontem.
    * Ver a mercadoria.
      shop
    * [quest vigilia = velas] Preciso de duzentas velas.
      fuligem: Novecentos. Ou fiado, e aí o Breu fica sabendo que eu financiei a concorrência, e a culpa é sua.
      * [money >= 900] À vista.
        money -900
      * Fiado.
        rep breu -4
      * Vou pensar.
        end
      give velas-de-sebo
      quest vigilia velar
    * [quest paralelepipedo = achar] Você catou uma palavra do Pichu.
      fuligem: Sete sílabas, sem uso. Devolvo de graça. Só que ele encolheu por dentro: pra esta entrar, outra tem que sair.
      fuligem: Tem uma que ele usa o dia inteiro, baixinho, e detesta. "Medo." Ou você cede a vaga de uma sua.
      * Tira o "medo" dele.
        fuligem: Tiro a palavra. A coisa não é comigo.
        set pichu_sem_medo
        rep breu +2
      * Fica com o meu "adeus".
        > Uma bicada. Você abre a boca para conferir, e o que sai é "até logo".
        set pichu_ganhou_palavra
      * Guarde com você, até a água voltar.
        fuligem: Penhor sem prazo, pra quem não tem renda. É assim que eu vou à falência. Fechado.
        set palavra_penhorada
      quest paralelepipedo contar
    * Até logo.
