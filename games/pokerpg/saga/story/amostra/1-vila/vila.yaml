chapters:
  poco-seco:
    number: 1
    name: O Poço Seco
    summary: A vila acordou sem água.
    start: vila.1
    opening: |
      > Amanhece na vila, e o balde sobe vazio.
      give gota
characters:
  benta: {name: Benta, person: {age: elder, hair: bun, clothes: apron}, title: Curandeira}
legend:
  "D": grass cottage
maps:
  vila:
    name: Vila do Poço
    chapter: poco-seco
    text: Cheiro de pão e de pedra seca.
    world: 20,80
    legend: {"N": dirt}
    rows: |
      TTTTTTTNNTTTTT
      T......33....T
      T......::.4..T
      T......::....T
      T..D...::....T
      T..::::::.*..T
      T.2..1.....5.T
      T.......6..7.T
      TTTTTTTTTTTTTT
    props: ["well 9,6"]
    objects:
      pichu: {character: pichu, at: 2}
      lairon: {character: lairon, at: 4, when: not alistado}
      porta: {door: casa.porta, at: D}
      norte: {exit: bosque.sul, at: N}
      placa: {sign: "Ao norte, o bosque.", at: 6}
      bau: {chest: "potion 2, money 100", at: 5}
      segredo: {chest: rarecandy, at: 7, hidden: true}
      aviso:
        at: 3
        trigger: |
          if quest poco = new
            lairon: Fale com o Pichu antes de sair.
            cancel
          lairon: Mato alto chama luta.
  casa:
    name: Casa da Benta
    chapter: poco-seco
    inside: vila
    mood: indoors
    rows: |
      XXXXXXX
      X__1__X
      X_____X
      XXX2XXX
    objects:
      benta: {character: benta, at: 1}
      porta: {door: vila.porta, at: 2}
  bosque:
    name: Bosque
    chapter: poco-seco
    world: 20,55
    rows: |
      TTTTTTTTTTTTTT
      T1TTTTT2TTTTTT
      T.TTTTT.TTT5.T
      T3"""""""TT..T
      T"""""""""""6T
      T"""""""""""TT
      T......""""".T
      T4...........T
      TTTTTTT99TTTTT
    objects:
      sul: {exit: vila.norte, at: 9}
      bando: {enemy: "rattata 3, wild -1", at: 3}
      manivela: {chest: manivela, at: 1}
      ninho:
        decoration: nest
        at: 4
        talk: |
          if quest ninho = new
            > Um ovo rolou para fora do ninho. Cheira a remédio.
            quest ninho avisar
          else
            > O ninho está quieto.
      alfa:
        enemy:
        at: 2
        when: has manivela
        talk: |
          > {alpha} guarda a nascente.
          fight alpha -2
          quest poco voltar
conversations:
  pichu: |
    if quest poco = done
      pichu: Água!
      end
    elif quest poco = voltar
      take manivela
      * Reparto a água com a Mata.
        rep mata +5
      * A Forja precisa mais.
        rep forja +5
        rep mata -2
      quest poco done
      don faro
      finish poco-seco
      end
    elif talked
      pichu: Você de novo, {hero}?
    else
      pichu: Alto lá!
      ally: Ele é sempre assim?
    == perguntas
    * [quest poco = new] O que houve com o poço?
      pichu: Levaram a manivela para o bosque.
      quest poco procurar
      goto perguntas
    * [type electric, not primo] Calma, primo.
      set primo
      rep mata +1
    * Até mais.
  lairon: |
    lairon: Um treino?
    * Vamos.
      fight lairon 3
        won
          lairon: Vou com você.
          set alistado
          recruit lairon
          train 8
        lost
          lairon: De pé. Outra hora.
    * Agora não.
  benta: |
    benta: Entra, bichinho.
    * Descansar.
      heal
    * Ver as prateleiras.
      shop
      benta: Volte sempre.
    * [quest ninho = avisar] Há um ovo fora do ninho.
      benta: Deixa comigo.
      quest ninho done
      don passo-leve
    * Só olhando.
quests:
  poco:
    name: O Poço Seco
    chapter: poco-seco
    main: true
    stages:
      procurar: Ache a manivela e a nascente, no bosque.
      voltar: Leve a manivela ao Pichu.
    done: O balde sobe cheio.
  ninho:
    name: Fora do Ninho
    chapter: poco-seco
    secret: true
    stages: {avisar: Alguém na vila entende de ovos.}
    done: O ovo vingou.
    failed: O ovo esfriou.
    fails_when: chapter >= 2
    epilogue:
      - {when: quest ninho = done, text: No bosque há um canto novo.}
key_items:
  manivela: {name: Manivela, text: De ferro e gasta pelo uso.}
dons:
  faro: {name: Faro, text: O que se esconde tem cheiro., reveals: true}
  passo-leve: {name: Passo Leve, encounters: 0.5}
