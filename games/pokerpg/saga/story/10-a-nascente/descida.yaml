objects:
  descida:
    escada: {door: caldeira.fundo, look: ladder, at: "6,3"}
    fundo: {exit: jardim-do-fundo.norte, at: "20,39"}
    arremedo: {character: arremedo, at: "9,4"}
    primeiro-eco: {trigger: descida-primeiro-eco, at: "22,12"}
    segundo-eco: {trigger: descida-segundo-eco, at: "6,25"}
    terceiro-eco: {trigger: descida-terceiro-eco, at: "20,37"}
    pedra: {decoration: rune_stone, label: Pedra riscada, at: "27,20", talk: descida-pedra}
    sem-rumo: {enemy: "golem, crobat, dugtrio", at: "19,21"}
    trouxa: {chest: "fullrestore 2, maxether 2", at: "26,31"}
    sandalia: {chest: "maxrevive, rarecandy", at: "23,5", hidden: true}

conversations:
  arremedo: |
    if quest a-nascente > descer
      arremedo: Gostei de ser você. Aperta um pouco, aqui no meio.
    else
      > Uma poça cor-de-rosa levanta e faz a sua cara. Erra os olhos.
      arremedo: Eu fico com o que a água deixa. Você disse muita coisa lá em cima. Quer dizer, disse pra uns. Chegou em outros.
      arremedo: Vou na frente, me vestir.

  descida-primeiro-eco: |
    > O leito aperta. Arremedo espera na passagem, e já não é ele.
    if bacia_guardada
      > É um Mudo do bosque, de língua rachada. Diz com a sua voz: "Uma colher por dia." E olha a colher passar.
    elif bacia_derramada
      > É um filhote de Pedralume, que não chegou a aprender a falar. Diz com a sua voz: "É de quem tem sede."
    else
      > É Quitéria, com um cachecol na boca, diante de uma cova molhada. Diz com a sua voz: "Que durmam."
    if passo_tributo
      > Vira uma refugiada do Passo, enchendo o cesto com a janta dos filhos. "É um trato justo", diz a sua voz.
    elif passo_expulsos
      > Vira uma cozinheira descendo a serra com a panela vazia. "Eles que se virem", diz a sua voz.
    else
      > Vira um menino de olho arregalado, no escuro. "É só um susto", diz a sua voz.
    if arena_com_regras
      > Vira um lutador manco, que bate duas vezes no chão porque não tem outro ofício. "Agora é por vontade."
    elif arena_inundada
      > Vira uma menina de Vila Tostão, de mão estendida numa estrada. "Agora estão todos livres."
    else
      > Vira uma menina com uma coleira, procurando o que esqueceu. "Assim ninguém sofre."
    * Eu não sabia que ia ser assim.
      arremedo: Ninguém sabia. É o que eu mais tenho aqui.
    * Eu sabia, e escolhi.
      arremedo: Essa é rara. Vou guardar.
    orvalina: Anda. Se parar, a gente fica doze anos.
    train 64

  descida-segundo-eco: |
    if sino_fundido
      > Agora é Marola, puxando uma corda que não dá em nada. "O bronze serve melhor aos vivos", diz a sua voz.
    elif sino_tocado
      > Agora é um filhote acordando com água pelo pescoço, num ninho seco. "Todo mundo tem que saber", diz a sua voz.
    else
      > Agora é Marola, sem rosto, porque já ninguém lembra. "Descansa", diz a sua voz.
    > Dona Orvalina olha até o fim. Não pede pra parar.
    if ordem_negociada
      > Vira uma sobrevivente, lendo o preço dos seus mortos numa cláusula. "Foi um bom acordo."
    elif ordem_gritada
      > Vira um escrevente qualquer, com a casa apedrejada. "O povo tem direito à verdade."
    else
      > Vira uma velha no balcão do arquivo, ouvindo que aquilo nunca aconteceu. "É melhor pra todos."
    if pasto_cercado
      > Vira uma bezerra com a dor inteira pela frente, um dedal por vez. "Devagar não mata."
    elif pasto_bravio
      > Vira uma fazendeira, trancando uma porta que ninguém vai abrir. "A terra não era sua."
    else
      > Vira uma bezerra que não estranha nada. "Pronto, passou."
    iara: Chega. Só mostra o que deu errado? Assim até eu.
    arremedo: O que deu certo não encalha, moça. Segue com a água.
    train 66

  descida-terceiro-eco: |
    if represa_regulada
      > É Garça, medindo um lago que baixa um palmo por ano, e contando os anos que tem. "Com calma", diz a sua voz.
    elif represa_aberta
      > É uma criança da capital, lambendo uma torneira. "O rio tem direito", diz a sua voz.
    else
      > É um menino de camisola, vendo a água subir pela segunda vez. "Deixa como está", diz a sua voz.
    if suplica_desfeita
      > Vira a irmã de Paina, pedindo desculpa não sabe de quê. "Ninguém precisa ouvir."
    else
      > Vira Dona Orvalina, de joelhos, com o mundo inteiro espiando. "Precisam ouvir." A verdadeira lhe ajeita uma pétala.
    if conselho_forja
      > Vira o último da fila.
    elif conselho_mata
      > Vira uma lata vazia.
    else
      > Vira alguém que ia dizer uma coisa.
    > Por fim, vira você. Desta vez acerta os olhos.
    arremedo: Fui todos que pagaram. Falta ser quem cobrou. Quero ver se aguenta.
    * Pode vir.
    * Agora não.
      cancel
    fight boss arremedo +3, ditto +1, ditto +1
      lost
        arremedo: Também caio assim, de lado. Respira. Eu não saio daqui.
        heal
        cancel
    arremedo: Aguenta. Que coisa. Então leva isto também, que passou por aqui e eu não consegui segurar:
    if pontes >= 6
      > Por um instante ele é uma porção de gente, de dois em dois, um de pele e um de pelo. Não dá tempo de contar.
    elif pontes >= 1
      > Por um instante ele é dois, um humano e um Pokémon, no meio de uma conversa. São poucos os que ele sabe fazer.
    else
      > Ele tenta ser dois ao mesmo tempo, um humano e um Pokémon. Não tem de onde copiar.
    train 70
    quest a-nascente pichu

  descida-pedra: |
    > Riscos mais velhos que a escrita: uma menina e um bicho, de bruços, bebendo da mesma poça. A poça é pequena. Os dois se olham feio.
    set pedra_da_poca
