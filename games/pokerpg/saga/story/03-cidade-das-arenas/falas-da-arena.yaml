conversations:
  comendador: |
    if quest arenas = inscrever
      comendador: Desafiante sem dono, e que se inscreve por conta própria! Respeitável público… ah, ainda não abriu. Que desperdício de pulmão.
      you: O senhor põe criança pra brigar por sopa.
      comendador: Eu pedi sopa pra elas de porta em porta, um ano inteiro. Enterrei quatro. Aí pus dois bichos num círculo, e choveu tostão.
      comendador: Ninguém paga pra ver órfão comer, distinta criatura. Eu tentei. Vença a Trovoada e o alçapão é seu. Perca bonito, e jantam do mesmo jeito.
      quest arenas campea
    elif arena_com_regras
      comendador: Quarenta e um artigos! E a Forja leva um quinto da bilheteria. Mas ontem um lutador disse não, e o público aplaudiu. Vou cobrar por isso.
    elif arena_inundada
      comendador: Amanhã recomeço de porta em porta. Ainda lembro quais não abrem.
    elif arena_esquecida
      comendador: Acordei com este chapéu ridículo e sessenta crianças me olhando como se eu tivesse um plano. Eu tinha?
    elif quest arenas >= porao
      comendador: Quando vir o Ferrolho… eu desço todo dia com a comida. Eu procurei a chave. Diga a ele que eu procurei.
    else
      comendador: Hoje tem! Hoje sempre tem. É essa a tragédia e é esse o cartaz.
  trovoada: |
    if quest arenas = campea
      trovoada: Você é quem anda soltando os outros. Olha o meu pescoço. Tá vendo laço? Eu vim porque quis, e fico porque sou boa nisso.
      * E os que não quiseram?
        trovoada: São trinta e um. Sei o nome de todos. Se eu sair, a bilheteria cai, e eles apanham em dobro.
        trovoada: …Eu fico porque quero. Eu tenho quase certeza.
      * Então mostra.
        trovoada: Até que enfim, alguém educado.
      fight boss trovoada +1, machop -2, meowth -2
        lost
          dalva: Foi bonito! Volta quando sarar, que a gente repete com casa cheia.
          heal
          end
      > Chove tostão. Dalva corre pra Trovoada antes de olhar pro dinheiro.
      trovoada: Então é assim, perder. Dá um sono bom. Aprende uma comigo, antes de descer: firma o pé e escolhe a pancada.
      don casca-grossa
      money +600
      heal
      train 18
      quest arenas porao
    elif arena_com_regras
      trovoada: Agora me perguntam antes de cada luta. Eu digo sim. Ficou mais gostoso de dizer.
    elif arena_inundada
      trovoada: Você soltou trinta e um e me tirou a única coisa que eu escolhi. As duas contas estão certas. Sai da minha frente.
    elif arena_esquecida
      trovoada: Ela passou por mim e disse "que gato bonito". Eu lembro de tudo. Vocês esqueceram de me incluir.
    elif quest arenas >= porao
      trovoada: Lá embaixo tá quem eu vou ser. Trata ele com respeito.
    else
      trovoada: Autógrafo é choque. Luta é com o Comendador.
  dalva: |
    if arena_esquecida
      dalva: Esse Luxio não para de me seguir. Será que tem dono?
    elif arena_inundada
      dalva: Eu tinha quase juntado pra ir procurar a minha mãe. Faltavam nove lutas.
    elif arena_com_regras
      dalva: Pela regra nova, eu perguntei se ela queria parar. Foi o maior medo que eu já tive. Ela me deu um choque e entrou no círculo.
    else
      dalva: A cicatriz? Foi ela, no dia em que tentei laçar. Joguei o arame fora e fui pra casa. De noite ela tava na minha porta.
  caderneta: |
    if quest juiz-ladrao = provar
      > Na caderneta estão os vencedores de hoje. E os de amanhã. Ao lado de cada nome, um número pequeno: 1, 2, 2, 3.
      quest juiz-ladrao cobrar
    else
      > Uma caderneta ensebada, um apito e meio pão guardado pra alguém.
  belmiro: |
    if quest juiz-ladrao = cobrar
      you: O que são os números na caderneta?
      belmiro: Dias sem jantar. Sopa é pra todos, mas carne é só pra quem vence. Quando chega a três, a criança ganha.
      belmiro: Enxergo uma falta, conto depressa, conto devagar. Trinta anos de juiz honesto me deram muita técnica.
      belmiro: O Juca é o melhor de todos, e eu roubo dele toda semana. Ele tem o direito de saber. Eu é que não tenho a coragem.
      quest juiz-ladrao contar
    elif belmiro_exposto
      belmiro: Agora assisto da arquibancada. Continuo contando os dias, é o vício. Tem uma ali com cinco.
    elif juca_ajuda
      belmiro: O menino me corrigiu uma fraude. Nunca tive tanto orgulho.
    else
      belmiro: Não vale dedo no olho, nem golpe depois do apito. O resto é interpretação.
  ferrolho: |
    if quest arenas = done
      ferrolho: Ainda dou a volta. Sem a corrente, fica um pouco maior.
      end
    elif quest arenas = decidir
      ferrolho: Parou de ranger. Eu não sabia que a minha cabeça era tão quieta.
      end
    > Um {alpha} anda em círculo, preso à corrente que abraça a Fonte. A cada volta, a bomba arranca dela um dedal de água.
    ferrolho: Cem lutas. O prêmio era descer. Se eu paro, os de cima ficam Mudos. Oito anos. Não me faz parar. NÃO ME FAZ PARAR.
    fight alpha -1, wild -2, wild -2
    > Ele cai, e a bomba para. O elo que o prendia se abre sozinho: estava gasto fazia anos.
    ferrolho: Eu sabia. Mas alguém tinha que rodar.
    quest arenas decidir
  fonte-acorrentada: |
    if quest arenas < decidir
      > A corrente passa zunindo. Não dá pra chegar à Fonte enquanto ele rodar.
      end
    elif quest arenas = done
      > A Fonte continua prendendo o fôlego. O cano grosso segue para leste, para o lago.
      end
    > Em cada elo há uma garça gravada. Debaixo da pedra, o mesmo fôlego preso. E o sino, mais perto: onze batidas.
    iara: Isso não é obra do Comendador. É de quem sabia o que tava fazendo. E a caixa-d'água tá cheia: oito anos de sobra de dedal.
    cascalho: A Forja assume a bomba, em turnos. A arena fica, com regra: só luta quem disser sim. Gaiola, só pra dormir. Cobramos um quinto.
    mutuca: "Sim" de quem tem fome? Zzz! Arrebenta a caixa! A água sobe, as gaiolas boiam, acabou-se a arena!
    pavio: Ou eu pingo uma coisinha nela. A vila bebe, e esquece que um dia teve parceiro. Abrem as gaiolas sem saudade nenhuma.
    * A arena fica, com regras.
      > De manhã há um edital na porta. As gaiolas continuam lá, destrancadas das seis às seis.
      set arena_com_regras
      add rumo_forja
      rep forja +5
      rep mata -3
    * Arrebentem a caixa.
      > A água sobe pelo alçapão e leva o círculo, as gaiolas e o caldeirão. Trinta e um correm pro pasto. Sessenta ficam olhando.
      set arena_inundada
      add rumo_mata
      rep mata +5
      rep forja -3
    * Que esqueçam.
      > De manhã, as crianças acham bichos presos no quarto e soltam, com pena. Ninguém chora. Alguns bichos demoram a ir.
      if ponte_3
        > Bento, que nunca teve gaiola, esquece também. Aí vê um Tyrogue na porta, e pergunta se ele quer vir junto.
      set arena_esquecida
      add rumo_breu
      rep breu +5
      rep forja -2
    * Ainda devo resposta a gente lá em cima.
      end
    > A Gota pesa como uma pedra de rio. E puxa para leste.
    heal
    train 19
    travel vila-tostao.22,14
    quest arenas done
    finish cidade-das-arenas
