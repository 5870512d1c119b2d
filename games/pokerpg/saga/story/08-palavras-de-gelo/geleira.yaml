objects:
  geleira:
    saida: {exit: campo-das-vozes.gruta, at: "15,27-16,27"}
    soleira: {trigger: geleira-soleira, at: "15,26-16,26"}
    viuva: {character: viuva, at: "6,16", talk: geleira-viuva}
    ouvidor: {enemy: "", look: alpha, label: Ouvidor, at: "15,11", talk: geleira-ouvidor}
    fonte: {decoration: spring_dry, label: A Fonte Parada, at: "15,5", talk: geleira-fonte}
    pingentes: {enemy: "cryogonal, vanillish, wild", at: "21,16"}
    oferenda: {chest: "icicleplate, revive 2", at: "28,6"}
    esquecido: {chest: "fullrestore, money 1500", at: "22,7", hidden: true}

conversations:
  geleira-soleira: |
    > Aqui o frio é de outra espécie: não vem de fora, vem de uma frase. Você firma o corpo inteiro só pra continuar andando.
    train 48

  geleira-ouvidor: |
    if quest palavras-de-gelo < fonte
      > Um vulto tapa a passagem, de costas. No porto deve haver quem saiba o que ele guarda.
      cancel
    > Um {alpha} respira virado pra parede, pra não amornar o ar. Chamam de Ouvidor. É o único que nunca quis ouvir.
    > Ele sente o calor da Gota e se põe de pé. Do teto descem dois ajudantes.
    iara: Os miúdos vão morder quem cura. Alguém segura os dois, e o resto racha a Guarda do grande. Força, só na Ruína.
    * Eu preciso saber.
    * Ainda não.
      cancel
    heal
    fight alpha, glalie -1, cryogonal -1
    > Ele cai contra o jorro congelado, e uma rachadura sobe pelo gelo. O Ouvidor tapa os próprios ouvidos e sai.
    money +2500
    quest palavras-de-gelo lasca

  geleira-fonte: |
    if quest palavras-de-gelo > lasca
      > Ficou o oco, no formato de quem puxa o ar. É o mesmo silêncio de todas as Fontes. Agora você sabe o que veio antes dele.
      end
    elif quest palavras-de-gelo < lasca
      > Há uma coisa escura dentro do jorro.
      end
    > No miolo do jorro há um bloco escuro. Uma lasca se solta e derrete na sua cara.
    orvalina: Dá licença. Desculpa o chão, é dos meus pés. Meu nome é Orvalina, de Pedralume. Eu trouxe um angu.
    orvalina: Eu vim pedir pro senhor fazer parar.
    > A lasca acaba. O resto continua no bloco.
    pichu: Não. Ela dá… ela dá comida.
    * Ela sabia. Desde a primeira manhã.
      if desconfia_de_orvalina
        > "A surpresa chega e eu já deitei." Você tinha reparado. Não ajuda nada ter reparado.
      else
        > Ela nunca perguntou por que a água parou. Foi a única da aldeia.
    * Ela tinha acabado de perder a filha.
      iara: Tinha. E o seu amigo tá perdendo o nome. As duas coisas.
    * (Não dizer nada.)
      > Pela primeira vez, você tem vontade de um silêncio assim.
    give suplica
    iara: Tem um da Forja no cais com um cofre. A do farol quer pôr no fogo. E a de chapéu tá ali fora, ao lado de um buraco.
    quest palavras-de-gelo destino

  geleira-viuva: |
    if suplica_desfeita
      viuva: Se ela quiser contar, contará. É a diferença entre uma confissão e um flagrante. Descanse.
    elif suplica_solta or suplica_guardada
      viuva: Não censuro. Apenas espero que ninguém guarde a sua pior noite com tanto capricho. Descanse.
    elif not has suplica
      if pasto_adormecido
        viuva: Que gosto rever quem entende. A fazenda vai bem; ninguém lá chorou este mês. Nem riu, mas não se pode ter tudo.
      else
        viuva: Outra vez num velório meu. Vão pensar que somos parentes.
      viuva: Eu sei o que há lá dentro, e lhe digo como amiga: pode-se viver muito bem sem saber. Repouse antes, ao menos.
    else
      viuva: Meus sentimentos. Ela disse isso de joelhos, a uma pessoa só, na pior noite que teve. Não disse a você.
      viuva: Este poço dá no mar fundo. Lá não derrete nunca. Perde-se a única prova, é verdade, e o que mais ela tenha dito.
      * Soltar a súplica no poço.
        take suplica
        > O bloco desce girando, cada vez menor. Você fica com o começo da frase pra sempre.
        set suplica_desfeita
        add rumo_breu
        rep breu +6
        rep forja -3
        rep mata -2
        > A Gota pesa mais. Você já anda um pouco de lado.
        quest palavras-de-gelo partir
      * Ainda não.
    heal
