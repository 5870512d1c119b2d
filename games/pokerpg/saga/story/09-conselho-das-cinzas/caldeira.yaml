objects:
  caldeira:
    sul: {exit: forjas.norte, at: "14,25-16,25"}
    fonte:
      decoration: spring_alive
      label: A última Fonte
      at: "15,11"
      talk: caldeira-fonte
      variants:
        - {when: conselho_forja, look: spring_chained}
        - {when: conselho_breu, look: spring_dry}
        - {}
    rasura: {character: rasura, at: "17,14"}
    orvalina: {character: orvalina, at: "13,13", talk: caldeira-orvalina, when: chapter <= 9}
    bigorna: {character: bigorna, at: "8,10", talk: caldeira-bigorna}
    cipo: {character: cipo, at: "22,10", talk: caldeira-cipo}
    viuva: {character: viuva, at: "16,6", talk: caldeira-viuva}
    sebastiana: {character: sebastiana, at: "18,16", talk: "sebastiana: Tamborete baixo, hein. Manda a escrivã começar, que eu deixei feijão de molho.", when: quest decimo-banco = sentar}
    alavanca: {decoration: lever, label: Alavanca da Forja, at: "5,11", talk: caldeira-alavanca}
    amarra: {decoration: berry_bush, label: Amarra da Mata, at: "24,12", talk: caldeira-amarra}
    velas: {decoration: candles, label: Velas do Breu, at: "15,4", talk: caldeira-velas}
    fundo: {door: descida.escada, look: ladder, at: "15,7", when: chapter >= 10}
    ex-voto: {chest: "lifeorb", at: "27,21"}

conversations:
  caldeira-fonte: |
    if quest conselho-das-cinzas >= descer
      > Por baixo de tudo o que se decidiu, já dá pra ouvir chegando: o mesmo fôlego preso.
    else
      > Ela fala. Você tinha esquecido como era: feito cozinha cheia, ouvida do quarto. É água de doze anos atrás. É a última.

  rasura: |
    if quest conselho-das-cinzas > sessao
      rasura: Escrevi "silêncio geral" quatro vezes. Vão achar que foi preguiça.
      end
    rasura: Com você, há quórum. Aberta a sessão, ninguém mais entra. Abro?
    * Abra.
    * Ainda falta gente.
      end
    rasura: Presentes: os três povos. Da Ladeira, ouve-se tossir.
    if passo_tributo
      rasura: O Passo vota com a Forja. Diz que cesto é ruim, mas laço era pior.
    elif passo_expulsos
      rasura: O Passo vota com a Mata. Pede que não se pergunte pelos caçadores.
    else
      rasura: O Passo vota com o Breu, por bilhete. Ninguém quis viajar de noite.
    if arena_com_regras
      rasura: Os lutadores de Vila Tostão, com a Forja. Bateram duas vezes no chão.
    elif arena_inundada
      rasura: Os soltos de Vila Tostão, com a Mata. A campeã se abstém: diz que ninguém lhe perguntou da outra vez.
    else
      rasura: Vila Tostão, com o Breu. Não lembra por quê.
    if pasto_cercado
      rasura: A fazenda, com a Forja, por um dedal de diferença.
    elif pasto_bravio
      rasura: O pasto, com a Mata. Aos berros.
    else
      rasura: À fazenda, tanto faz. Conto pro Breu.
    rasura: Primeiro ponto: de quem é a culpa. Dona Orvalina, de Pedralume.
    if suplica_guardada
      > Quilate abre o cofre. O gelo dura pouco, aqui. Ela escuta a própria voz de pé, diante de todos.
      orvalina: "Faz parar. Toda vez que eu bebo, ela se afoga. Pode cobrar de todo mundo. É só até eu aguentar. Eu volto pra te chamar."
      orvalina: "Dorme, água, que eu te acordo, quando a dor adormecer. Se ela… se ela não…"
      orvalina: Confere. Eu ia contar com as minhas palavras, mas essas também são.
    elif suplica_solta
      > Ela tem um corte na testa, de pedra. Todos aqui já sabem a súplica de cor, e alguns a repetem, fazendo a voz.
      orvalina: Vocês ouviram. Só não ouviram os doze anos, que foram piores, porque neles eu não estava fora de mim.
    else
      bigorna: Não há prova. A senhora pode ir.
      > Ela chega a dar dois passos pra saída.
      orvalina: Fui eu. Minha filha se afogava em cada gole, e eu pedi pra parar. Sabia o preço. Prometi voltar pra desfazer.
      orvalina: Podia ter levado isso pra cova. Alguém me deu essa escolha, e eu não sei se agradeço.
    cipo: E por que não voltou?
    orvalina: Combinei que era quando a dor dormisse. Todo dia eu acordava e ia ver. Não tinha dormido.
    orvalina: Aí vi o primeiro Mudo no bosque. Fiz um angu pra ele. Fiz angu pra trezentos. Era mais perto que a Nascente.
    > Ninguém pede a palavra. Rasura molha o rabo na tinta.
    rasura: Segundo ponto: o que se faz da última água.
    bigorna: Medida, dura. Errei por sessenta e três. Sem conta, erra-se por todos, e nem se fica sabendo.
    cipo: Solta, chega a quem nunca teve banco. E os humanos que vão beber noutro mundo. Neste, já rasgaram o bastante.
    viuva: Olhem pra esta senhora. Foi isto que a água fez com uma mãe. E querem mais? Deixem acabar. Eu fico até o último dormir.
    if quest decimo-banco = sentar
      rasura: Pelo tamborete… Sebastiana.
      > Você põe a Gota no colo dela e vai pro fundo, sem voz.
      sebastiana: Eu não sabia que a água falava. Carreguei quarenta anos em cima da cabeça, e ela nunca desceu até a boca.
      sebastiana: Com a água da represa, o meu caçula bebeu e viveu. Foi no dia da filha da senhora. Eu não sabia a quem dever.
      orvalina: …Que idade ele tem?
      sebastiana: Quinze. Come feito uma draga. Não vim pedir água, não. Vim dizer que, o que for pra carregar, a gente pega numa alça.
      orvalina: Manda ele lá em casa.
      > Cipó abre a boca, e fecha. Na saída, Sebastiana endireita a Gota em você: "Peso se leva no prumo."
      set ponte_9
      add pontes
      don lata-na-cabeca
      xp 7000
      quest decimo-banco done
    else
      rasura: Pelo tamborete, {hero}. Uma fala.
      * Vi oito Fontes. Em nenhuma faltou quem tivesse razão.
        bigorna: Confere.
        rep forja +3
      * Os Mudos são mais que nós todos, e não têm banco.
        cipo: Anota isso com linha grossa.
        rep mata +3
      * Tem gente que só queria dormir uma noite.
        viuva: Obrigada por se lembrar deles.
        rep breu +3
    rasura: Votos dos bancos: dois, dois e dois. Pelo costume, desempata quem carrega a água. Não com a boca.
    quest conselho-das-cinzas gesto

  caldeira-bigorna: |
    if quest depois-do-seis = contar
      you: O Rebite bebeu uma caneca. Disse: "Mãe, é sete."
      bigorna: Caneca de quem? …Não responda. A que horas?
      bigorna: Eu estava conferindo o nível. Ele acertou, e eu estava conferindo o nível.
      > Ela abre o livro, acha a linha da caneca que falta e fica com a pena no ar. Fecha o livro.
      bigorna: Evaporou.
      don noves-fora
      rep forja +6
      xp 6000
      quest depois-do-seis done
    elif conselho_forja
      bigorna: Ganhei. Mandei recontar as galerias. Todo dia, por alguém que desça.
    elif conselho_mata or conselho_breu
      bigorna: Perdi. Pela primeira vez em doze anos, nada a medir. Vou sentar num beco.
    else
      bigorna: A alavanca. Uma caneca por cabeça, humanos inclusive, por tratado. Ninguém satisfeito. Ninguém morto.

  caldeira-cipo: |
    if conselho_mata
      cipo: Tá descendo a Ladeira inteira. Passou por dentro das barracas deles. Eu vi, meu bem. Eu não desviei o olho.
    elif conselho_forja or conselho_breu
      cipo: Não tô brava. Tô com a agulha parada, que é pior. Vai lá embaixo, e vê se o avesso tem conserto.
    else
      cipo: É um ponto só, segurando a borda da bacia. Corta, e ela desce pro mato. Os humanos ficam sem tratado e sem gole.

  caldeira-viuva: |
    if conselho_breu
      viuva: Pensei que eu fosse ficar contente. O meu finado, sabe, eu já não lembro o nome. Era para isso. Era, não era?
    elif conselho_forja or conselho_mata
      viuva: Não faz mal. Eu trabalho com prazos longos.
    else
      viuva: Três velas. Apagadas, a Fonte dorme hoje, sem os quarenta dias de agonia. Vão-se as despedidas, e vai-se o medo.

  caldeira-alavanca: |
    if not quest conselho-das-cinzas = gesto
      > Uma alavanca graduada em canecas.
      end
    > O ferro está morno. Baixada, é uma caneca por cabeça, e as aldeias de longe que esperem a vez.
    * Baixar a alavanca: a água será medida.
    * Ainda não.
      end
    if rumo_forja < 3
      cipo: Agora, meu bem? Depois de tudo? Poucos aqui te seguem nisso, e os meus não vão ver sentados.
      fight shiftry, vespiquen, breloom
    > A corrente sobe e abraça a Fonte. Forma-se uma fila. O primeiro é um filhote; o último, não dá pra ver.
    set conselho_forja
    add rumo_forja
    rep forja +8
    rep mata -4
    > A Gota pesa tanto que o chão range.
    quest conselho-das-cinzas descer

  caldeira-amarra: |
    if not quest conselho-das-cinzas = gesto
      > Uma moita trançada, escorando a borda da bacia.
      end
    > Um fio de seda segura tudo. Cortado, a água vai pro mato de uma vez, e não sobra pra tratado nenhum.
    * Cortar a amarra: a água será solta.
    * Ainda não.
      end
    if rumo_mata < 3
      esmeril: Quarenta e um dias no chão, por quem nunca foi da Mata? Guarda, a mim!
      fight esmeril, steelix, magmar
    > A água pula a borda e desce o vulcão, chiando. No mato, mil vozes dizem uma palavra cada. Na Ladeira, as latas ficam vazias.
    set conselho_mata
    add rumo_mata
    rep mata +8
    rep forja -4
    > A Gota pesa tanto que o chão range.
    quest conselho-das-cinzas descer

  caldeira-velas: |
    if not quest conselho-das-cinzas = gesto
      > Três velas de sebo preto. A fumaça desce, em vez de subir.
      end
    > Basta um sopro. A última Fonte dorme, e o que ainda não foi dito fica por dizer.
    * Apagar as velas: a água vai dormir.
    * Ainda não.
      end
    if rumo_breu < 3
      > Forja e Mata se levantam juntas. É a primeira vez que concordam.
      fight esmeril, shiftry, steelix
    > Uma, duas, três. A Fonte baixa a voz até sumir. Por toda a Caldeira, ombros descem. Alguém ia dizer uma coisa, e deixa.
    set conselho_breu
    add rumo_breu
    rep breu +8
    rep forja -2
    rep mata -2
    > A Gota pesa tanto que o chão range.
    quest conselho-das-cinzas descer

  caldeira-orvalina: |
    if quest conselho-das-cinzas < descer
      orvalina: Você emagreceu. …Eu sei. Eu sei que você sabe. Deixa eu dizer que emagreceu, só mais essa vez.
      end
    orvalina: Decidiram o que fazer com a sobra. Mas ele continua lá embaixo, prendendo o ar, porque eu disse que voltava.
    * Por que mandou a mim, em vez de ir?
      orvalina: Porque eu queria que alguém descobrisse. E queria que demorasse.
    * Seu Gaspar. O Teco. O Pichu.
      orvalina: E Juvenal, e Maria Pequena. Continua. Eu sei a lista, mas nunca ouvi na voz de outro.
    * A senhora já comeu?
      > Ela tenta responder três vezes.
      set orvalina_comeu
    orvalina: Tem uma escada atrás da Fonte. Meus pés sabem o caminho. Só não sabem ir sozinhos.
    * Então vamos.
      heal
      quest conselho-das-cinzas done
      finish conselho-das-cinzas
    * Espere por mim. Ainda tenho gente pra ver.
      orvalina: Esperar é comigo.
