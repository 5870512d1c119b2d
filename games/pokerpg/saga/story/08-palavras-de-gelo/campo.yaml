objects:
  campo-das-vozes:
    sul: {exit: porto-do-frio.norte, at: "21,31-22,31"}
    navio: {door: bom-regresso.porta, at: "36,18"}
    gruta: {door: geleira.saida, at: "31,4"}
    farol: {door: "", at: "7,6", talk: "> Lá dentro, doze anos de lenha seca e uma escada que Paina nunca precisou usar."}
    paina: {character: paina, at: "9,6"}
    beirada: {decoration: campfire, label: Beirada do farol, at: "6,8", talk: campo-beirada}
    madrinha: {character: madrinha, at: "6,20", when: "not quest carta-do-naufrago >= confessar or ponte_8"}
    garrafas: {decoration: pot, label: Garrafas, at: "8,22", talk: campo-garrafas}
    gazua: {character: gazua, at: "27,14"}
    agulha-torta: {decoration: ice_spike, label: Agulha torta, at: "20,16", talk: campo-agulha-torta, when: not quest ultima-palavra >= contar}
    voz-de-menino:
      decoration: crystal
      label: Voz miúda
      at: "19,26"
      once: true
      talk: |
        > O seu bafo basta. "Mãe, olha! Mãe! Olha! Mãe, olha! …Ah, você não olhou."
    voz-de-feira:
      decoration: crystal
      label: Voz antiga
      at: "24,16"
      once: true
      talk: |
        > Duas vozes de séculos atrás, uma de gente e uma de bicho, pechinchando um cesto. Nenhuma das duas acha isso espantoso.
    voz-da-noite:
      decoration: crystal
      label: Voz escura
      at: "28,7"
      once: true
      talk: |
        > Onze badaladas, e água. Depois, milhares de vozes, de todo canto, dizendo a mesma coisa: "Tô aqui. Tô sentindo. Tô aqui."
        > Dessa parte ninguém tinha contado.
        set ouviu_o_consolo
    matilha: {enemy: "sneasel -1, sneasel -1, wild -1", at: "15,11"}
    cardume: {enemy: "sealeo, spheal -2, wild", at: "31,18"}
    carga-ao-mar: {chest: "icestone, maxether, money 2000", at: "41,29"}
    isca: {chest: "rarecandy", at: "38,22", hidden: true}
  bom-regresso:
    porta: {exit: campo-das-vozes.navio, at: "11,12", facing: S}
    evaristo: {character: evaristo, at: "4,5"}
    madrinha: {character: madrinha, at: "9,7", talk: evaristo, when: quest carta-do-naufrago = confessar}
    diario:
      decoration: desk
      label: Diário de bordo
      at: "3,3"
      talk: |
        > "Dia 1. Presos no gelo. A capital que espere." "Dia 90. O frio levou meus ouvidos. Pouca perda: não há quem fale."
        > "Dia 700. A fera destruiu a terceira jangada." "Dia 701. Tempestade medonha. Teria morrido no mar. Coincidência."
    voz-da-imediata:
      decoration: crystal
      label: Voz no porão
      at: "20,7"
      once: true
      talk: |
        imediata: Capitão, a gente vai a pé! Larga esse navio! …Ô bicho, você aí. Cuida dele até eu voltar. Não deixa ele fazer besteira.
        > Pelo som, alguém grande bate as nadadeiras, concordando.
        set ouviu_a_imediata
    despensa: {chest: "driedfish 3, fullheal 2", at: "11,2"}

conversations:
  campo-agulha-torta: |
    if quest ultima-palavra = new
      > Uma agulha de gelo entortada pro lado do porto. Em volta, pegadas que chegam até aqui e voltam, muitas vezes.
      end
    > Você solta a agulha com todo o cuidado. A Gota, curiosa, esquenta.
    granizo: NEVINHA! O PEIXE FICOU NO FOGO!
    > Sobra uma poça.
    quest ultima-palavra contar

  campo-beirada: |
    if quest voz-do-pichu = gritar
      > Pichu sobe na beirada, de costas pro fogo, e faz sinal pra você não escutar.
      * Não escutar.
        > Você se afasta até o vento cobrir tudo. Ele grita por um tempo comprido, o corpo inteiro soltando faísca.
      * Escutar escondido.
        > Não adianta: congela antes de chegar. Você só vê que, numa parte, ele aponta pra você.
      > Ele cata a pedrinha e entrega. Guardou três palavras pro fim.
      pichu: Pra. Quando. Eu.
      give recado-do-pichu
      xp 3000
      quest voz-do-pichu proteger
    else
      > Uma brasa que Paina não deixa morrer. Daqui se vê o rio inteiro, e ao sul um vulcão fumando.

  paina: |
    if suplica_solta
      paina: Já deve estar passando por Pedralume. Eu achei que ia me sentir leve. Eu sempre me sinto leve.
    elif suplica_guardada or suplica_desfeita
      paina: Tanta lenha. E os Mudos lá no mato, sem saber nem de quem ter raiva. Você sabe, né? Que sorte a sua.
    elif not has suplica
      paina: Eu sou péssima de segredo, por isso a Mata me pôs aqui! O que derrete no meu farol, o vento leva pra todo canto.
      paina: Minha irmã ficou Muda achando que era castigo. Ficou pedindo desculpa até acabar a palavra. Alguém sabia que não era.
    else
      paina: Põe no fogo e todo mundo ouve. Agora, inteira, sem Marechala escolhendo o pedaço. O que fizerem com a velha, fizeram.
      * Pôr a súplica no fogo.
        take suplica
        > O farol ruge. A voz sobe com a fumaça, enorme e rouca, e sai pelo mundo.
        orvalina: Faz parar. Toda vez que eu bebo, ela se afoga. Vou dizer que vim pelos outros, pelo gado. Não é. É por mim.
        orvalina: Sei o que custa. Pode cobrar de todo mundo. É só um pouquinho, só até eu aguentar. Eu volto pra te chamar.
        orvalina: Dorme, água, que eu te acordo, quando a dor adormecer. Se ela… se ela não…
        > Um choro. Depois, alguém muito grande puxa o ar. E não solta.
        paina: Ela falou "eu volto". Doze anos. …Eu queria que ela fosse pior.
        set suplica_solta
        add rumo_mata
        rep mata +6
        rep breu -3
        rep forja -2
        > A Gota pesa mais. Você já anda um pouco de lado.
        quest palavras-de-gelo partir
      * Ainda não.

  gazua: |
    if gazua_vendeu
      gazua: Sem troca nem devolução. Ouviu, é seu. Esse é o problema do ramo.
      end
    gazua: Psiu. Segredo fresco. Tenho um que a Marechala deixou cair quando veio inspecionar o gelo. Quer saber?
    * [money >= 1500] Quero. (₽1500)
      money -1500
      goto ouvir
    * [rep breu >= 12] O Breu me conhece.
      gazua: Conhece e recomenda. Cortesia da casa.
      goto ouvir
    * Não é da minha conta.
      gazua: Nunca é. Por isso que vende.
      end
    == ouvir
    bigorna: Sete. Depois do seis vem o sete, Rebite. Você sabia ontem.
    gazua: Pois é. Eu também esperava coisa de guerra. Se for às Forjas, olha no beco atrás dos banhos.
    set gazua_vendeu

  campo-garrafas: |
    > Milhares de garrafas, em fileiras, sem um trinco. "A quem encontrar: socorro." "A quem encontrar: digam à Rosa que fiquei."
    if quest carta-do-naufrago = garrafas, not has carta-a-fera
      > A última da fila tem outro endereço. "À fera. Hoje você não veio, e eu não comi. Não foi por falta de peixe. Não adoeça."
      give carta-a-fera

  madrinha: |
    if ponte_8
      madrinha: Ele escreve na neve e eu respondo com a cabeça. Descobri que ele é chato. Tô adorando.
      end
    elif quest carta-do-naufrago = new or quest carta-do-naufrago = failed
      madrinha: Viu o meu filhote? Pelado, barbudo, mora no navio. Não aprende a nadar de jeito nenhum, mas come que é uma beleza.
      end
    elif quest carta-do-naufrago = fera
      madrinha: Fera, eu? Levo peixe todo dia! Quebro as jangadas porque ele amarra mal. E ainda cato o que ele derruba.
      madrinha: Todo dia derruba uma garrafinha no mar, o desastrado. Guardei todas. Não perdi uma.
      you: São pedidos de socorro. Eram pra ir embora.
      > Ela olha as fileiras. Doze anos de fileiras.
      madrinha: …Nenhuma foi.
      quest carta-do-naufrago garrafas
    madrinha: Eu não sei ler. São todas de raiva? Se forem, eu sumo. Ele fica com o mar livre e nem precisa saber.
    * [has carta-a-fera] Tem uma pra senhora. Diz: "Não adoeça."
      madrinha: Foi o dia da dor de dente. …Lê de novo.
      madrinha: Eu vou lá contar. Ele vai me odiar, e você não recebe um tostão. Escreve por mim mesmo assim?
      quest carta-do-naufrago confessar
    * É melhor a senhora ir embora.
      madrinha: É. Diz que o de listra tem espinha. Ele nunca olha.
      > Ela entra na água sem fazer onda.
      rep mata +3
      quest carta-do-naufrago cobrar
    * Deixa eu olhar essas garrafas primeiro.

  evaristo: |
    if quest carta-do-naufrago = new
      evaristo: NÃO ADIANTA MEXER A BOCA! SOU SURDO! …Um bicho que risca letra no gelo. Pronto, enlouqueci. Sente-se.
      evaristo: Doze anos cativo de uma fera. Destrói minhas jangadas e me engorda a peixe. Escrevo todo dia, e o mundo não responde.
      evaristo: Tire-a daqui e o cofre de bordo é seu. Seis mil, do tempo em que iam me pagar por gelo.
      quest carta-do-naufrago fera
    elif quest carta-do-naufrago = cobrar
      evaristo: Foi-se? De vez? Ótimo. Excelente. Tome o seu dinheiro.
      > Ele olha a escotilha. É a hora do peixe.
      money +6000
      xp 4000
      quest carta-do-naufrago done
    elif quest carta-do-naufrago = confessar
      > Madrinha dita. Você risca na geada da parede: "Peguei suas garrafas. Todas. Achei que você tinha perdido."
      > Ele lê duas vezes. Quebra o remo nas costas dela. Ela não sai do lugar.
      evaristo: EU TINHA QUARENTA E OITO ANOS! Eu achei que ninguém… que liam, e ninguém vinha!
      > Ele senta no chão. Madrinha pede que você escreva mais alguma coisa, mas não sabe o quê.
      * [ouviu_a_imediata] "Rosa me pediu pra cuidar de você."
        evaristo: A Rosa. Mandona até de longe. E você cumpriu doze anos de ordem dada aos berros?
      * "Ninguém deixou de vir. Ninguém sabia."
        evaristo: Então não me largaram. É pior e é melhor. Que desaforo.
      * "Não adoeci. Era dente."
        evaristo: Era dente. Eu passei a noite na amurada, e era dente.
      > Ele encosta a testa no couro dela. Ela ronca baixo, e o ronco entra pelo osso, onde ele ainda escuta.
      evaristo: Ah. Então a sua voz é assim.
      evaristo: O cofre fica, que vou precisar de um barco com lugar pra dois. E não está perdoada. Amanhã traga do sem espinha.
      take carta-a-fera
      set ponte_8
      add pontes
      don couro-de-foca
      xp 5000
      quest carta-do-naufrago done
    elif ponte_8
      evaristo: ESTOU RELENDO AS CARTAS PRA ELA! EU ERA MUITO REPETITIVO!
    elif quest carta-do-naufrago = done
      evaristo: Pesco eu mesmo, agora. É uma liberdade. Ontem quase peguei um.
    else
      evaristo: A OESTE! NA ENSEADA! Mas não precisa machucar, ouviu? Ela já tem idade.
