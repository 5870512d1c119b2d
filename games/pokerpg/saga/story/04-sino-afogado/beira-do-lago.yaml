objects:
  vila-tostao:
    leste: {exit: beira-do-lago.oeste, at: "43,17-43,18", when: chapter >= 4}
  beira-do-lago:
    oeste: {exit: vila-tostao.leste, at: "0,13-0,14"}
    leste: {exit: palafitas.oeste, at: "39,21-39,22"}
    clandestino: {trigger: lago-clandestino, at: "1,13-1,14"}
    placa:
      sign: |
        SINOS, meia légua. A seta aponta pra dentro do lago.
        Embaixo, a carvão: "A gente agora mora em cima. Siga a trilha de terra."
      at: "13,13"
    tacho: {character: sargento-tacho, at: "10,6"}
    rancho:
      decoration: crate
      label: Rancho da Forja
      at: "7,6"
      talk: lago-rancho
    cipo: {character: cipo, at: "7,21", talk: lago-cipo, when: "quest decima-segunda < escolher or sino_decidido, chapter <= 6"}
    taboa: {character: taboa, at: "20,14"}
    margem: {decoration: rock, label: Onde a estrada afunda, at: "24,9", talk: lago-margem}
    bomba:
      decoration: lever
      label: Registro
      at: "34,15"
      talk: |
        > O cano engole o lago aos goles, dia e noite. No registro, uma garça gravada.
        > Alguém risca o nível na ferrugem toda semana, com régua. Ao lado do último risco: "Faltam 4,20 m."
    lambari: {character: lambari, at: "28,15"}
    bando-da-trilha: {enemy: "wild -2, wild -2, wild -3", at: "26,20"}
    bando-do-junco: {enemy: "krabby -1, corphish -1, wooper -2", at: "18,5"}
    mala: {chest: "superpotion 2, money 400", at: "17,3"}
    toca-do-lambari: {chest: "revive, driedfish 2", at: "33,25"}
    marco: {chest: rarecandy, at: "21,9", hidden: true}

conversations:
  lago-clandestino: |
    > A bagagem espirra.
    pichu: Não fui eu!
    > Sai de lá um Pichu amassado, com farelo até nas orelhas.
    pichu: Almirante Pichu, se apresentando! Viajei em três carroças e um saco de farinha. Soube que tinha lago, e vocês sem marinha.
    if bacia_guardada
      pichu: Lá em casa agora tem fila pra bacia. Uma colher por cabeça. A minha cabeça foi contada como meia.
    elif bacia_derramada
      pichu: Lá em casa o bosque tá que é uma beleza. A aldeia é que não. Já foram embora três famílias, e eu fiquei sem ter quem vigiar.
    else
      pichu: Lá em casa ninguém mexe na bacia dos mortos. A gente lambe folha de manhã e fala baixo. Eu não sei falar baixo.
    * Dona Orvalina sabe que você veio?
      pichu: Ela que fez a marmita. Aí eu falei "lago" e ela deixou cair a concha. Ela nunca deixa cair a concha.
    * Volta pra casa, Pichu.
      pichu: Negativo. Eu vim de olho fechado, não sei o caminho.
      pichu: E a Dona Orvalina tá esquisita. Falei "lago" e ela deixou cair a concha.
    pichu: Vou de vigia aqui dentro. Se ouvir mastigar, é código.

  sargento-tacho: |
    if sino_fundido
      sargento-tacho: Ficou um registro bonito. Não pinga. Eu é que dei pra acordar às onze, sem motivo.
      end
    elif sino_decidido
      sargento-tacho: Trezentos quilos de bronze, e eu volto de carroça vazia. Vou pôr no relatório que tava rachado.
      sargento-tacho: Tava mesmo. Tudo aqui tá.
      end
    elif has badalo
      sargento-tacho: Isso é o badalo? Então o resto sai fácil. É só dizer, que eu mando buscar e acendo o forno.
      sargento-tacho: Vira registro de comporta, com os nomes gravados em volta. Nunca mais fecha sem alguém ler os nomes antes.
      pichu: E a Marola? Ela vai puxar o quê?
      sargento-tacho: Nada, soldado. É essa a ideia. E é esse o preço.
      * Acenda o forno. (Fundir o sino)
        take badalo
        > Leva a noite toda. O sino chega de balsa, entra no fogo e amolece sem dar um pio.
        > Às onze, lá longe no campanário, uma corda sobe e desce, sobe e desce, leve demais.
        marola: Ué. Cadê o peso? Celeste, cadê o peso?
        > Depois a corda para. O Sargento grava os nomes um por um, e não erra nenhum.
        set sino_fundido
        set sino_decidido
        add rumo_forja
        rep forja +6
        rep mata -3
        rep breu -2
        money +1200
        > A Gota pesa como se tivesse bronze dentro.
        quest decima-segunda voltar
      * Ainda não.
        sargento-tacho: Bronze espera. É a melhor qualidade dele.
      end
    elif not talked
      sargento-tacho: Alto. Devagar. Eu disse devagar porque é a minha velocidade.
      sargento-tacho: Sargento Tacho, fundição de campanha. A Marechala mandou buscar um sino e eu saí faz três anos. Cheguei terça.
    sargento-tacho: A comporta que afogou esse vale tinha registro de ferro ruim. Fechou e não abriu mais. Com bronze, tinha aberto.
    * Você quer derreter o sino deles?
      sargento-tacho: Quero que não tenha um segundo lago. Morto não usa bronze. Vivo usa.
    * Pra que lado fica a vila?
      sargento-tacho: A de cima, pela trilha de terra. A de baixo, pra baixo.

  lago-rancho: |
    if lago_rancho
      > Só sobrou a palha, e um recibo em três vias.
    elif bacia_guardada or rep forja >= 8
      sargento-tacho: Seu nome tá na lista de quem a Forja deve. Pode levar. Assina com o que tiver.
      set lago_rancho
      give superpotion 3
      give revive
    else
      sargento-tacho: Rancho é pra quem ajudou a guardar a bacia de Pedralume. Pros outros é novecentos. Sem rancor, é tabela.
      * [money >= 900] Pagar ₽900.
        money -900
        set lago_rancho
        give superpotion 3
        give revive
      * Fica pra próxima.

  lago-cipo: |
    if sino_tocado
      cipo: Doeu em todo mundo, eu sei. Ponto bem dado dói. Agora falta a represa, que é a agulha esquecida dentro.
      end
    elif sino_decidido
      cipo: Você fechou a ferida com a sujeira dentro, meu bem. Fica lisinha por fora. A gente conversa quando der febre.
      end
    elif not talked
      cipo: Olha quem vem aí, de bainha toda desfeita. Senta. Trouxe os meus do Passo até aqui, e vim ver o rasgo de perto.
      cipo: Tá vendo aquele risco no horizonte? É a represa. Costuraram a boca de um rio. Um dia eu puxo esse fio.
      if passo_expulsos
        cipo: Os caçadores que você enxotou passaram por aqui, pedindo peixe. Tinha criança. Eu olhei pro outro lado, e foi fácil. Fácil demais.
      elif passo_tributo
        cipo: Dois dos meus ficaram pra trás, juntando o tributo que você combinou. Mandam lembrança. Não é das boas.
      else
        cipo: Os pequenos ainda acordam gritando com as assombrações que você soltou no Passo. Susto não escolhe ouvido.
    if not lago_mel
      if bacia_derramada or rep mata >= 8
        cipo: Toma. Mel de quem você deu de beber. A Mata não esquece um alinhavo.
        set lago_mel
        give wildhoney 2
        give fullheal 2
      else
        cipo: Tinha mel pra te dar, se o bosque de Pedralume tivesse florido. Não floriu. Remendo eu dou de graça.
    cipo: Agora não mexe, que eu vou dar o nó.
    heal

  taboa: |
    if girinos_no_lago
      taboa: O menorzinho falou! Falou "corre". Aí chorou. Aí falou "Taboa". Eu não sei se te agradeço ou te afogo.
    elif girinos_no_barril
      taboa: Fui ver. Tão gordos. Olham pra mim como olham pra chuva. É bom, né? Diz que é bom.
    elif quest poca = failed or quest poca = new, chapter >= 5
      taboa: Dá a volta. Aqui não pisa.
    elif quest poca = new
      taboa: Um, dois, três, quatro, cinco, seis, para quieto, sete. Não faz onda! O lago baixa um palmo por semana e largou a gente aqui.
      taboa: A mãe deles emudeceu e foi pro junco. Eu só tava passando. Faz dois meses que eu só tô passando.
      * Do que você precisa?
        taboa: De um pote. Humano tem pote. Eu pedi, mas pra eles eu só faço barulho de bolha.
        taboa: E é pra já. Antes de você resolver esse sino, isso aqui vira telha.
        quest poca pote
      * Agora não posso.
        taboa: Ninguém pode. Um, dois, três…
    elif quest poca = pote
      taboa: Pote. Redondo, com um buraco em cima. Só em cima!
    elif quest poca = buscar
      > Os sete entram no pote. Taboa conta três vezes e não entrega.
      taboa: O lago tá logo ali. Eu podia ter levado um por um na boca. Você não perguntou por que eu não levei.
      taboa: Ainda tem resto de Fonte nessa água. Pra humano é pouco, mas girino que bebe aprende a falar. E começa por aquela noite.
      taboa: O pescador tem um barril de chuva. Lá eles crescem Mudos e dormem bem. Eu não consigo escolher. Vai. Não me conta antes.
      give pote-de-girinos
      quest poca soltar
    else
      taboa: Não olha pra mim. Eu tô contando pedra.

  lago-margem: |
    > As pedras da estrada continuam água adentro, bem assentadas, até sumir.
    if has pote-de-girinos
      * Soltar os girinos no lago.
        take pote-de-girinos
        > Os sete bebem. Ficam muito quietos. Depois se juntam num bolinho só, tremendo, e um deles diz "ai".
        taboa: Eu ouvi! Tô indo! Tô indo, meu filho!
        > Ela atravessa o junco sem dobrar um talo. Você repara como.
        set girinos_no_lago
        rep mata +3
        don pe-de-junco
        xp 500
        quest poca done
      * Ainda não.

  lambari: |
    if sino_decidido
      lambari: Fechei o negócio. Devolvi os garfos, cada um no seu telhado. Errei uns, mas lá embaixo todo mundo era parente.
    elif lambari_apanhou
      lambari: O depósito é no mato ao sul, atrás da árvore grande. Pega o que quiser. Menos a colher torta. Era a da minha papa.
    else
      lambari: Garfo, dobradiça, dentadura! Tudo de Sinos, tudo lavado! Vai levar ou vai julgar?
      * Isso é roubar de defunto.
        lambari: Julgar, então. Primos! Freguesia difícil!
        fight lambari -1, buizel -3, bidoof -3
          won
            lambari: Tá bom! Eu nem vendo, tá? Ninguém compra. Eu mergulho, trago e fico olhando.
            lambari: Eu era filhote. Não lembro qual era a minha casa. Uma hora eu trago uma coisa e reconheço.
            set lambari_apanhou
            money +500
          lost
            lambari: E não aceitamos devolução!
      * O que tem lá no fundo?
        lambari: Mesa posta. Em toda casa. Tavam de mudança marcada pro outro dia, e fizeram a janta de despedida.
