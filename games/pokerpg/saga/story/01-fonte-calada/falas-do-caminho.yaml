conversations:
  aviso-do-mato: |
    > Uma faísca desce pelo tronco mais próximo.
    pichu: Alto! Inspetor de Fronteiras. Tá vendo o mato alto? Cada passo lá dentro pode dar briga. Na trilha, não.
    pichu: É onde ficam os Mudos. Vieram de longe, de onde a água parou primeiro. Não são maus. Só não têm mais como pedir licença.
    pichu: Os que ficam parados à vista só brigam se você esbarrar. Eu ia junto, mas a minha jurisdição acaba nesta pedra.
  jatoba: |
    if bacia_derramada
      jatoba: Chegou às raízes. Ontem um Mudo disse "frio". Só isso. Passei a noite inteira ouvindo essa palavra.
    elif bacia_guardada or bacia_dos_mortos
      jatoba: Eu senti a água não chegar. Não guardo rancor. Guardo anéis, e este ano vai ficar fino.
    elif talked
      jatoba: Ainda aqui. É o que eu faço de melhor.
    else
      jatoba: Devagar, broto. Tem trezentos Mudos dormindo no meu bosque, e nenhum nasceu aqui.
      jatoba: Sua aldeia bebeu doze anos vendo eles chegarem. Chamou de selvagens. Agora vai saber como se chamavam.
      * A gente devia ter repartido.
        jatoba: "Devia" é madeira podre. Mas dá cogumelo. A Mata ouviu.
        rep mata +3
      * Não dava pra todo mundo.
        jatoba: Fala como a Forja. Pode até ter razão. Eles quase sempre têm, é o defeito deles.
        rep forja +2
    if ponte_1
      jatoba: E você ensinou o caminho a um humano. Atrás de um pé vem uma trilha, broto. Atrás da trilha, um machado.
  espinheiro: |
    if rep mata >= 3
      > O espinheiro fareja você e recolhe os galhos, um por um.
      set espinheiro_aberto
    else
      > O espinheiro se fecha mais. Só abre para quem a Mata estima.
  caruncho: |
    caruncho: Esse tronco é meu. Quer dizer, era. Comi. Agora tô sem casa e a culpa é do governo.
    * Que governo?
      caruncho: Tá vendo? Nem isso a gente tem.
    * Vem reclamar na estrada.
      caruncho: Vou. Mas aviso que vai ser longe, vai chover e ninguém vai agradecer.
      set caruncho_veio
      recruit caruncho
  teco: |
    if quest gemeos = contar
      teco: Vai na frente. Eu vou treinando no caminho. Tuco? Taco?
      end
    > Um Minun está encolhido entre os juncos. Em volta dele, dois Mudos, bem juntos, como quem esquenta um filhote.
    > Eles veem você primeiro.
    fight wild -2, wild -2
    teco: Não precisava. Eles tavam só… aquilo. Que a gente faz com quem chega.
    teco: Eu bebo pouca água, sempre esqueço. Aí hoje acordei, olhei pro meu irmão, e não tinha o nome dele. Tinha o buraco.
    * É Tico.
      teco: Tico. Tico. …Já foi. Não para dentro.
    * Ele só quer você de volta.
      teco: Quer o que termina as frases. Esse não tem mais.
    teco: Eu volto. Mas promete que não conta pra ele.
    quest gemeos contar
  fuligem: |
    if not talked
      fuligem: Fuligem, mascate. Vendo remédio, compro lembrança. Bela gota. Não, não compro. Não tenho troco pra isso.
    elif quest fonte-calada >= voltar
      fuligem: Passei nas ruínas depois de você. O velho deixou cair uma coisinha. Seis letras. Não está à venda.
    else
      fuligem: Freguesia! E ainda falando. É a minha preferida.
    == balcao
    * Ver a mercadoria.
      shop
    * [not don faro] Como assim, compra lembrança?
      fuligem: Você me dá uma, fica o oco. E oco puxa: você passa a farejar tudo o que os outros perderam. Chamo de Faro.
      * Leva o cheiro da casa onde eu nasci.
        set vendeu_a_casa
      * Leva a primeira vez que eu vi chuva.
        set vendeu_a_chuva
      * Não vendo nada meu.
        fuligem: Todo mundo diz isso com a despensa cheia. A oferta fica de pé.
        goto balcao
      > Uma bicada leve atrás da orelha. Você tenta lembrar o que vendeu, e só acha o recibo.
      don faro
      rep breu +2
      fuligem: Volte pelos cantos por onde já andou. E se topar com um nome caído no mato, eu pago bem.
    * Até mais.
  dito: |
    if not talked
      dito: Xô, bicho. Não tem nada, ó: barril seco, roda quebrada e três dias rodando nesta estrada.
      you: O senhor está andando em círculo.
      dito: Eu sei que eu tô andan… Valha-me. É a sede. Deu na cabeça.
      > A Gota está morna. Perto dela, o homem entende cada palavra.
      dito: Dito, aguadeiro. Vendo água de Fonte faz sete anos e nunca provei. Mercadoria não se bebe.
      quest aguadeiro ladrao
    else
      dito: Ainda fala? Eu tava torcendo pra ter sarado.
    * [has sabao-de-cinza] Este sabão é seu? Tem alguém que quer lhe dizer umas coisas.
      dito: É o do santo! Alguém… usava?
      jatoba: Broto. As raízes ouvem. Nenhum humano jamais soube onde fica Pedralume. Isso não se desensina.
      * Pelo bosque, sempre ao sul. Procure o tanque.
        > As árvores rangem, uma depois da outra, até muito longe. Dito penteia o bigode e vai.
        rep mata -4
        quest aguadeiro encontro
      * Pensando bem, espere aqui.
    * A saída é pela serra, a leste. Vá e não volte.
      dito: Não volto. Nem tem mais o que buscar. Toma a féria, que eu não sei como se agradece a bicho.
      money +300
      rep mata +2
      xp 80
      quest aguadeiro done
    * Fique aí, que eu já volto.
      dito: Ficar eu sei.
  paiol: |
    if paiol_aberto
      > No livro do paiol, a última linha é sua.
    elif rep forja >= 4
      > A portinhola se abre. Dois olhos de brasa conferem uma lista, acham você e empurram um embrulho.
      give superpotion 2
      give revive
      set paiol_aberto
    else
      > "Paiol 14 da Forja. Só para gente de confiança. Por ordem da Marechala Bigorna." Alguém respira atrás da porta.
  sereno: |
    if bacia_dos_mortos
      sereno: Escute. Nada. Doze anos que eu esperava pra ouvir isso. Descanse também, a casa oferece.
    elif quest fonte-calada >= voltar
      sereno: Continuam se virando. Não se desculpe, vivo sempre escolhe vivo. Quer deitar? Tenho vaga.
    elif talked
      sereno: O zelador está lá em cima. O que sobrou é forte. Deite antes, no sentido provisório.
    else
      sereno: Pise leve. Meus fregueses têm sono ruim. Faz doze anos que sonham todos o mesmo sonho, e é molhado.
      sereno: A Fonte calou e eles quase pegaram no sono. Vocês chamam de desgraça. Eu ainda estou pensando.
    * Descansar um pouco.
      heal
    * Prefiro ficar de pé.
  gaspar: |
    if quest fonte-calada >= bacia
      > Seu Gaspar varre a beira da Fonte, sempre o mesmo palmo. Quando você passa, ele abre caminho.
      end
    > Um {alpha} enorme anda em volta da Fonte seca. No chão, a vassoura do zelador. Ele desvia dela com cuidado.
    you: Seu Gaspar?
    gaspar: Já… volto. Já. Vol.
    > Ele passou a madrugada dando a própria água aos Mudos que chegavam. Dois ainda estão com ele. Os três avançam.
    fight alpha -1, wild -2, wild -2
    > Ele fica no chão, arfando. Olha pra você como se olha pra chuva.
    * [recado_de_quiteria] A Téia mandou descer.
      > Ele para. Uma respiração, duas, três. Depois passa.
      set gaspar_ouviu
    * Acabou, Seu Gaspar. Pode descansar.
      > O nome passa por ele sem encostar.
    > Ele se levanta, pega a vassoura e começa a varrer. Atrás de onde estava, há uma bacia cheia. Era isso que ele guardava.
    train 10
    quest fonte-calada bacia
  fonte-de-pedralume: |
    > Você encosta o ouvido na pedra. Não é silêncio de coisa vazia. É o de alguém prendendo a respiração.
    > Muito no fundo, debaixo d'água, bate um sino. Você conta onze. Fica esperando a outra.
  bacia: |
    if quest fonte-calada < bacia
      > Há alguma coisa no altar, mas o {alpha} não deixa você chegar perto.
      end
    elif quest fonte-calada > bacia
      > Ficou a marca redonda da bacia na pedra.
      end
    > A última água de Pedralume cabe numa bacia. A notícia correu: você tem companhia.
    lairon: Abandonei o posto. Depois me puno. A uma colher por dia, a aldeia fala mais um ano. Só a aldeia.
    jatoba: No chão, ela chega a trezentos Mudos. Uma palavra pra cada um, talvez. É pouco. É de todos.
    sereno: Nas covas, fecha o sonho dos mortos de uma vez. Os vivos vão calar de todo jeito. Alguém podia sair disto em paz.
    > Nenhum dos três olha pra bacia. Olham pra Gota.
    * A Forja guarda. Uma colher por dia.
      lairon: Será medida. A minha, por último.
      > No mato em volta, muitos olhos acompanham a bacia até ela sumir na estrada.
      set bacia_guardada
      add rumo_forja
      rep forja +5
      rep mata -2
    * Derramem na terra. É de quem tem sede.
      > A terra bebe num instante. Longe, no capim, uma voz rouca diz "mãe", e mais nada.
      lairon: Tem criança na aldeia que ainda não aprendeu a falar. Agora não vai. Só para constar.
      set bacia_derramada
      add rumo_mata
      rep mata +5
      rep forja -2
    * Levem aos mortos. Que durmam.
      > Sereno rega cova por cova. Para um gemido que você ouvia desde que nasceu, e achava que era o vento.
      jatoba: Regou o que não brota.
      set bacia_dos_mortos
      add rumo_breu
      rep breu +5
      rep mata -1
      rep forja -1
    * Preciso pensar.
      end
    > A Gota pesa um pouco mais do que pesava.
    quest fonte-calada voltar
    lairon: Desço agora. Quer escolta?
    * Quero.
      travel pedralume.18,7
    * Vou no meu passo.
