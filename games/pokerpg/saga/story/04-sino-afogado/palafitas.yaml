objects:
  palafitas:
    oeste: {exit: beira-do-lago.leste, at: "0,21-0,22"}
    oficina: {door: casa-do-sineiro.porta, at: "30,14"}
    canoa:
      at: "19,3-20,3"
      label: Canoa pra Sinos
      variants:
        - {when: quest decima-segunda >= descer, exit: sinos.canoa, facing: N}
        - door:
          talk: "berenice: Essa canoa não sai sem mim, e eu não saio sem conversa."
    placa:
      sign: |
        RIBA-SINOS. Favor não jogar nada na água. Tem gente embaixo.
      at: "17,22"
    berenice: {character: berenice, at: "20,5"}
    piaba: {character: piaba, at: "15,10"}
    zuza: {character: zuza, at: "29,16"}
    barril: {decoration: barrel, label: Barril de chuva, at: "28,17", talk: riba-barril}
    nhoca: {character: nhoca, at: "21,24"}
    remanso: {character: remanso, at: "6,10"}
    fuligem: {character: fuligem, at: "22,14", talk: riba-fuligem}
    pichu: {character: pichu, at: "17,16", talk: riba-pichu, when: quest decima-segunda = voltar}
    covo: {chest: "ether, driedfish", at: "36,10"}
    lata: {chest: "money 600, xspatk", at: "7,25", hidden: true}
  casa-do-sineiro:
    porta: {door: palafitas.oficina, at: "6,9"}
    olegario: {character: olegario, at: "7,4", when: not quest correia = torre}
    correias: {decoration: crate, label: Pilha de correias, at: "11,6", talk: riba-correias}
    retrato:
      decoration: planter
      label: Vaso
      at: "5,2"
      talk: |
        > Um pé de manjericão, muito bem cuidado. No barro, a prego: "da Celeste, NÃO é mato".

conversations:
  berenice: |
    if quest decima-segunda = lago
      berenice: Passeio não tem. Peixe é com o Zuza.
      you: Eu queria chegar até o sino.
      > O remo cai na água. Ela deixa.
      berenice: Falou. Doze anos que bicho nenhum… É essa coisinha brilhando, é?
      berenice: O lago baixou e a rua de cima apareceu. Eu levo. Mas o campanário era da mulher do Seu Olegário, e sem ele deixar eu não encosto lá.
      quest decima-segunda sineiro
    elif quest casa-de-piaba = perguntar
      > Ela vê a gamela e senta no fundo da canoa.
      berenice: Eu não sou de Sinos. Eu era da obra. Carreguei pedra pra aquela represa dois anos, e fui boa nisso.
      berenice: De manhã desci pra ver o lago novo, toda orgulhosa. Veio uma gamela boiando, com um bicho azul empurrando. Tinha uma menina dentro.
      berenice: Aqui todo mundo sabe, e ninguém nunca disse um ai. Diz pra ela que é o telhado da chaminé torta. Não era de ninguém.
      * Ela tem que ouvir isso de você.
        berenice: E se ela pular na água e não voltar pra janta?
        you: Aí você rema.
        berenice: …Chama ela. Não. Eu vou. Vai na frente, que eu vou indo.
        set berenice_conta
      * Vou pensar no que dizer.
        berenice: Eu também. Faz doze anos.
      quest casa-de-piaba contar
    elif quest decima-segunda = sineiro
      berenice: A última palafita do leste, a de janela pregada. Bate forte, que ele finge de surdo.
    elif piaba_sabe
      berenice: Ficou dois dias sem falar comigo. No terceiro reclamou do feijão. Nunca gostei tanto de uma reclamação.
    elif sino_tocado
      berenice: Eu senti a água subindo. Pelo lado de dentro, dessa vez. Era o que faltava eu saber sobre o meu serviço.
    elif sino_decidido
      berenice: Eu marcava a hora de recolher pelo sino. Ontem remei até clarear.
    else
      berenice: A canoa tá na ponta do píer. Lá, pisa leve. É telhado de alguém.

  piaba: |
    if quest casa-de-piaba = new
      piaba: Você FALA! Eu sabia! Eu falei pra mãe que o Remanso tinha cara de quem tá pensando!
      piaba: Aqui todo mundo tem casa de baixo. Pula do píer, mergulha e bate na própria porta. Só eu que não. A mãe diz que esqueceu qual era.
      piaba: Quem é que esquece uma casa?
      * Eu procuro pra você.
        piaba: Eu dormia numa gamela com um trigo entalhado. Gamela vem de par, né? Acha a outra!
        quest casa-de-piaba procurar
      * Às vezes a pessoa prefere esquecer.
        piaba: Então ela que me desse, em vez de jogar fora.
    elif quest casa-de-piaba = contar
      piaba: Achou? Achou. Você tá com cara de achou.
      if berenice_conta
        > Berenice chega pelo píer, de chapéu amassado contra o peito. Fala baixo e por muito tempo. Piaba olha a água.
        piaba: Você fez a parede.
        berenice: Fiz.
        piaba: E fez a minha cama, e o meu remo, e aquela franja horrível.
        berenice: Fiz.
        > Piaba pega a gamela e mergulha. Demora. Volta à tona do lado da canoa, e não sobe, mas segura na borda.
        set piaba_sabe
        give rarecandy
      else
        * Era a padaria. Seus pais se chamavam Inácio e Flor.
          piaba: Meus pais. E a mãe é o quê?
          you: Quem te tirou da água. O resto é ela que conta.
          > Piaba sai pisando duro. Do outro lado do píer, um remo para no ar.
          set piaba_sabe
          give heartscale
        * É o telhado da chaminé torta.
          piaba: Eu sabia! Eu sempre gostei daquele! Tenho até o nariz meio torto, olha!
          > Mais tarde aparece um embrulho na sua bagagem, sem bilhete.
          money +800
      take gamela
      xp 600
      quest casa-de-piaba done
    elif piaba_sabe
      piaba: Tô aprendendo a fazer pão. Sai uma pedra. A mãe diz que de pedra ela entende, e come.
    elif quest casa-de-piaba = done
      piaba: Bati na porta da minha casa de baixo. Engraçado, achei que eu ia sentir mais coisa.
    else
      piaba: Um trigo entalhado. Se tiver peixe morando, pede licença.

  remanso: |
    if piaba_sabe
      remanso: Ela veio. Disse obrigada. Eu disse… de nada. Ela já tinha ido. Mas eu disse.
    elif has gamela
      remanso: Essa é a outra. Tinha duas na janela. Eu só tenho… uma cabeça pra empurrar.
      remanso: A outra tava vazia. Eu conferi. Eu confiro… toda noite.
    elif talked
      remanso: A menina pula daqui. Eu fico embaixo. Ela acha… que nada bem.
    else
      remanso: Boa…
      > Passa uma nuvem.
      remanso: …tarde. Eu moro embaixo de onde a Piaba estiver.

  zuza: |
    if sino_sepultado
      zuza: Dormi nove horas. Acordei leve, leve. Fui dizer bom-dia pro meu irmão e… como era mesmo? Começava com T.
    elif sino_tocado
      zuza: Ouvi a décima segunda e corri. Subi no telhado de ceroula, com o gato. Doze anos atrasado, mas corri. Meu irmão ia rir.
    elif sino_fundido
      zuza: O sargento me mostrou o nome do Tonho no bronze. Tá certinho, com agá. Mas bronze não me dá boa-noite às onze.
    elif talked
      zuza: Onze é a hora. Doze, fora de hora, era o aviso: larga tudo e corre. Toda criança de Sinos sabia. A gente contou onze e virou pro lado.
    else
      zuza: Psiu. Bicho falando eu aceito, mas fala baixo, que a linha tá na minha cozinha.
      zuza: Ali é o fogão. Dá muito cascudo. No quarto do meu irmão Tonho eu não pesco.

  riba-barril: |
    if girinos_no_barril
      > Sete redemoinhos pequenos, felizes da vida.
    elif has pote-de-girinos
      zuza: No meu barril? É a única água daqui que nunca foi de ninguém. Pode. Eu tampo quando der sol.
      * Soltar os girinos no barril.
        take pote-de-girinos
        > Os sete bebem, dão uma volta e vão atrás de um mosquito. Não têm nada a dizer.
        taboa: Tão bem? Tão. Então pronto.
        > Ela veio atrás de você o caminho todo, sem dobrar um talo de junco. Na volta, ensina como.
        set girinos_no_barril
        rep breu +3
        don pe-de-junco
        xp 500
        quest poca done
      * Ainda não.
    else
      > Água de chuva. Em cima de um lago inteiro, é dela que Riba-Sinos bebe.

  nhoca: |
    if quest poca = pote
      nhoca: Pote pra girino? Então era isso que aquela criatura tanto gritava! E eu jogando pirão pra ela, achando que era fome.
      nhoca: Já mandei o menino deixar um lá na poça. É o do doce. Se ficarem melados, não é doença.
      quest poca buscar
    elif sino_sepultado
      nhoca: Eu punha quarenta e três grãos de sal no caldo, um pra cada. Hoje perdi a conta e ficou até melhor. Que coisa triste.
    elif sino_decidido
      nhoca: Deu onze horas e ninguém parou a colher no ar. Sobrou um minuto no dia, e eu não sei o que fazer com ele.
    elif not talked
      nhoca: Fala, é? Pois fala depois de comer. Em Sinos bicho e gente bebiam da mesma bica, e eu já ouvi desaforo de muito Psyduck.
      nhoca: Do lago a gente não bebe. Não é nojo, não. É que seria falta de respeito.
    > O caldo é ralo, quente e chega em lugares que você nem sabia que doíam.
    heal

  riba-fuligem: |
    if quest correia = procurar
      fuligem: O seleiro? Freguês antigo. Vendeu uma tarde só, faz doze anos. Nem pechinchou.
      fuligem: Levei a lembrança, mas o serviço ficou no corpo. Acontece. Tá no contrato, em letra de formiga.
      fuligem: Devolvo por mil. Ou troco por uma sua, do mesmo peso. Aquela primeira manhã em Pedralume, com o orvalho. Que tal?
      * [money >= 1000] Pagar ₽1000.
        money -1000
        goto vendido
      * Dar a minha primeira manhã.
        > Ele bica de leve, entre os seus olhos. Você sabe que acordou em Pedralume como se sabe a data de uma batalha.
        set vendeu_a_manha
        goto vendido
      * Hoje só quero ver a mercadoria.
    elif sino_sepultado
      fuligem: Com a vila esquecendo de graça, meu ramo acabou por aqui. Eu devia estar contente. É o meu partido.
    elif talked
      fuligem: Poção, unguento, repelente. Saudade eu só compro.
    else
      fuligem: Ora, {hero}. Esta é a minha melhor praça. Aqui todo mundo tem uma noite pra vender.
      fuligem: E quase ninguém vende. Gente teimosa. Me pagam um café, mostram a noite e guardam de novo.
    shop
    end
    == vendido
    give tarde-de-olegario
    fuligem: O Breu não gosta de devolução, e vai ficar sabendo. Eu, cá entre nós, tava cansado de ouvir essa.
    rep breu -3
    quest correia devolver

  riba-correias: |
    > Correias de couro, todas iguais: dois palmos, três furos. Enchem os caixotes, o vão da cama, o forro.
    if quest correia = new, not sino_decidido
      olegario: Uma por dia. Acordo, e quando vejo já cortei. Não serve em sela, não serve em cinto, não serve em nada.
      olegario: Tem uma tarde que me falta, sabe? A última. Passo a língua e tá lá o buraco. No lugar, achei três moedas e uma pena preta.
      quest correia procurar
    elif ponte_4
      > A pilha de hoje está do mesmo tamanho que a de ontem.

  olegario: |
    if ponte_4
      olegario: Hoje acordei e não cortei nada. Fiquei com as mãos em cima da mesa, feito visita.
      olegario: Ela ria com a boca toda, a Celeste. Isso tava dentro daquela tarde também. Eu tinha vendido junto.
    elif sino_decidido
      olegario: Parou, o sino. Era o que eu queria. Pode fechar a porta quando sair, que eu tenho uma correia pra cortar.
    elif has tarde-de-olegario
      olegario: Que vidro é esse? Por que é que eu tô com medo dele?
      * É seu. Vai doer.
        take tarde-de-olegario
        > Ele destampa. A sala cheira a manjericão. Uma voz: "Legário, a correia do badalo tá por um fio. Troca pra mim?"
        > E a voz dele, ainda firme, sem levantar os olhos: "Pra quê, mulher? Amanhã a gente se muda."
        olegario: Dois palmos. Três furos.
        olegario: Doze anos eu xinguei aquela bichinha de covarde.
        > Ele tira uma correia da pilha. Escolhe a melhor.
        olegario: Diz pra Berenice que hoje tem mais um passageiro.
        quest decima-segunda descer
        quest correia torre
      * Nada, não. Depois.
    elif quest decima-segunda <= sineiro
      olegario: Se veio falar, já ouvi bicho falar. Não senti falta.
      olegario: Minha Celeste era a sineira. Ela via a hora, e uma Bayleef puxava a corda. Marola. Comia na nossa mesa.
      if viu_o_nome_marola
        > Você já viu esse nome, raspado na tampa de um baú de brinquedos. Foi atrás da casa de Dona Orvalina.
      olegario: Lá de cima dava pra ver a água vindo. Bastava uma badalada a mais. Uma. E a bichinha largou a corda e fugiu.
      * Quem toca agora, então?
        olegario: O remorso de alguém. Meu é que não é.
      * O senhor viu ela fugir?
        olegario: Eu ouvi. Onze, e depois só um toc-toc de nada. Devia ser ela descendo a escada.
      olegario: Quer ir lá, vai. E manda parar. E não esbarra nas minhas correias.
      quest decima-segunda descer
      train 19
    elif quest decima-segunda >= badalo
      olegario: Ela tá lá? Não fugiu? …Bicho mente também, agora que fala. Me deixa trabalhar, que a pilha não cresce sozinha.
    else
      olegario: Dois palmos, três furos. Vai, que eu perco a medida.

  riba-pichu: |
    pichu: Relatório da marinha. Eu fiquei pensando. Eu não gosto, mas fiquei.
    pichu: A Dona Orvalina põe duas tigelas. Eu sempre achei que a outra era pra mim, se eu repetisse. Eu sempre repeti.
    * Acho que ela gostava que alguém comesse.
      pichu: É? Então eu vou repetir mais. Por dever.
    * Ela sabe mais do que contou.
      pichu: Ela nunca perguntou por que a Fonte parou, né? Todo mundo perguntou. Até eu, e eu tava ocupado.
    berenice: Se é o porquê que vocês querem, segue os canos. A gente da obra tinha ordem de fechar no sábado. Chegou um papel mandando fechar na sexta.
    berenice: Papel, na capital, ninguém joga fora.
    quest decima-segunda done
    money +1000
    finish sino-afogado
