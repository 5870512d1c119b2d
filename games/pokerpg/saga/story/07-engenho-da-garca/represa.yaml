objects:
  represa:
    oeste: {exit: patio-do-engenho.leste, at: "0,21-0,22"}
    escada:
      door: rua-de-baixo.escada
      at: "10,6"
      variants:
        - {when: "quest engenho >= rua, not represa_selada"}
        - {door: , talk: "> A escada de ferro desce pelo paredão e some dentro d'água."}
    prumo: {character: prumo, at: "14,9"}
    bigorna: {character: bigorna, at: "19,9", talk: bigorna-na-represa, when: chapter = 7}
    volante: {decoration: lever, at: "21,9", label: Volante da comporta, talk: volante-da-represa}
    cipo: {character: cipo, at: "26,9", talk: cipo-na-represa, when: chapter = 7}
    raiz: {decoration: stump, at: "28,9", label: Raiz na trinca, talk: raiz-da-represa}
    viuva: {character: viuva, at: "33,9", talk: viuva-na-represa, when: chapter = 7}
    tacho: {decoration: pot, at: "35,9", label: Tacho de breu, talk: tacho-da-represa}
    comporta: {decoration: dam, at: "22,15", when: represa_regulada or represa_aberta}
    rombo: {decoration: dam, at: "27,15", when: represa_aberta}
    piracema: {character: piracema, at: "23,19", when: quest piracema = new or piracema_voltou}
    quirino: {character: quirino, at: "36,23"}
    marco: {sign: "REPRESA DA SEDE. Inaugurada um dia antes do previsto. O nome da engenheira foi limado, com capricho.", at: "8,19"}
    do-leito: {enemy: "wild +1, wild, wild", at: "17,25"}
    encalhado: {enemy: "crawdaunt, corphish -1, corphish -1", at: "34,18"}
    carga-perdida: {chest: "hyperpotion 2, revive", at: "37,17"}
    pedra-fundamental: {chest: "money 2000", at: "11,26", hidden: true}
conversations:
  prumo: |
    if quest regua = conferir
      prumo: Dooois dedos? Sessenta e um centímetros. Eu badalo isso todo dia, mas sem a sua gota ela só ouve "blém".
      prumo: O menino chega, mede, fica branco e escreve dois. Depois me pede desculpa. É o único que me dá bom-dia.
      quest regua voltar
    elif represa_aberta
      prumo: Fiscalizo um buraaaco. Está perfeitamente no prumo.
    elif quest engenho = done
      prumo: Parou de andar. Doze anos ouvindo esse muro gemer, e agora tenho que arranjar outro assuuunto.
    elif quest regua = done, not bento_confessou
      prumo: Levei uma advertêêência. A primeira em trezentos anos. Diga ao menino que não precisa mais dar bom-dia, se ficar difícil.
    else
      prumo: Muro foi feito pra ter água encostada. Tiraram a água depressa, ele estranhooou. Na próxima chuva, ou alguém decide, ou ele decide.
  quirino: |
    if represa_aberta
      quirino: Boiou! Doze anos de calafeto, e não entrou uma gota! Eu sei que tem gente com sede por causa disso. Me deixa só hoje.
    elif represa_regulada
      quirino: Me deram dois palmos de rio, das seis às seis. Dá pra chegar no mar, se o passageiro descer pra empurrar.
    elif represa_selada
      quirino: Agora é que não vem mais. O mar é pra leste, pelo leito. Vai a pé. Eu vou ficar, que a canoa não sabe ainda.
    elif talked
      quirino: De Sinos todo mundo fala, que morreram numa noite. Nós aqui de baixo fomos morrendo a prestação, e não deu notícia.
    else
      quirino: Travessia, dois tostões. Tá sem rio no momento, mas o preço eu mantenho.
      quirino: Eram sete vilas daqui até o mar, tudo de gente. A capital bebeu as sete. Se a das folhas quiser arrebentar o muro, eu empresto o machado.
  piracema: |
    if piracema_voltou
      piracema: Quatro mil ovos, numa poça com vista pra um muro. Não deixa eles ouvirem que eu falei assim. Pra eles vai ser o paraíso.
    elif chapter > 7
      piracema: Passou a época. Passa todo ano, eu é que não ligava.
    else
      > Um peixe toma impulso, salta, bate no paredão e cai na poça. Toma impulso de novo.
      piracema: Licença, tô com pressa. Vou desovar ali em cima, onde eu nasci, debaixo da ponte do ingá. Só tem esse probleminha no caminho.
      * Eu levo você num balde.
        piracema: De balde não vale. …Alguém tá olhando? Então vai, ligeiro.
        give balde-de-piracema
        quest piracema subir
      * Quase foi, dessa vez.
        piracema: Não foi? Eu senti.
  bigorna-na-represa: |
    if quest engenho < decidir
      bigorna: Onze mil bocas na capital. Um muro. Nove dias até a chuva.
    else
      bigorna: Escoro o muro. Abro um palmo por ano. Sinos seca em trinta. A capital bebe dois terços.
    if sino_fundido
      bigorna: O volante é o sino. Quarenta e três nomes. Leio antes de girar. Leva dois minutos. Pode levar.
    if ordem_negociada
      bigorna: A coroa assinou. Paga o ferro.
    else
      bigorna: Sem acordo com a coroa, o ferro sai das nossas minas. Oito vão morrer cavando. É estimativa.
    * Os de Sinos não duram trinta anos.
      bigorna: Quatro duram.
    * A senhora nunca erra a conta?
      bigorna: Uma vez. Mandei um cabo só, com o aviso. Devia ter mandado dois.
  cipo-na-represa: |
    cipo: Quando a costura sai errada, meu bem, não se borda por cima. Desmancha.
    if passo_tributo
      cipo: Eu disse que contava cada fruta daquele cesto. Deu exatamente uma represa.
    elif passo_expulsos
      cipo: Você já me deu razão uma vez, e dormiu. É igual, só que maior.
    * E as crianças da capital?
      cipo: Têm pernas. Que venham morar na beira do rio, como todo mundo. As que não chegarem, eu mesma faço a roupinha.
    * Pode me remendar, antes?
      cipo: Sempre. Uma coisa é uma coisa.
      heal
  viuva-na-represa: |
    viuva: Tiraram o lençol de cima dos meus mortos, e agora há curiosos. Proponho cobrir de novo, e calafetar.
    viuva: A capital bebe à vontade, por um filtro de carvão. Sai uma água limpíssima, sem ninguém dentro.
    if ponte_7
      viuva: Ofereci alívio à engenheira. Ela disse "eu não quero". Fiquei até comovida com a gramática.
    * E quem queria voltar pra casa?
      viuva: Não há casa, criatura. Há paredes com a altura da água marcada. Você viu uma. Quer que vejam todas?
    * Vou pensar.
      viuva: Pense. Eu tenho a eternidade, o muro é que não.
  volante-da-represa: |
    if not quest engenho = decidir
      > O volante da comporta. Num dos raios, o ferro está gasto no formato de uma mão que volta sempre ao mesmo lugar.
      end
    > Um quarto de volta, e a Forja assume: água para todos, pouca, e Sinos só para os netos.
    * Girar um quarto de volta.
    * Ainda não.
      end
    > Um fio de rio escorre pelo leito. Na outra margem do lago, alguém que já tinha feito as malas torna a desfazer.
    cipo: Trinta anos de alinhavo. Não me peça mais nada, meu bem.
    set represa_regulada
    add rumo_forja
    rep forja +5
    rep mata -3
    > A Gota pesa como um balde cheio. E puxa rio abaixo, para onde faz frio.
    heal
    train 42
    quest engenho done
    finish engenho-da-garca
  raiz-da-represa: |
    if not quest engenho = decidir
      > Uma raiz da grossura de um boi, enfiada no paredão. A pedra em volta chia.
      end
    > É só puxar. O rio volta, Sinos seca amanhã, e os canos da capital secam hoje.
    * Puxar a raiz.
    * Ainda não.
      end
    > O muro se abre quase com alívio. O lago leva um dia e uma noite para passar, e passa cantando.
    bigorna: Cisternas para quarenta dias. Depois, dezenove por dia. Anote você. Eu já anotei uma vez.
    set represa_aberta
    add rumo_mata
    rep mata +5
    rep forja -4
    > A Gota pesa como um balde cheio. Quer ir atrás do rio, para onde faz frio.
    heal
    train 42
    quest engenho done
    finish engenho-da-garca
  tacho-da-represa: |
    if not quest engenho = decidir
      > Um tacho de breu e carvão moído. Borbulha sem fazer barulho.
      end
    > Derramado, fecha a trinca e a comporta para sempre. Ninguém passa sede, e Sinos volta para o fundo.
    * Entornar o tacho.
    * Ainda não.
      end
    > O breu acha cada fresta. As bombas param. Com a primeira chuva, a água entra de novo por uma certa janela, devagar, pedindo licença.
    quirino: Era a última chance do meu rio, não era? Tudo bem. Só queria que alguém dissesse.
    set represa_selada
    add rumo_breu
    rep breu +5
    rep mata -2
    rep forja -2
    > A Gota pesa como um balde cheio. E puxa pelo leito seco, para onde faz frio.
    heal
    train 42
    quest engenho done
    finish engenho-da-garca
