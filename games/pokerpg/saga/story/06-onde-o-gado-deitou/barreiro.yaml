objects:
  barreiro:
    sul: {exit: fazenda-boa-hora.norte, at: "16,27-17,27"}
    fonte:
      decoration: spring_dry
      at: "17,6"
      talk: fonte-do-barreiro
    sinuelo: {character: sinuelo, at: "17,8"}
    salobra: {character: salobra, at: "10,10"}
    torneira: {decoration: lever, at: "12,8", label: Torneira de Salobra, talk: torneira-do-barreiro}
    xique-xique: {character: xique-xique, at: "24,10"}
    rachadura: {decoration: rubble, at: "22,8", label: Rachadura no sal, talk: rachadura-do-barreiro}
    viuva: {character: viuva, at: "20,14", talk: viuva-no-barreiro, when: chapter <= 6}
    velas: {decoration: candles, at: "19,12", label: Velas da Viúva, talk: velas-do-barreiro}
    cocho: {decoration: trough, at: "5,17", label: Cocho de pedra, talk: cocho-do-barreiro}
    lambedores: {enemy: "wild +1, wild, wild", at: "14,20"}
    salgados: {enemy: "boldore +1, roggenrola -1, roggenrola -1", at: "27,19"}
    sombra:
      character: pavio
      at: "29,8"
      talk: pavio-no-barreiro
      when: not grota_liberada
    deposito: {chest: "maxrevive, leftovers", at: "29,4"}
    pedra-de-sal: {chest: "hyperpotion 2", at: "29,22"}
    sinete: {chest: "money 900, ether", at: "4,7", hidden: true}
conversations:
  fonte-do-barreiro: |
    > Debaixo da pedra, o mesmo fôlego preso das outras. A Fonte não dá uma gota há anos.
    if pasto_bravio
      > Da crosta sobraram cacos. Já tem broto saindo de dentro deles.
    elif pasto_adormecido
      > A água sob o sal está lisa e preta. Você olha, e ela não devolve nem o reflexo.
    else
      > Mas em volta, sob a crosta, ficou presa a água daquela noite. De vez em quando sobe uma bolha e bate no sal, pedindo para abrir.
  cocho-do-barreiro: |
    if quest homem-deitado = caneca
      > Debaixo do cocho, um embrulho de loja, com o barbante ainda no nó do balconista. Pelo formato, é uma caneca.
      give caneca-de-nestor
      quest homem-deitado mostrar
    else
      > A pedra é funda de tanta língua. Na beirada, marcas de dentes de leite.
  pavio-no-barreiro: |
    if rep breu >= 8
      pavio: Pra você a grota tá aberta. É onde a patroa guarda o que os fregueses não vão mais usar. Pegue, que me dá aflição.
      set grota_liberada
    else
      pavio: Meus sentimentos, mas aqui é só pra quem o Breu considera da família. Não é nada pessoal. Quer dizer, é só isso que é.
  sinuelo: |
    if quest ultima-bezerra >= decidir
      if pasto_bravio
        sinuelo: Querem que eu vá na frente outra vez. Eu vou. Mas agora provo a água primeiro.
      elif pasto_cercado
        sinuelo: Um dedal por dia. Fiz a conta: acabo de contar aquela noite em sessenta anos. É bom ter compromisso.
      elif pasto_adormecido
        sinuelo: Eu guardava alguma coisa aqui. Você sabe se já posso ir?
      else
        sinuelo: A torneira, a racha, as velas. Eu já escolhi um caminho pelos outros uma vez. Agora é com você.
      end
    elif quest ultima-bezerra < barreiro
      > Ele não tira os olhos da crosta.
      end
    > Um vulto branco de sal se descola do chão. Por baixo da crosta, ainda é um {alpha}.
    sinuelo: Eu ia na frente, e o gado vinha atrás. Naquela noite senti a água gritando, e pensei: é sede minha. Trouxe as duzentas.
    sinuelo: Eu tinha palavra, pude gritar de volta. Elas só tinham o joelho.
    sinuelo: Cochilei uma vez em doze anos, e passou uma bezerra. Não passa mais ninguém. Nem essa sua gota.
    ally: O sal é a Guarda dele. Alguém chama a pancada, o resto racha a casca.
    train 35
    fight alpha -1, graveler -2, wild -1
    > A casca cai em placas. Ele é bem menor do que parecia.
    sinuelo: Rachou a crosta também. Não aguenta outra lua. Vai sair de um jeito ou de outro.
    > Três vozes limpam a garganta: uma junto à torneira, uma junto à rachadura, uma junto às velas.
    quest ultima-bezerra decidir
  salobra: |
    if quest microbio = amostra
      salobra: Amostra pro doutor? Leve. Já analisei nove vezes: sal, barro e uma noite. Bicho miúdo, nenhum.
      salobra: Mandei o laudo pra ele nas nove. Volta sempre fechado.
      quest microbio laudo
    elif pasto_cercado
      salobra: Quatrocentos mil dedais. Sei que é frio. Mas é a primeira tristeza deste sertão que tem data pra acabar.
    elif quest ultima-bezerra >= curral
      salobra: Vou recolher a torneira. Era de três quartos, rosca fina. Ninguém nunca repara na rosca.
    else
      salobra: Veneno é questão de dose. De balde, essa água deita um boi. De dedal, com alguém ouvindo, dá fala e dá pra aguentar.
      if sino_fundido
        salobra: Fiz a torneira com uma sobra do sino. Ela geme um pouco ao abrir.
      salobra: Precisa de cerca, guarda e fila. Quem mora longe não bebe. Não gosto, mas gosto menos de ossada.
  xique-xique: |
    if pasto_bravio
      xique-xique: Chora, chora, chacoalha, e olha o broto! Sinto pela dona do bolo. Sinto mesmo. Agora a gente sente tudo.
    elif quest ultima-bezerra >= curral
      xique-xique: Tá bom, tá bom. Eu sou cacto. Esperar chuva que não vem é a minha dança.
    else
      xique-xique: Xique, xique! Sabe o que matou o gado? Cerca! Cada um no seu piquete, sofrendo sozinho. Os que fizeram roda iam escapar.
      xique-xique: Arrebenta a racha, solta tudo, e que venha todo Mudo do sertão chorar junto. O poço da fazenda salga? Salga. Antes dela, era tudo meu.
  viuva-no-barreiro: |
    if pasto_adormecido
      viuva: Está feito, e foi sem dor. Se um dia lhe parecer que errou, me procure. Eu cuido disso também.
      end
    elif quest ultima-bezerra >= curral
      viuva: Respeito a vontade da família. Deixo as velas. Sempre aparece ocasião.
      end
    elif ponte_6
      viuva: Foi um belo velório, não nego. Uma noite inteira e duzentas velas, para uma bezerra. Há nove mil Mudos. Quem faz os outros?
    else
      viuva: Meus sentimentos. Uma criança de três meses está se afogando há dias, numa enchente que não é dela. Diga-me para que serve.
      if sino_tocado
        viuva: Você fez o sino bater, e todos ouviram. Ela também. Não é censura. Só gosto que se saiba quem mandou as flores.
      elif sino_sepultado
        viuva: Você deixou Marola dormir. Sabe, então, que não é crueldade.
    * Dona Ambrosina esqueceu o marido.
      viuva: E criou três órfãos. Eu corto o mais rente que posso. É que vocês plantam tudo tão junto.
    * E a senhora, já esqueceu alguém?
      viuva: Chamam-me Viúva. Suponho que sim.
    * Posso descansar à sua sombra?
      viuva: É para isso que ela existe.
      heal
  torneira-do-barreiro: |
    if quest ultima-bezerra < decidir
      > Uma torneira de bronze, rosqueada no sal. O vulto branco rosna quando você chega perto.
      end
    elif quest ultima-bezerra > decidir
      > A torneira tem uma garça gravada no registro.
      end
    > Aberta, ela solta aquela noite aos dedais, atrás de uma cerca, para quem estiver na fila.
    if quest vigilia = active
      > Depois disso, não haverá mais velório no curral.
    * Abrir a torneira.
      > Pinga. Salobra confere no relógio, e pinga outra vez. Antes de escurecer já fincaram os mourões.
      > Do lado de fora, um Mudo que chegou tarde encosta a testa no arame.
      set pasto_cercado
      add rumo_forja
      rep forja +5
      rep mata -3
      > A Gota pesa. Suas pegadas ficam fundas no sal.
      quest ultima-bezerra curral
    * Deixar como está.
  rachadura-do-barreiro: |
    if quest ultima-bezerra < decidir
      > Uma racha fina, com uma raiz de cacto enfiada. Não dá para forçar com o vulto branco olhando.
      end
    elif quest ultima-bezerra > decidir
      > O sal range, acomodando-se ao que você fez.
      end
    > Um golpe, e a água desce inteira: para os Mudos, para o capim e para o poço da fazenda.
    if quest vigilia = active
      > Depois disso, não haverá mais curral onde velar.
    * Arrebentar a crosta.
      > O estalo vai até o horizonte. Por todo o sertão, o capim alto começa a soluçar. Depois, a chamar uns pelos outros.
      > Dois, muito velhos, deitam e não levantam. O resto faz roda.
      set pasto_bravio
      add rumo_mata
      rep mata +5
      rep forja -3
      > A Gota pesa, e está salgada.
      quest ultima-bezerra curral
    * Deixar como está.
  velas-do-barreiro: |
    if quest ultima-bezerra < decidir
      > Três velas de chama preta, fincadas no sal. Ainda não é hora.
      end
    elif quest ultima-bezerra > decidir
      > As velas não diminuem.
      end
    > Chegadas à crosta, elas adormecem a água, e a dor de quem vive em volta. Não separam uma dor da outra.
    if quest vigilia = active
      > Depois disso, ninguém vai ver motivo para velório.
    * Chegar as velas ao sal.
      > As bolhas param de bater. Um ombro que você nem sabia que estava duro se solta.
      > Você pensa em Pedralume, para testar. É uma aldeia. Fica a oeste.
      set pasto_adormecido
      add rumo_breu
      rep breu +5
      rep mata -2
      rep forja -1
      > Só a Gota não adormece. Pesa por todos.
      quest ultima-bezerra curral
    * Deixar como está.
