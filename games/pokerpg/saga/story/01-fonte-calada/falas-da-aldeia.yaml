conversations:
  pichu: |
    if quest fonte-calada = pichu
      pichu: Pichu, Vigia-Mor do Chafariz. Eu tava olhando pra ele o tempo todo, juro. Parou sozinho. Eu só pisquei uma vez.
      pichu: E essa gota aí, que não escorre? Tá me encarando. Manda ela parar.
      * Não foi culpa sua.
        pichu: Claro que não! …Mas fala isso de novo depois, na frente dos outros?
        set pichu_consolado
      * Piscou, é? Hum.
        pichu: Foi com um olho só!
      * [type electric] Respira, primo. Você tá soltando faísca.
        pichu: Parente! Eu sabia. Sua patente agora é Parente de Primeira Classe.
        set pichu_consolado
      ally: Parou um chafariz, e a aldeia inteira tá falando baixo.
      pichu: Leva isso pra Dona Orvalina, na casa de palha, a oeste. Ela sabe tudo. O que não sabe, ela cozinha.
      pichu: Esqueceu o que ia fazer? Abre o Diário, no livrinho ou no J. Se perdeu? O Mapa, no N.
      pichu: E quem tem balão na cabeça quer alguma coisa de você. Eu tenho quase sempre.
      quest fonte-calada orvalina
    elif chapter >= 2
      pichu: Relatório: nada correu, nada pingou. Eu conto as minhas palavras toda noite. Tão todas aqui. Até "paralelepípedo".
    elif quest fonte-calada = voltar
      pichu: Seu Gaspar me ensinou a assobiar. Se ele esqueceu… o assobio agora é meu? Eu não queria assim.
    elif quest regulamento = done
      pichu: Licença do Cabo! Eu pedi a minha nove vezes. Ele diz que falta altura. Me promovi a Almirante, de raiva.
    else
      pichu: Diário no J, Mapa no N, Mochila no M. E "Por perto", no P, leva você até quem quiser. Eu decorei tudo sozinho.
  orvalina: |
    if quest fonte-calada <= orvalina
      orvalina: Entra. Limpa os pés. Já comeu?
      you: O chafariz parou, Dona Orvalina.
      orvalina: Parou. Senta, que o angu esfria.
      > Ela vê a Gota. A colher fica um tempo no ar. Ela não pergunta o que houve.
      orvalina: É da Fonte que vem a fala da gente. Sem ela, vai-se uma palavra hoje, outra amanhã. Por último, o nome.
      orvalina: Gaspar subiu às ruínas antes do sol, que é o ofício dele. Não desceu. Eu iria, mas estes pés já andaram o que tinham.
      > São pés rachados, gastos até a metade. Dizem na aldeia que ela nunca passou do portão.
      * Eu vou buscar Seu Gaspar.
        orvalina: Vai. Mas come primeiro.
      * Por que a Gota ficou comigo?
        orvalina: Quer mais angu?
      * A senhora não parece surpresa.
        orvalina: Na minha idade, a surpresa chega e eu já deitei.
        set desconfia_de_orvalina
      give potion 3
      heal
      orvalina: Fala com o Cabo, no portão norte. E quando doer, volta. Aqui sempre tem cama.
      quest fonte-calada ruinas
      end
    elif quest fonte-calada = voltar
      goto despedida
    elif chapter >= 2
      orvalina: Emagreceu. Não me conta até onde foi, não. Conta depois de comer.
    else
      orvalina: Deita um pouco. O mundo não acaba mais depressa por isso.
    * Descansar.
      heal
      > Você pega no sono com ela cantando pras panelas: "Dorme, água, que eu te acordo / quando a dor adormecer."
    * Só vim ver a senhora.
      orvalina: Pois viu. Tá tudo no lugar.
    end
    == despedida
    > Você conta de Seu Gaspar. Ela mexe uma panela que já saiu do fogo.
    orvalina: Ele sofreu? …Não. Sofrer, não sofre. É pra isso que… Quer mais angu?
    if bacia_guardada
      orvalina: Uma colher por dia. A gente vai descobrir quanta coisa dizia à toa.
    elif bacia_derramada
      orvalina: Deu pro mato. Vão virar a cara pra você na praça. Deixa virar.
    else
      orvalina: Deu aos mortos. Eles estavam quietos, depois? Bem quietos? …Que bom.
    you: A Fonte não secou. Parece que está prendendo o fôlego.
    orvalina: São dez Fontes e uma água só. A nossa era a última da fila. O que houve, houve lá pra cima, depois da serra.
    * Então eu subo a serra.
    * Antes tenho o que resolver por aqui.
      orvalina: Resolve. O que fica pra trás, nesta seca, não espera a volta.
      end
    orvalina: Eu sei que sobe. Se der com um lago grande no caminho… não precisa parar. Não tem nada lá.
    > Ela embrulha comida pra dois dias. Da porta, você ouve: "Dorme, água, que eu te acordo / quando a dor adormecer."
    give superpotion 2
    heal
    train 11
    quest fonte-calada done
    finish fonte-calada
  tigela: |
    > Duas tigelas na mesa. Uma está gasta de uso. A outra está cheia, e ainda quente.
    if not talked
      orvalina: Essa não. Pega outra no armário.
    set viu_a_tigela
  lairon: |
    if quest fonte-calada < ruinas
      lairon: Alto. Artigo 1º: ninguém sai sem motivo. Motivo se pega com Dona Orvalina.
    elif quest regulamento = new
      lairon: Vai às ruínas. Sabe brigar? Não responda. Artigo 2º: quem acha que sabe, não sabe.
      lairon: Todo inimigo tem Guarda: os losangos. Golpe superefetivo tira um ponto. Crítico, outro. Veneno, sono e afins, meio.
      lairon: Guarda no zero é Ruína. O sujeito para de agir até o fim da rodada seguinte e apanha uma vez e meia. É aí que se bate.
      lairon: Meu recruta espera no círculo da praça. É de palha por fora. Por dentro, tem um voluntário.
      quest regulamento treino
    elif quest regulamento = treino
      lairon: Círculo da praça. Quebre a Guarda, bata na Ruína. Marche.
    elif quest regulamento = licao
      lairon: Vi daqui. Foi feio. Serve.
      lairon: Segunda lição. Cada um tem um ofício, e cada ofício, sua Perícia. Gasta o turno, não gasta PP, e demora a voltar.
      lairon: Provocar chama a pancada pra si. Bálsamo remenda. Inimigo mira em quem mais incomoda. Veja na Ficha o que você é.
      lairon: Terceira. Nem todo selvagem quer briga. Ofereça um petisco do gosto dele, e pode ser que venha junto. Cabem quatro na comitiva.
      give wildhoney
      give driedfish
      * Onde fica escrito esse Regulamento?
        lairon: Artigo 40: é proibido perguntar.
      * Por que o senhor não vem?
        lairon: Levei um recado, uma vez. Cheguei tarde. Pedi um posto que não saísse do lugar.
        set lairon_chegou_tarde
      * Sim, senhor, Cabo.
        lairon: Hm. Vai constar no relatório à Marechala Bigorna. Ela só lê os números.
        rep forja +2
      don couro-de-cabo
      train 7
      heal
      quest regulamento done
      lairon: Licença concedida. Artigo último: volte.
    elif bacia_guardada
      lairon: Duzentas e doze colheres. Conto de manhã e de noite. Não gosto do jeito que me olham na fila.
    elif bacia_derramada
      lairon: Água de um ano, no chão. Não há artigo pra isso. Estou redigindo.
    elif bacia_dos_mortos
      lairon: Aos mortos. Discordo. …Conheço uns que eu também queria ver dormindo.
    else
      lairon: Bosque, Estrada Velha, ruínas. Sempre ao norte. Chegue a tempo.
  recruta: |
    if quest regulamento = treino
      > O boneco de palha bate continência. Lá de dentro, alguém espirra.
      fight sunkern 3
        won
          > O voluntário sai da palha e pergunta se agora pode ir almoçar.
        lost
          lairon: Cair também é instrução! Apresente-se!
      heal
      quest regulamento licao
    else
      > Um boneco de palha com divisas de recruta. Está de folga.
  bule: |
    if bacia_guardada
      bule: Com a minha colher de hoje… eu ia dizer uma coisa bonita. Mas vou dizer os preços.
    elif bacia_derramada or bacia_dos_mortos
      bule: Não sobrou pro chá. Eu vendo pra você… porque comércio é comércio. Mas vendo devagar.
    else
      bule: Oitenta anos… fervendo a mesma água. Hoje apitei seco. Vai levar… o quê?
    shop
  neco: |
    neco: Eu cuido das calhas. Calha sem água não vaza. É o melhor dia da minha carreira e eu tô me sentindo péssimo.
    * Vem comigo procurar o defeito.
      neco: Defeito! Isso. Se é defeito, tem conserto. Deixa eu pegar os dentes. Ah, já tão aqui.
      set neco_veio
      recruit neco
    * Aproveita a folga.
      neco: Vou tentar. Como é que faz?
  mindinho: |
    mindinho: Eu sinto o que os outros sentem. Dona Orvalina me pegou de aprendiz, mas perto dela me dá falta de ar. Como se fosse fundo.
    * Quer tomar um ar na estrada?
      mindinho: Quero. Você tá com medo, sabia? Tudo bem. É um medo arejado.
      set mindinho_veio
      recruit mindinho
    * Fica de olho nela por mim.
      mindinho: De olho é fácil. O resto é que pesa.
  quiteria: |
    if quest fonte-calada < bacia
      quiteria: Saiu sem o cachecol. Quarenta anos, e toda manhã ele diz "já volto, Téia". Hoje parou na porta e disse só "já volto".
      quiteria: Se achar o meu velho, diz que a Téia mandou descer. Téia. Diz assim mesmo.
      set recado_de_quiteria
    elif quiteria_sabe
      quiteria: Subo lá toda tarde. Ele varre, eu falo. Pensando bem, sempre foi assim.
    else
      quiteria: Não faz essa cara. Diz logo.
      * Ele ficou Mudo. Mas continua varrendo a Fonte.
        quiteria: E varrendo mal, aposto. Vou levar o cachecol.
      * [gaspar_ouviu] Eu disse "Téia", e ele parou.
        quiteria: Parou? Quanto tempo? …Três respirações. Dá pra viver com três respirações.
        give sitrusberry
        quiteria: Era a merenda dele. Leva.
      set quiteria_sabe
  tico: |
    if quest gemeos = failed
      tico: Ontem vi um no mato que parecia muito com o…
      > Ele espera. Ninguém termina a frase.
    elif quest gemeos = done
      if tico_sabe
        tico: Uma orelha é "sim". Duas é "Tico". Ele fala "Tico" o dia inteiro, o chato.
      else
        tico: Ele agora só me chama de "mano". Eu gosto. Nem reparei.
    elif quest gemeos = contar
      tico: Achou? Ele tá bravo comigo? Foi por causa da goiaba?
      * Ele esqueceu o seu nome, e está com vergonha.
        tico: O meu… Mas é quase igual ao dele. Era só trocar uma…
        > Tico sai correndo. Volta com o irmão arrastado pela orelha, os dois chorando.
        teco: Você prometeu, {hero}.
        tico: Cala a boca, enquanto tem. A gente vai inventar um jeito sem palavra.
        set tico_sabe
        rep mata +2
      * Ele só se perdeu. Vem vindo aí.
        > Teco chega devagar, ensaiando alguma coisa.
        teco: Oi… mano.
        tico: "Mano"? Você nunca me chamou de…
        > Tico olha pra ele, depois pra você, por bastante tempo.
        tico: …Oi, mano.
        rep breu +2
      teco: No mato, pisa onde o orvalho já caiu. Eles não acordam. Aprendi ficando parecido.
      don passo-de-orvalho
      xp 120
      quest gemeos done
    elif chapter >= 2
      tico: Meu irmão foi no bosque e já volta. Faz uns dias que ele já volta.
    else
      tico: Você viu o meu irmão? A gente sempre termina as…
      > Ele espera.
      tico: …frases um do outro. Tá vendo? Fica horrível. Hoje cedo ele olhou pra mim, abriu a boca e correu pro brejo do bosque.
      quest gemeos procurar
  zefa: |
    if quest aguadeiro = encontro
      > Dito está de chapéu na mão, no meio de uma aldeia inteira calada. Você chega perto com a Gota.
      zefa: …sete anos, seu cara de cuia! Sete anos eu enxaguando com um fio d'água!
      dito: A senhora fala. A senhora fala e tá brava. Eu achava que era um lugar encantado, deixava o sabão pro santo.
      zefa: O santo sou eu! E o sabão é ruim! …No começo. Depois melhorou. Botou alecrim, não foi?
      dito: Foi minha mulher. Morreu faz dois anos. Eu continuei botando.
      > Zefa torce um pano que já está seco.
      zefa: Ficou pouco. Tem que ser o dobro do alecrim. Senta aí, que eu te ensino.
      take sabao-de-cinza
      set ponte_1
      add pontes
      xp 150
      quest aguadeiro done
    elif ponte_1
      zefa: Quando você se afasta, ele só me ouve coaxar. Mas já aprendeu qual coaxo é "tá errado".
    elif quest aguadeiro = done
      zefa: Era um humano? E foi embora? Melhor assim. …Ele falou alguma coisa do sabão?
    elif quest aguadeiro = failed or chapter >= 2
      zefa: Nem água, nem ladrão. A gente sente falta de cada coisa.
    elif has sabao-de-cinza
      zefa: Achou o sujeito? Esfrega esse sabão na cara dele. Mas traz de volta.
    else
      zefa: Secou, e eu sei de quem é a culpa. Faz sete anos que alguém fura a calha lá na Estrada Velha.
      zefa: Leva dois barris e deixa um sabão. Toda semana! Ladrão com troco, onde já se viu?
      zefa: Esta semana não deixou. Não que eu esteja preocupada. Leva este, pra reconhecer o desgraçado.
      give sabao-de-cinza
      quest aguadeiro ladrao
