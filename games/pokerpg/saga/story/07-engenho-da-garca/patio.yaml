objects:
  fazenda-boa-hora:
    sul: {exit: patio-do-engenho.norte, at: "18,27-19,27", when: chapter >= 7}
  patio-do-engenho:
    norte: {exit: fazenda-boa-hora.sul, at: "8,0-9,0"}
    leste: {exit: represa.oeste, at: "41,21-41,22"}
    portaria: {trigger: portaria-do-engenho, at: "8,6-9,6"}
    bombas: {door: casa-das-bombas.porta, at: "22,12"}
    almoxarifado: {door: , at: "6,17", talk: "> Pela fresta, prateleiras e prateleiras de lâmpada quebrada, cada uma com etiqueta."}
    alojamento: {door: , at: "14,25", talk: alojamento-da-obra}
    tadeu: {character: tadeu, at: "8,18"}
    fusivel: {character: fusivel, at: "16,14", when: not fusivel_veio}
    bento: {character: bento, at: "24,16", talk: bento-aprendiz, when: chapter <= 8}
    graca: {character: graca, at: "12,9", when: not quest bolo = done}
    tiririca: {character: tiririca, at: "37,15"}
    fuligem: {character: fuligem, at: "20,22", talk: fuligem-no-engenho}
    trovoada: {character: trovoada, at: "11,22", talk: trovoada-no-engenho, when: "not arena_com_regras, chapter = 7"}
    quadro: {decoration: notice_board, at: "18,14", label: Quadro de turnos, talk: quadro-de-turnos}
    cipoal:
      decoration: bush
      at: "36,10"
      label: Cipoal
      talk: cipoal-do-engenho
      when: not cipoal_aberto
    horta: {chest: "lumberry 2, maxrevive", at: "36,5"}
    sucata: {enemy: "magneton, klink -1, klink -1", at: "33,26"}
    do-mato: {enemy: "wild, wild -1, wild -1", at: "5,25"}
    caixa-de-ferramentas: {chest: "hyperpotion 2, money 900", at: "37,27"}
    marmita-esquecida: {chest: "rarecandy", at: "3,27", hidden: true}
conversations:
  portaria-do-engenho: |
    > Depois de léguas de pó, um muro de tijolo transbordando samambaia. O que vaza dos canos criou uma floresta.
    if ordem_gritada
      > Na parede, a piche: ASSASSINA. Desde que a ordem foi lida na praça, vem gente da capital jogar pedra. A guarda anda nervosa.
      biela: Lá vem mais! Quem gritou aquilo não tem que varrer o vidro. Turma, no portão!
      fight klang, magneton -1, gurdurr -1
      biela: Chega. Quem bate assim não veio jogar pedra. Entra.
    elif ordem_negociada
      biela: Pelo acordo com a coroa, isto agora é área da Forja, e o seu nome está no anexo. Tem direito a crachá e a um kit.
      give hyperpotion 2
    else
      biela: Visita? Não consta obra nenhuma aqui. O papel queimou, a verba parou. Pra entrar em lugar que não existe, são seiscentos.
      * [money >= 600] Pago.
        money -600
      * Se não existe, ninguém me barra.
        fight klang, magneton -1
        biela: O argumento é bom. Entra.
    train 38
  quadro-de-turnos: |
    if arena_com_regras
      > "Conforme as regras de Vila Tostão, só trabalha quem disser sim." Embaixo, a lápis: "E quem não fala?"
    elif arena_inundada
      > No turno da noite há onze nomes de criança, todos de Vila Tostão. Pagamento: sopa.
    else
      > Catorze lutadores de Vila Tostão pediram o turno dobrado. No campo "família", deixaram em branco.
  alojamento-da-obra: |
    > Pela janela, uma cama de criança. Debaixo do lençol há um travesseiro, arrumado em forma de menino.
    > O quarto é espanado todo dia. No lençol ninguém mexe.
  trovoada-no-engenho: |
    if arena_inundada
      trovoada: Olha quem veio ver a liberdade de perto. Dez horas na bobina, e Dalva carregando carvão. Ninguém aplaude, mas também ninguém tranca.
    else
      trovoada: Na bobina não dá tempo de pensar. Recomendo. Ela ainda usa a capa vermelha? Não, não conta.
  bento-aprendiz: |
    if quest regua = done
      if bento_confessou
        bento: Ela disse "corrija-se" e me deu o lápis dela. O dela! Eu nem chorei. Foi graxa.
      else
        bento: Deu tudo certo, né? Ninguém soube. Então por que é que eu não consigo almoçar?
    elif quest regua = failed
      bento: Eu ia contar. Tava só esperando diminuir um pouco.
    elif quest regua = voltar
      bento: No primeiro dia deu dois dedos e a Mestra disse "bom". Ninguém nunca tinha me dito "bom". No outro deu três.
      bento: Eu pensei: amanhã volta. Aí deu um palmo. Agora eu entro lá dentro pra chorar, que é fresquinho.
      * Você conta. Eu vou junto até a porta.
        > Ele entra com o livro. As bombas abafam tudo. Sai menor, mais leve e com um lápis atrás da orelha.
        bento: Ela perguntou se eu tive medo dela. Eu disse que sim. Ela ficou um tempão olhando pro meu tamanho.
        set bento_confessou
        rep forja +2
      * Eu digo que a trinca abriu esta noite.
        bento: Jura? Aí a culpa é do Prumo, que não avisou. …Ele é de ferro, né? Nem deve sentir.
        rep forja -2
        rep breu +2
      bento: Fica com o meu barbante de medir. Ele sempre deu certo, o problema era daí pra cima.
      don fio-de-prumo
      xp 1600
      quest regua done
    elif quest regua = conferir
      bento: Não precisa ir lá, não. É longe, tem escada. Venta.
    elif chapter = 7
      if arena_esquecida
        bento: Eu te conheço? Tenho um buraco bem do seu formato. Bento, Engenheiro-Chefe. Ajudante do. Aprendiz de ajudante.
      else
        bento: {hero}! Larguei o Paço, tava me atrasando a carreira. Agora sou Engenheiro-Chefe. Ajudante do. Aprendiz de ajudante.
      if ponte_3
        bento: O Tampinha hoje não quis vir. Eu respeito. Já chorei, mas respeito.
      bento: Sou eu que meço a trinca da represa. Todo dia dá dois dedos. Quarenta dias, dois dedos. Nem precisa conferir.
      quest regua conferir
    else
      bento: Tão dizendo que vai ter um conselho de gente grande. Se me chamarem, eu nem vou ficar nervoso.
  graca: |
    if quest bolo = resposta
      graca: Ela comeu? Ela disse alguma coisa? Eu tirei dez em tudo, você falou que eu tirei dez?
      graca: É que morreram quarenta e três. Dividido por dezenove, dá dois e pouco pra mim. Eu tenho que valer dois e pouco.
      * Ela mandou dizer que você não deve nada.
        graca: Nada? Mas então eu sirvo pra quê?
        you: Ela não especificou.
        > Graça tira os sapatos de ir à missa. Pensa um pouco e pisa numa poça.
        graca: Eu odeio fubá.
        set graca_livre
        rep mata +2
      * Ela tem muito orgulho. Continue assim.
        graca: Tem? Ai, que bom. Que bom. Ano que vem eu faço de dois andares.
        > Ela vai embora estudando pelo caminho.
        rep forja +2
      give maxrevive
      xp 1400
      quest bolo done
    elif quest bolo = entregar
      graca: Não inclina, que desmancha o OBRIGADA.
    elif quest engenho >= rua
      graca: Disseram que ela saiu pro lago. Eu espero. Eu sou muito boa em não dar trabalho.
    else
      graca: Bom dia, com licença, desculpe. Eu tinha três dias de vida quando a água chegou na capital. No quarto eu ia morrer.
      if ordem_gritada
        graca: Marcaram a nossa porta com lodo. Eu limpei e pedi desculpa ao moço, pelo trabalho.
      graca: Era pra eu me chamar Garça, o escrivão errou. Todo ano eu trago um bolo, e ela nunca pode. Você entra lá?
      give bolo-de-fuba
      quest bolo entregar
  tadeu: |
    if quest caderneta-do-fusivel = conta
      tadeu: A conta dele? Olha aqui. Faltavam dois dias, quebrou uma lâmpada. Faltava um, quebrou um manômetro. Nove anos assim.
      tadeu: Eu já dei desconto, já errei a soma de propósito. Ele confere e reclama. Eu prendo bicho, sim, os das jaulas. Esse aí, não.
      quest caderneta-do-fusivel cobrar
    elif fusivel_veio
      tadeu: Nenhuma lâmpada quebrada esta semana. Uma economia. Um silêncio.
    elif quest engenho >= bomba
      tadeu: Fui eu que comprei aquelas jaulas, pelo menor preço. Achava que Mudo nem notava. Tem cama lá atrás, se você aceitar de mim.
    else
      tadeu: Parafuso, estopa e enfermaria. Bicho que fala assina contrato. Bicho que não fala entra como material. Não fui eu que fiz o formulário.
    * Usar a enfermaria.
      heal
    * Seguir.
  fusivel: |
    if fusivel_ficou
      fusivel: Hoje eu vim porque quis. É igualzinho, só que dá mais vergonha.
    elif quest caderneta-do-fusivel = cobrar
      fusivel: Ele mostrou a caderneta? Fofoqueiro.
      fusivel: Minha Fonte foi a primeira a calar. Lá em casa tá todo mundo no capim. Aqui, toda noite, um homem diz o meu nome e quanto eu devo.
      fusivel: Se eu quitar, quem é que vai me chamar?
      * Peça pra ficar. Sem dever.
        > Ele leva meia hora para atravessar dez passos. Seu Tadeu ouve, fecha a caderneta e tira da gaveta um dominó ainda lacrado.
        set fusivel_ficou
      * Eu chamo. Vem comigo, Fusível.
        fusivel: Fala de novo? …Tá. Mas se eu quebrar alguma coisa sua, não é por mal. É saudade.
        set fusivel_veio
        recruit fusivel
      don fio-terra
      xp 1400
      quest caderneta-do-fusivel done
    else
      fusivel: Escravo por dívida, muito prazer. Uma injustiça. Faltam só três dias pra eu quitar.
      > Ele estica o cotovelo, sem olhar, e derruba uma lâmpada do caixote.
      fusivel: Dezoito dias.
      * [quest caderneta-do-fusivel = new] Eu vi esse cotovelo.
        fusivel: É um tique. Pergunta pro Tadeu, aquele explorador, aquele sanguessuga. Vê se ele já almoçou.
        quest caderneta-do-fusivel conta
      * Que azar.
  tiririca: |
    if represa_aberta
      tiririca: Acabou o vazamento, vou secar. Onze vezes me arrancaram, e quem me mata é a vitória. Acho chique.
    elif quest engenho = done
      tiririca: Cortaram a minha raiz do paredão. Doze. Semana que vem eu tô lá.
    elif talked
      tiririca: Conta pra Cipó não, mas eu só sou desse tamanho por causa do cano furado. Sou contra, mas bebo.
    else
      tiririca: Tá vendo esse pé aqui? Passa por baixo do pátio, desce o morro e entra na represa. Onde eu ponho um fio de cabelo, ano que vem passa um boi.
  cipoal-do-engenho: |
    if rep mata >= 8 or pasto_bravio
      > O cipoal já ouviu falar de você. Desata-se sozinho, e mostra uma horta que o engenho não sabe que tem.
      set cipoal_aberto
    else
      > O cipoal aperta o nó. A Mata anda falando de você, e não é bem.
  fuligem-no-engenho: |
    if ponte_7
      fuligem: Ela veio buscar os recortes. Quatro mil e poucos, duas letras cada. Entreguei num saco. Pesava que nem chumbo de pesca.
    elif parede_raspada
      fuligem: Caiu aqui um pó de reboco com letra de criança. Não pergunto. Guardo.
    elif palavra_penhorada
      fuligem: O penhor do seu amigo vai bem. Já chegaram mais quarenta pra fazer companhia. Ele anda deixando cair de punhado.
    else
      fuligem: A engenheira é a única que nunca me vendeu nada. Mas joga pela janela uns papeizinhos de duas letras, e eu vou juntando.
    shop
