conversations:
  bento: |
    if ponte_3
      bento: Hoje eu perguntei de novo e ele quis de novo. Eu nem tava nervoso. Vomitei por outro motivo.
    elif tampinha_lacado
      bento: Ele come tudo e obedece tudo. É ótimo. …Pergunta pra ele se tá apertado? Não. Não pergunta.
    elif quest arenas = done
      bento: Eu nem queria parceiro. Vou pra capital, ser pajem. Já me chamaram. Vão chamar.
    elif quest parceiro = pedir
      bento: Pedir? E se ele disser não? Não que eu ligue. Já me disseram não umas mil vezes, eu sou o recordista.
      bento: E bicho sem laço paga taxa de risco. Quinhentos. Eu tenho um botão.
      * [money >= 500] Eu pago a taxa. Você larga o arame e pede.
        > Bento atravessa o pasto de mãos abertas. Você fica perto o bastante pra Gota, e longe o bastante pro resto.
        bento: Eu sou o maior treinador da… Eu não janto desde terça. Eu tenho medo de tudo. Você quer vir comigo? Pode não querer.
        tampinha: Hoje eu quero. Amanhã você pergunta de novo.
        bento: Todo dia?!
        tampinha: Todo dia.
        money -500
        set ponte_3
        add pontes
        don palavra-dada
        xp 600
        quest parceiro done
      * Ele passa todo dia pelo cupinzeiro torto. Arma lá.
        > Funciona na primeira. Tampinha não se debate. Só procura você com os olhos, até achar.
        bento: Peguei! Eu vou jantar! Toma, achei isso no pasto, é seu.
        give muscleband
        set tampinha_lacado
        rep mata -4
        xp 400
        quest parceiro done
      * Vou ver o que arranjo.
    elif talked
      bento: Não tô preso. Tô testando o laço por dentro.
    else
      > Um menino está com o pé preso no próprio laço.
      bento: Pra trás! Eu já derrubei um Onix! Dois! …Você fala? Eu sabia. Eu sempre soube que falavam.
      bento: Na vila, quem tem parceiro luta, e quem luta ganha sopa. Vou pegar aquele Tyrogue dos cupinzeiros. Faz só um mês que eu tento.
      quest parceiro motivo
  tampinha: |
    if ponte_3
      tampinha: Amanhã eu vou dizer não, só pra ver se vale. Depois de amanhã eu volto.
    elif tampinha_lacado
      tampinha: Eu ia dizer sim.
    elif quest parceiro = motivo
      tampinha: O do laço? Eu desarmo o pé dele toda tarde, quando ele dorme de chorar. Deixo goiaba. Ele acha que cai do céu.
      tampinha: Eu sou doido pra lutar naquela arena. Treino pra isso. Mas amarrado eu não vou. Custava perguntar?
      quest parceiro pedir
    else
      tampinha: Novecentos e um. Novecentos e dois. Esse cupinzeiro ainda vai pedir arrego.
  iara-na-vila: |
    if quest arenas = descer
      if passo_expulsos
        iara: Meu povo tá dormindo no beco, ali atrás. Os seis meninos já se inscreveram na arena. Era só pra você saber onde foi parar.
      elif passo_assombrado
        iara: Meu povo chegou ontem. Ninguém deita. Ficam sentados, com a mão no pescoço. Eu, pelo menos, já tinha prática.
      else
        iara: Meu pai mandou recado: o cesto chegou e ninguém morreu. Vindo dele, é uma carta de amor.
      iara: Eu costuro os lutadores daqui. Repara: a Fonte da vila calou faz anos, e os bichos da arena ainda falam. Bebem de algum lugar.
      iara: Tem um alçapão atrás do círculo. Só campeão desce. Então ganha.
      train 16
      quest arenas inscrever
    elif quest arenas = done
      iara: Uma garça, um cano e um sino. Quem faz obra desse tamanho deixa papel. Vai pelo lago, a leste. Eu vou atrás do papel.
    else
      iara: Quer saber o pior? Aqui ninguém bate em bicho. Dormem abraçados. E trancam a porta.
    * Dá uma olhada nos meus machucados.
      heal
    * Vou indo.
  salome: |
    if arena_inundada
      salome: Sem arena não vem tropeiro, sem tropeiro não tem sopa. Tô dando a minha. Dura até quinta. Deita aí, que eu não nego cama nem a você.
    elif arena_esquecida
      salome: Tem um prédio redondo enorme no meio da vila. Você sabe pra que era? E por que eu tenho sessenta tigelas?
    elif arena_com_regras
      salome: Agora tem dia que o lutador não quer, e aí não tem luta. A sopa ficou mais rala e o povo dorme melhor. Vai entender.
    elif talked
      salome: Cama tem. Pulga também, mas é de casa.
    else
      salome: Bicho que fala paga igual a gente: fiado. Aqui era tudo leite e queijo, sabia? Deitou o gado, os pais caíram no mundo.
      salome: Ficou a criançada. Sessenta. Antes de falar mal do Comendador, conta as tigelas.
    * Quero uma cama.
      heal
    * Fica pra outra.
  fuligem-na-vila: |
    if nomes_achados >= 3, quest nomes-no-mato = active
      fuligem: Juvenal. Maria Pequena. Tião Sem-Pressa. Em bom estado, só um pouco de terra.
      > Ele lustra um por um e guarda debaixo do chapéu. Por um instante você vê o forro: são milhares.
      you: Quem compra isso?
      fuligem: Ninguém. É o pior negócio que eu já fiz. Mas vai que um dia o dono aparece.
      money +900
      give rarecandy
      rep breu +3
      quest nomes-no-mato done
    elif arena_esquecida
      fuligem: Sessenta infâncias de uma vez, e nem fui eu que comprei. O Breu às vezes trabalha sem recibo. Não aprovo.
    else
      fuligem: Cidade é ótimo. Acham que eu sou um urubu de chapéu, e deixam a banca por minha conta.
    * Ver a mercadoria.
      shop
    * [not don faro] Ainda troca lembrança por Faro?
      fuligem: O preço subiu. Agora é a voz de quem te punha pra dormir.
      * Leva.
        set vendeu_a_voz
        don faro
      * Essa não.
    * Até mais.
  nina: |
    if quest porta-aberta = esperar, quest arenas >= porao
      > A gaiola está vazia. Cotinha está em cima da cabeça de Nina.
      cotinha: Fui até a serra. É enorme. Não vou morar aqui, e não luto mais. Mas volto terça.
      nina: Eu perdi a sopa. Vou lavar tigela pra Salomé. …Ela voltou, você viu? Ninguém mandou.
      give sitrusberry 2
      rep mata +3
      xp 500
      quest porta-aberta done
    elif quest porta-aberta = esperar
      nina: Não fala comigo. Se eu parar de olhar pro céu, ela pode passar e eu não ver.
    elif quest porta-aberta = responder
      nina: E aí? Gosta?
      * Ela só vai saber com a porta aberta.
        nina: Mas se abrir ela vai embora. E eu não luto, e não janto. …Isso não é resposta, é maldade.
        > Ela fica um tempo com o dedo no trinco. Cotinha sai sem olhar pra trás.
        set cotinha_solta
        quest porta-aberta esperar
      * Gosta, sim. Muito.
        nina: Eu sabia! Vou comprar um cadeado mais bonito pra ela.
        > Dentro da gaiola, Cotinha vira pro outro lado.
        rep mata -2
        quest porta-aberta failed
    elif arena_esquecida
      nina: Achei pena azul no meu travesseiro. Deu uma vontade de chorar, que bobagem.
    elif quest porta-aberta = done
      nina: Que dia é hoje? …E agora?
    elif arena_inundada
      nina: A gaiola saiu boiando, aberta. Eu corri atrás com a sopa dela. Não derramei nada, e ela nem olhou.
    elif quest porta-aberta = failed or quest arenas = done
      nina: Ela parou de cantar. Deve ser o tempo.
    else
      nina: É você que entende os dois lados? Pergunta pra Cotinha se ela gosta de mim. Eu dou metade da minha sopa. Pergunta.
      quest porta-aberta perguntar
  cotinha: |
    if quest porta-aberta = perguntar
      cotinha: Se eu gosto? Ela me esquenta no sovaco quando faz frio. Chora mais do que eu quando eu apanho.
      cotinha: Eu queria tanto saber. Mas toda vez que eu começo a pensar nisso, vejo o trinco, e penso no trinco.
      quest porta-aberta responder
    elif quest porta-aberta = failed
      cotinha: Você perguntou pra quê?
    else
      cotinha: São vinte e duas grades. De manhã a sombra faz parecer quarenta e quatro.
  juca: |
    if quest juiz-ladrao = contar
      juca: E então? Rouba ou não rouba?
      * Rouba. Confere quem ganha com quem não jantou.
        > Juca vira as folhas pra trás, depois pra frente. Tira os óculos.
        juca: Eu ganhei no dia em que desmaiei na fila. Achei que tinha sido estratégia.
        juca: Ele errou a Nina duas vezes este mês. Tá ficando velho. Vai precisar de alguém que saiba somar.
        set juca_ajuda
        rep breu +2
      * Rouba. Você merecia ter ganhado onze lutas. Denuncie.
        > Ao meio-dia, Seu Belmiro já entregou o apito. Juca vence à tarde, e repete a sopa. Quatro meninos olham.
        set belmiro_exposto
        rep forja +3
        money +400
      don olho-de-juiz
      xp 500
      quest juiz-ladrao done
    elif juca_ajuda
      juca: Hoje eu perco às três e quinze. Tô treinando a cara de surpresa.
    elif belmiro_exposto
      juca: Sete vitórias seguidas. Os números estão certos. Eu já conferi muitas vezes.
    elif quest arenas = done
      juca: Quatrocentas lutas anotadas, e mudaram tudo. Vou usar o verso.
    else
      juca: Anotei quatrocentas lutas. Ninguém ganha três seguidas, ninguém perde três seguidas. Isso não existe na natureza.
      juca: O juiz rouba. Ele tem uma caderneta na mesa da arena. Em bicho ninguém repara.
      quest juiz-ladrao provar
  mutuca: |
    if arena_inundada
      mutuca: Trinta e uma gaiolas boiando! Zzz! Nove voltaram pros donos, de teimosos. Isso eu não ponho no relatório.
    elif quest arenas = done
      mutuca: Vou contar tudo pra Cipó. Tudinho. Com a sua voz e tudo.
    elif mutuca_ajudou
      mutuca: Zzz. A gente não se conhece.
    elif rep mata >= 4
      mutuca: Psiu. Cipó diz que você é dos nossos. A campeã é elétrica e abre a Guarda pra golpe de terra. Toma, e não me viu.
      give revive
      give superpotion 2
      set mutuca_ajudou
    else
      mutuca: Eu? Sou uma mosca comum. Se fosse olheira da Mata, tinha um presente pra quem ela estima. Não é o seu caso.
