objects:
  cemiterio:
    portao: {exit: capital.norte, at: "14,23-15,23"}
    simao: {character: coveiro-simao, at: "16,18"}
    eulalia: {character: dona-eulalia, at: "21,16"}
    lamparina: {character: lamparina, at: "15,7"}
    regador:
      character: regente
      label: Homem do regador
      at: "10,11"
      talk: anjinhos-regente
      when: not ordem_decidida, not ponte_5
    firmina: {character: firmina, at: "8,11", talk: anjinhos-regente, when: quest audiencia = ouvir}
    ossario:
      look: trapdoor
      at: "25,5"
      variants:
        - {when: quest livro >= cisterna, door: cisterna.ossario}
        - door:
          talk: "> Um alçapão com cadeado. Sobe por ele um cheiro que ninguém nesta cidade conhece: umidade."
    lapide:
      decoration: grave
      label: Lápide
      at: "7,16"
      talk: |
        > "Nº 1. Rosinha, três anos. Pediu água com por favor."
    carpideiras: {enemy: "misdreavus, shuppet -1, duskull -1", at: "4,10"}
    oferendas: {chest: "revive, fullheal 2", at: "4,3"}
    brinquedo: {chest: "rarecandy", at: "18,4", hidden: true}

conversations:
  coveiro-simao: |
    if quest livro = coveiro
      coveiro-simao: Defunto nunca me respondeu, então bicho falando é lucro.
      coveiro-simao: Duzentas e doze, eu abri. No fim eram dezenove por dia, e o chão parecia ferro.
      coveiro-simao: No sábado eu tinha aberto dezenove adiantado. Sobraram. Plantei aquela árvore numa.
      coveiro-simao: O Arquivo? O ossário dá na cisterna, e a cisterna dá em tudo. Tá destrancado. Mas tem um fiscal lá embaixo que não aceita conversa.
      quest livro cisterna
      train 26
    elif quest audiencia = onde
      coveiro-simao: O do regador? Não sei quem é. Faço muita questão de não saber. Traz a ração dele inteira, cinco canecas, e reparte pelas covas.
      coveiro-simao: Lá dentro ele tem guarda, secretário e resposta pronta. Aqui só tem o regador. Se alguém quisesse ser ouvido, era aqui.
      quest audiencia levar
    elif ordem_decidida, not ponte_5
      coveiro-simao: O do regador não veio mais. As flores tão sentindo. Eu trago meia caneca, mas não tenho a mão dele.
    else
      coveiro-simao: Pisa no meio do caminho. Elas são mais curtas do que a gente espera, e o pé erra.

  dona-eulalia: |
    if ordem_gritada
      dona-eulalia: Agora eu sei que ele podia ter assinado na quinta. Eu não sabia que podia. Eu vivia bem, não sabendo que podia.
    elif ordem_queimada
      dona-eulalia: Foi a seca, né? Não foi ninguém. É bom não ter sido ninguém. Hoje eu vou até em casa.
    elif quest livro >= escolher
      dona-eulalia: Dizem que acharam um papel. Que ele teve pressa. Pressa!
      dona-eulalia: Se é pra afogar uma vila, afogasse um dia antes. Deus me perdoe. Eu penso isso todo dia, e ainda tenho que passar pela gente de lá na feira.
    else
      dona-eulalia: O meu foi o último. Sexta-feira, na boca da noite. A água chegou de manhã.
      dona-eulalia: Eu enchi o copo dele assim mesmo. Tava na mão.

  lamparina: |
    if ordem_queimada
      lamparina: Tinha gosto de sal. Ainda estou digerindo a assinatura.
    elif ordem_decidida
      lamparina: Fale baixo. Com o que você fez lá fora, eles levaram horas pra pegar no sono.
    elif has ordem-de-sexta
      lamparina: Esse papel vai pôr mãe contra mãe. As daqui, porque ele demorou. As do lago, porque ele correu.
      lamparina: Eu queimo sem fumaça. Fica sendo uma enchente e uma seca, e ninguém precisa odiar ninguém. Nem perdoar, é verdade.
      * Queime. (Destruir a ordem)
        take ordem-de-sexta
        > A chama é azul e educada. "Avise-se a vila" é a última parte a ir.
        > No Paço, uma janela que ficava acesa a noite inteira se apaga. Em Riba-Sinos, ninguém jamais vai saber a quem perguntar.
        set ordem_queimada
        set ordem_decidida
        add rumo_breu
        rep breu +6
        rep mata -3
        rep forja -2
        > A Gota pesa. Ninguém diria que uma folha de papel tinha tanto.
        quest livro partir
      * Ainda não.
    else
      lamparina: Psiu. Eles têm medo de escuro, então eu fico. Duzentos e doze, e todos pedem água antes de dormir. Descanse também.
      heal

  anjinhos-regente: |
    if not quest audiencia = ouvir
      > Um velho de chinelos pinga água numa cova, contando as gotas. Esqueceu de tirar a coroa.
      regente: Não sou ninguém. Se é petição, há uma senha. Com licença, ainda faltam cento e quarenta.
      if quest audiencia = onde
        pichu: É ele! É o pigarro! Se a Dona Firmina não entra no Paço, a gente traz ela aqui!
        quest audiencia levar
      end
    > Você põe a Gota entre os dois. O regador para no ar.
    firmina: Boa noite. Eu sou… de Sinos.
    regente: Eu sabia que um dia vinha alguém. Eram dezenove por dia, senhora. Mandei aviso. Havia uma hora de folga, eu conferi duas…
    * Deixa ela terminar.
    * (Esperar.)
      regente: …duas vezes, e qualquer um no meu lugar… Perdão. A senhora não tinha acabado.
    firmina: A gente votou, sabe? Se dava o vale. Gente e bicho, na praça. Contaram pra nós… dos meninos daqui.
    firmina: Deu sim. Todo mundo. Por isso as bandeirinhas.
    regente: Ninguém me disse que votaram. Eu teria tomado de qualquer jeito.
    firmina: Eu sei. Mas a gente deu. Aí eu fiquei com essa dúvida… e vim perguntar.
    firmina: Chegou? A água. Chegou… nos meninos?
    > O regente abre a boca. Tem doze anos de respostas prontas, e nenhuma é pra essa pergunta.
    regente: Chegou. Às seis e dez. Eles… fizeram guerra de água, na praça. Desperdiçaram muito.
    firmina: Ah, que bom. Que bom. …Eu não perdoo o senhor, viu? Mas que bom.
    > Ele senta no chão. Ela fica. O regador vai vazando numa cova só.
    set ponte_5
    add pontes
    xp 1500
    quest audiencia done
