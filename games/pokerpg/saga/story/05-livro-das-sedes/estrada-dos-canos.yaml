objects:
  palafitas:
    leste: {exit: estrada-dos-canos.oeste, at: "39,22-39,23", when: chapter >= 5}
  estrada-dos-canos:
    oeste: {exit: palafitas.leste, at: "0,14-0,15"}
    leste: {exit: capital.oeste, at: "41,11-41,12"}
    placa:
      sign: |
        ÁGUA DA COROA. É proibido furar, lamber ou encostar o ouvido no cano.
      at: "16,9"
    lairon: {character: lairon, at: "14,16", talk: canos-lairon, when: "quest aviso < entregar, chapter = 5"}
    lazaro: {character: lazaro, at: "25,10"}
    anastacio: {character: anastacio, at: "37,11"}
    pedagio: {trigger: canos-pedagio, at: "40,11-40,12"}
    lambedores: {enemy: "sandshrew -2, trapinch -2, wild -2", at: "19,9"}
    tocaia: {enemy: "cacnea -1, wild -1, wild -2, wild -2", at: "31,5"}
    farnel: {chest: "hyperpotion, money 700", at: "35,5"}
    setimo-barril: {chest: "ether 2", at: "8,4"}
    ferradura: {chest: "sunstone", at: "10,19", hidden: true}

conversations:
  canos-lairon: |
    if quest aviso = new
      > O Cabo Lairon está em posição de sentido diante de uma vala.
      lairon: Convocado pela Marechala. Estou a caminho. Estou a caminho desde ontem, neste ponto.
      lairon: Você viu o lago. Então pergunte.
      * [lairon_chegou_tarde] O recado que chegou tarde era pra Sinos.
      * [not lairon_chegou_tarde] O que o senhor tem a ver com Sinos?
      * Não precisa contar, Cabo.
        lairon: Artigo 9º: precisa.
      lairon: A Forja fazia o correio da Coroa. Saí às seis com o aviso. Quatro horas de marcha. Sobrava uma.
      lairon: Aqui tinha uma carroça atolada. Seis barris de água. O homem gritava que era pras crianças. Pus o ombro. Uma hora e dez.
      lairon: Do alto do morro, ouvi as onze.
      set lairon_contou
      lairon: O carroceiro mora ali, no vazamento. Nunca perguntei quantas beberam. Pergunte você. Traga um número.
      quest aviso carroceiro
    elif quest aviso = carroceiro
      lairon: O barraco junto ao ipê. Um número. Qualquer um acima de quarenta e três.
    else
      lairon: Relatório.
      * Ele vendeu cinco pros jardins. Do sexto, bebeu uma menina.
        lairon: Uma.
        > O ferro dele estala, como telhado quando esfria.
        lairon: Nome?
        you: Moringa. Vende água na praça.
        lairon: Moringa. …Eu teria parado do mesmo jeito. É isso que não tem artigo. Eu teria parado.
        lairon: Venha cá. Vou mostrar onde se põe o ombro. Alguém tem que tirar proveito.
        set lairon_sabe
        don ombro-de-carroca
      * Foi tudo pro orfanato. Sessenta crianças.
        lairon: Sessenta. Menos quarenta e três.
        lairon: Saldo positivo. Obrigado. É estranho. Achei que ia pesar menos. Tome, é o meu soldo.
        rep forja +2
        money +1500
      > Ele tira de baixo da couraça um envelope de lacre inteiro.
      lairon: Recado só termina quando alguém recebe. Dizem que há uma de Sinos na fila do Paço. Leve você. Eu posso parar no caminho.
      give aviso-de-sinos
      quest aviso entregar

  lazaro: |
    if quest aviso = carroceiro
      lazaro: O de ferro? Tá ali desde ontem. Eu tô saindo pela janela dos fundos.
      lazaro: Eu gritei que era pras crianças porque era o que desatolava carroça naquele ano. Cinco barris eu vendi pra regar roseira de barão.
      * E o sexto?
      * Morreram quarenta e três.
        lazaro: Eu sei contar. Por que é que cê acha que eu moro olhando pra vala?
      lazaro: O sexto foi pra minha Moringa, que já tava de língua preta. Com o dinheiro dos cinco eu paguei o doutor. Ela vingou.
      lazaro: Conta pra ele do jeito que achar melhor. Eu já contei pra mim de todos.
      quest aviso contar
    elif lairon_sabe
      lazaro: Ele passou aqui. Achei que ia me matar. Olhou a minha roda, disse que o eixo tava torto, e consertou.
    elif quest aviso >= entregar
      lazaro: Ele me bateu continência. Que foi que cê disse pra ele? Eu preferia o coice.
    else
      lazaro: Esse cano vaza uma gota por segundo, e olha o que ela fez. Eu sou o encarregado de consertar. Tô esperando a peça faz nove anos.

  canos-pedagio: |
    anastacio: A-alto! Bicho sem dono não entra na Sede. Tem uma regra. Tá aqui em algum lugar.
    if arena_com_regras
      anastacio: Ah, é de Vila Tostão? Do regulamento novo? Então é atleta. Atleta é isento. Pode bater duas vezes no chão e passar.
      end
    elif arena_inundada
      anastacio: E desde que alagaram a arena de Tostão chega menino pedindo esmola todo dia. Dobraram a taxa, pra pagar a sopa. Mil.
      * [money >= 1000] Pagar ₽1000.
        money -1000
        end
      * Eu não tenho dono nem vou pagar.
    else
      anastacio: Antes vinha um papel de Vila Tostão dizendo de quem era cada um. Agora lá ninguém lembra. Sem papel, são quinhentos.
      * [money >= 500] Pagar ₽500.
        money -500
        end
      * Eu não tenho dono nem vou pagar.
    anastacio: Aí eu tenho que soltar a guarda. Desculpa. Pega!
    fight growlithe -1, herdier -1, growlithe -2
    anastacio: Pronto, resistiu e venceu. Tem um quadradinho pra isso no formulário. Boa estada!

  anastacio: |
    if quest dezenove = procurar, not dezenove_anastacio
      anastacio: Eu, na lista? Tava, sim. Tinha seis anos. Minha mãe me conta todo aniversário, na hora do bolo, quanto que eu custei.
      anastacio: Dois vírgula vinte e seis. Ela fez a divisão. Aí eu entrei pra guarda, pra ver se salvo alguém e vou abatendo.
      anastacio: Até agora só um gato.
      set dezenove_anastacio
    elif ordem_gritada
      anastacio: Mandaram prender quem repetisse o papel. Eu perguntei qual papel, o sargento repetiu, e foi uma confusão.
    else
      anastacio: Bicho falando eu tenho que relatar. Mas o formulário é de quatro folhas, então eu não ouvi.
