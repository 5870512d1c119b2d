objects:
  nascente:
    norte: {exit: jardim-do-fundo.sul, at: "14,0"}
    chegada: {trigger: nascente-chegada, at: "14,2"}
    guardiao: {character: guardiao, at: "14,13"}
    orvalina:
      character: orvalina
      at: "12,14"
      variants:
        - {when: quest a-nascente = gota, talk: nascente-orvalina}
        - {talk: jardim-orvalina}
    iara: {character: iara, at: "15,10", talk: jardim-iara}
    olho-dagua:
      decoration: spring_dry
      label: O olho-d'água
      at: "14,17"
      talk: nascente-resposta
    tigela-antiga:
      decoration: pot
      label: Tigela
      at: "16,13"
      talk: |
        > Uma tigela de angu de doze anos atrás, intacta. Pra comer, ele teria que abrir a boca.
    pegadas:
      decoration: footprints
      at: "14,9"

conversations:
  nascente-chegada: |
    > As cachoeiras caem sem fazer barulho. É o mesmo silêncio de Pedralume, só que aqui ele tem um peito.

  guardiao: |
    if quest a-nascente = gota
      guardiao: Ponha-a no olho-d'água. Não precisa dizer nada. Aliás, não adianta.
      end
    > {alpha} está no meio da água, inchado de doze anos de ar. Treme inteiro. Os olhos acham Dona Orvalina, e esperam.
    orvalina: Voltei. Pode soltar.
    > Ele tenta. Você vê que tenta. Segurou tanto tempo que o corpo fechou em volta, feito árvore em arame.
    iara: É que nem bezerro que nasce sem respirar. Tem que bater. Quebra a Guarda dele, e na Ruína bate com tudo o que você tem.
    iara: Ele vai revidar, e o que ele segura vem junto. Quem aguenta, na frente. Quem cura, não para.
    * Vai doer. Desculpa.
    * Preciso de um instante.
      end
    heal
    fight alpha, milotic +4, jellicent +4
    > Ele dobra. Um fio de ar escapa, assobiando, e ele o agarra de volta.
    guardiao: Ainda… dói nela. Eu sinto. O trato era… quando a dor… adormecer.
    orvalina: Não dormiu. Não vai dormir. É que eu não cantei até o fim, meu filho. Eu nunca consegui cantar até o fim.
    if fita_entregue
      > Ela aperta a fita no pescoço.
    orvalina: Dorme, água, que eu te acordo / quando a dor adormecer.
    orvalina: Se ela não dormir, acorda: / vem com ela amanhecer.
    > Ele solta.
    > O vento sobe a Descida, apaga as tochas das Forjas, derruba a roupa do varal em Pedralume. As cachoeiras rugem.
    > Dona Orvalina desembrulha a segunda tigela, a que nunca deixou ninguém tocar, e empurra pra ele.
    orvalina: Come. Era da minha filha.
    if quest cantiga = done
      if passo_expulsos
        > Iara decora os dois versos. Vai cantá-los junto a uma pedra, na descida do Passo, onde um velho se sentou.
      else
        > Iara repete os dois versos, baixinho, pra decorar. Tem um velho torcedor de arame esperando por eles.
    guardiao: Soltei o ar. Ainda não puxei de novo. Antes preciso saber se vale a pena, e como.
    == perguntas
    * Por que atendeu ao pedido dela?
      guardiao: Eu sinto todos. Naquela noite, todos queriam que parasse. Ela foi só a que tinha pés.
      if ouviu_o_consolo
        you: Também diziam "tô aqui". Eu ouvi, no gelo.
        guardiao: Diziam? …A dor é tão mais alta. Eu devia ter escutado mais um pouco.
      goto perguntas
    * O que é a Gota?
      guardiao: O que me escapou. Uma pergunta: ainda vale a pena vocês se ouvirem? Eu não podia ir ver. Ela foi.
      goto perguntas
    * Por que eu?
      guardiao: Caiu. Você estava embaixo.
      guardiao: Depois teve sede em nove lugares, com água ali, encostada em você. E não bebeu. Foi aí que passou a ser você.
      goto perguntas
    * E o que eu devo responder?
    guardiao: Nada. Se eu quisesse palavras, tinha perguntado ao Conselho. Ela viu o que você fez. Devolva-a.
    heal
    quest a-nascente gota

  nascente-orvalina: |
    orvalina: Já tá voltando. Ela, a água, a corda. …Ela não tava com medo, sabia? Tava com pressa. Eu nunca tinha ficado até essa parte.

  # Nine choices are shared among the three counters. Five lead outright; four lead unless another has
  # four too. The council breaks a tie, and where its side is not in the tie, the plea does.
  nascente-resposta: |
    if not quest a-nascente = gota
      > Um buraco do tamanho de uma tigela. Tudo o que já foi dito no mundo saiu daqui.
      end
    > É o fim da estrada. O que você não fez até aqui fica por fazer.
    * Devolver a Gota.
    * Ficar com ela mais um pouco.
      end
    take gota
    > Ela escorre, enfim. Você quase cai pro outro lado, de tão leve. Então ela fala, e a voz é a de todo mundo que você encontrou.
    quest a-nascente done
    if pontes >= 6
      goto confluencia
    elif rumo_forja >= 5
      goto comportas
    elif rumo_mata >= 5
      goto mato
    elif rumo_breu >= 5
      goto silencio
    elif rumo_forja = 4, rumo_mata < 4, rumo_breu < 4
      goto comportas
    elif rumo_mata = 4, rumo_forja < 4, rumo_breu < 4
      goto mato
    elif rumo_breu = 4, rumo_forja < 4, rumo_mata < 4
      goto silencio
    elif conselho_forja, rumo_forja >= 3
      goto comportas
    elif conselho_mata, rumo_mata >= 3
      goto mato
    elif conselho_breu, rumo_breu >= 3
      goto silencio
    elif suplica_guardada
      goto comportas
    elif suplica_solta
      goto mato
    goto silencio
    == confluencia
    > "Vi gente que tinha todo motivo pra não escutar. Alguém parou no meio do caminho, perdeu o dia, e ficou ali até escutarem."
    > "Não consertou nada. Os mortos continuaram mortos. Aconteceu tantas vezes que eu parei de achar que era sorte."
    > "Vale. Mas pra todos, ou não é água."
    guardiao: Pra todos. Até os dos poços. Vai doer como nunca.
    iara: A gente pega numa alça.
    > Ele puxa o ar. No mundo inteiro, quem está com um copo na mão para, e olha pro lado.
    ending confluencia
    end
    == comportas
    > "Vi o que a falta faz, e vi o que faz a enchente. Quem me levou contou as colheres, e no dia seguinte ainda tinha."
    > "Não foi bonito. Sempre ficou alguém no fim da fila. Mas a fila andou."
    > "Vale. Um pouco de cada vez."
    guardiao: Curto e compassado, então. Nunca mais um suspiro.
    orvalina: Um pouquinho dela por dia. Dá pra levar.
    > Ele puxa o ar, contando até quatro.
    ending comportas
    end
    == mato
    > "Vi corrente, cofre e muro, e cada um tinha um bom motivo. Quem me levou abriu, e o que estava embaixo brotou."
    > "Teve quem ficasse sem chão. Eram quase sempre os mesmos, os que fazem muro. Eu ouvi. Segui adiante."
    > "Vale. Pra quem nunca me prendeu."
    guardiao: Solta, então. E longe deles.
    iara: Eu sei. Eu senti antes de ela dizer. Me dá só um dia de vantagem, pra eu buscar o meu pai.
    > Ele puxa o ar como quem sai do fundo de um rio. As raízes ouvem primeiro.
    ending mato-alto
    end
    == silencio
    > "Vi gente carregando noite que não era sua. Quem me levou foi tirando o peso, um por um, e eles dormiram."
    > "Perderam muito. Não deram falta. Fiquei olhando, e ainda se encostavam uns nos outros pra dormir."
    > "Já foi dito o bastante. Pode descansar."
    guardiao: Respirar só pra mim. Não sei como é. Obrigado.
    orvalina: Então deixa eu dizer mais uma vez, enquanto tem. Marola. Marola. Maro…
    > Ele puxa o ar, devagar, e é só ar.
    ending silencio
