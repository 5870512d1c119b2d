objects:
  sinos:
    canoa: {exit: palafitas.canoa, at: "19,28-20,28", facing: S}
    travessia: {trigger: sinos-travessia, at: "19,26-20,26"}
    torre: {door: campanario.porta, at: "20,7"}
    viuva: {character: viuva, at: "22,9", talk: sinos-viuva}
    masseira: {decoration: sacks, label: Masseira da padaria, at: "9,9", talk: sinos-padaria}
    mesa-posta:
      decoration: table
      label: Mesa posta
      at: "29,11"
      talk: |
        > Cinco pratos, cheios de lodo até a borda. Os baús, amarrados junto à porta, estavam prontos pra mudança.
    quim:
      character: quim
      when: not sino_sepultado, not has piao-do-quim
      variants:
        - {when: quest esconde-esconde = poco, at: "24,11"}
        - {when: quest esconde-esconde = forno, at: "8,9"}
        - {when: quest esconde-esconde = beira, at: "37,11"}
        - {at: "12,20"}
    vizinhos: {enemy: "frillish -1, gastly -1, wild -1", at: "19,16"}
    procissao: {enemy: "litwick, litwick, duskull, wild -1", at: "30,14"}
    enxoval: {chest: "superpotion 2, awakening 2, money 500", at: "31,9"}
    cofre-da-festa: {chest: "waterstone, money 700", at: "6,12", hidden: true}
  campanario:
    porta: {door: sinos.torre, at: "10,23"}
    onze-horas: {trigger: sinos-onze-horas, at: "10,21"}
    sino: {decoration: bell, label: O sino, at: "5,15", talk: sinos-sino, when: not sino_fundido}
    marola: {character: marola, at: "6,16", when: not sino_decidido}
    olegario: {character: olegario, at: "3,17", talk: sinos-ponte, when: quest correia = torre}
    cipo: {character: cipo, at: "10,17", talk: sinos-cipo, when: quest decima-segunda = escolher}
    viuva: {character: viuva, at: "12,5", talk: sinos-fonte, when: quest decima-segunda = escolher}
    fonte: {decoration: spring_dry, label: Fonte de Sinos, at: "10,5", talk: sinos-fonte}
    sacristao: {enemy: "", look: alpha, label: Sacristão, at: "10,7", talk: sinos-sacristao}
    esmolas: {chest: "revive, xdefense", at: "19,5"}

conversations:
  sinos-travessia: |
    > Berenice amarra a canoa num poste de luz e fica de costas pra vila.
    pichu: Tem bandeirinha. Por que é que tem bandeirinha? Quem é que se afoga com bandeirinha?
    > Doze anos de lodo, e o barbante aguentou.

  sinos-viuva: |
    if quest esconde-esconde = nome
      viuva: Joaquim. Jo-a-quim. Ah, que bom de dizer. Doze anos eu chamei de "meu bem".
      viuva: Não estava na lista porque não era daqui. E esta garça no pião… Guarde. Há uma senhora secando um lago inteiro atrás dele.
      rep breu +4
      xp 700
      quest esconde-esconde done
    elif sino_sepultado
      viuva: Escute. Nada. Não é uma beleza? Se algum nome lhe escapar, não corra atrás. Eles gostam de ir.
    elif sino_tocado
      viuva: Foram-se todos, correndo, de camisola. Nem se despediram. Eu não aprovo, mas confesso que nunca os vi tão corados.
    elif sino_fundido
      viuva: A menina ainda procura a corda, de vez em quando. Eu digo que foi pro conserto. Meus sentimentos pela sua escolha.
    elif not talked
      viuva: Boa noite. É da família? Não importa, aqui todos acabam sendo. Obrigada por ter vindo.
      viuva: Quarenta e três. Trinta e um humanos e doze dos nossos. Tenho quarenta e três velas e quarenta e dois nomes, o que me tira o sono.
      viuva: Eles dormiriam, coitados. Mas às onze a menina toca, e todos acordam, e a água vem de novo. Toda noite.
      if bacia_dos_mortos
        viuva: Soube da bacia que deixou aos finados de Pedralume. Aceite uma lembrancinha do velório.
        give revive
        give darkmushroom 2
      else
        viuva: Os finados de Pedralume mandam dizer que têm sede. Não é cobrança. Eu apenas transmito.
    else
      viuva: Descanse um pouco entre as velas. Ninguém aqui vai reparar.
    heal

  sinos-padaria: |
    > Um forno de barro, cheio de caramujo. Na parede ainda se lê: PADARIA DO INÁCIO E DA FLOR.
    if quest casa-de-piaba = procurar
      > Presa na masseira, uma gamela com um trigo entalhado. Acima, riscado no reboco: "Nasceu! 3 quilos, que nem a broa grande."
      pichu: Mas a mãe dela não chama Flor.
      give gamela
      quest casa-de-piaba perguntar

  quim: |
    if quest esconde-esconde = new
      > Um menino de camisola, agachado atrás do muro. A chuva de doze anos atrás ainda pinga dele.
      quim: Shhh! Você me achou sem nem contar. Não valeu. Conta até dez, que eu vou pra onde tem eco.
      quest esconde-esconde poco
    elif quest esconde-esconde = poco
      quim: Ah, não! Você acha muito rápido! A moça do chapéu passa por mim toda noite e não vê.
      quim: É que eu não podia tá aqui. Se me virem, contam pra minha mãe. De novo! Agora onde tinha cheiro de pão.
      quest esconde-esconde forno
    elif quest esconde-esconde = forno
      quim: Eu moro no alojamento da obra. Mas era a última noite da casa da vó, e ia ter bolo. Aí eu pus o travesseiro debaixo do lençol e vim.
      quim: Ficou igualzinho eu. A mãe até deu boa-noite pra ele, que eu ouvi da janela. Última! Essa é longe.
      quest esconde-esconde beira
    else
      > Ele nem se escondeu. Olha um telhado lá no fundo, onde o lago ainda não baixou.
      quim: A mãe mede tudo. Ela mediu que não tinha ninguém aqui. Ela nunca erra conta. Eu também sei medir, deixei tudo anotado.
      quim: Ela tá muito brava comigo?
      * Ela tá te procurando até hoje.
        quim: Até hoje? Nossa. Então eu ganhei.
      * Não sei. Mas eu pergunto.
        quim: Pergunta quando ela tiver de óculos na testa. É quando ela é mais boazinha.
      quim: Leva o meu pião, pra ela ver que é verdade. Fala que é do Joaquim. Um, dois, três, Joaquim. Pronto, pode bater.
      > Antes de sumir, ele ensina o segredo: encolher bem e prender o ar.
      don folego
      quest esconde-esconde nome
      give piao-do-quim

  sinos-onze-horas: |
    > Uma Bayleef que a luz atravessa puxa a corda com os cipós. O sino está mudo, mas o lago se lembra do som. Dez. Onze.
    marola: Celeste, que barulho é esse? É água? É ÁGUA! Mais uma, mais uma, vai…
    > Ela puxa com o corpo todo. O sino vira, oco. Ela olha pra cima, sem entender, e começa de novo.

  marola: |
    if quest decima-segunda <= descer
      marola: Dá licença, que eu tô quase. Falta só uma. Se eu der essa, dá tempo de todo mundo subir o morro.
      > A Gota brilha. Ela pisca, e olha pra você como quem acorda.
      marola: Essa água é lá de casa. Você é de Pedralume? Conhece a minha mãe? Orvalina. Uma grandona, que empurra comida.
      pichu: …A outra tigela.
      * Ela ainda põe o seu lugar na mesa.
        marola: Ainda? Como, ainda? Eu fui lá domingo.
      * Marola, já faz doze anos.
        marola: Não faz, não. São onze horas.
      marola: O badalo caiu, foi só isso. Rolou pra cripta, e o Sacristão deitou em cima e não devolve. Ele era tão educado.
      marola: Busca pra mim? Dá tempo. Ainda são onze horas.
      quest decima-segunda badalo
      train 23
    elif quest decima-segunda = badalo
      marola: Pela escada dos fundos. Vai, que eu seguro a hora.
    elif not marola_recado
      marola: Você achou. E eu olhei pro bronze, e tá verde. Bronze não fica verde numa noite.
      marola: Não deu tempo, né?
      * Não deu.
      * Pra alguns deu. Eles moram aqui em cima.
        marola: Em cima. Que ideia boa.
      marola: Minha mãe cantava pra mim. "Dorme, água, que eu te acordo quando a dor adormecer." Eu nunca dormia. Ela achava que cantava mal.
      if ouviu_de_sinos, not passo_expulsos
        you: Seu Firmino ainda canta. Com a sua risada e tudo.
        marola: O do queijo escapou? Ai, que bom. Diz que ele me deve um requeijão.
      marola: Leva a minha fita. Diz pra ela que não foi por falta de cantiga.
      set marola_recado
      give fita-de-marola
      marola: O badalo, resolve você. Eu quero tocar. Mas eu quero isso faz tanto tempo que já nem sei se sou eu querendo.
    elif ponte_4
      marola: Ele tá careca! A Celeste ia adorar. Pode resolver, viu? Agora qualquer jeito tá bom.
    else
      marola: O Seu Olegário tá vivo? Não conta que me viu. Eu não tenho cara. Fui eu que puxei forte demais.

  sinos-sacristao: |
    if quest decima-segunda < badalo
      > Uma coisa grande dorme enrolada em algo de bronze. Lá embaixo, perto do sino, alguém conta baixinho. Melhor perguntar antes.
      cancel
    > Um {alpha} levanta do lodo. Chamavam de Sacristão, porque varria a cripta sem ninguém pedir. Não sobrou palavra nenhuma nele.
    > Só sobrou isto: quando o sino toca, a água vem. Então o sino não pode tocar.
    pichu: Ele trouxe os coroinhas! Alguém chama a pancada pra si, e o resto quebra a Guarda dele! Na Ruína, solta tudo! Eu vigio daqui de dentro!
    * Sai de cima, Sacristão.
    * Recuar.
      cancel
    fight alpha, chingling -1, frillish -1
    > Ele recua até a parede e cobre a cabeça, esperando a água. Ela não vem. Ele fica olhando o teto, desconfiado.
    give badalo
    > Lá fora, remos. A notícia corre depressa em cima de um lago.
    cipo: Pendura, meu bem. Deixa a menina terminar a frase, e que todo mundo ouça.
    viuva: Ou deite-o aqui na Fonte, e eles dormem. Já ouviram bastante.
    pichu: E o sargento lá da beira quer derreter. Por que é que ninguém nunca quer só almoçar?
    quest decima-segunda escolher
    train 24
    money +900

  sinos-ponte: |
    if quest decima-segunda < escolher
      olegario: Eu vim até aqui, mas a perna não passa deste ponto. Traz o badalo primeiro. Eu preciso ver a correia velha.
      end
    > Olegário desata o toco de couro do badalo e olha o lugar onde arrebentou. Você chega a Gota pra perto dos dois.
    marola: Seu Olegário, desculpa. Eu puxei forte demais. Eu me assustei e puxei forte, e quebrou, e a Celeste…
    olegario: Tava podre.
    marola: …eu devia ter puxado devagar…
    olegario: Tava podre, Marola. Ela me pediu pra trocar. Eu falei amanhã.
    > Os dois se olham, cada um com pena do outro e um pouco de ciúme da culpa.
    * Marola, o que a Celeste fez depois?
    * (Ficar em silêncio.)
      olegario: Ela… disse alguma coisa?
    marola: Ela viu a correia no chão. Chutou pra escada, pra ninguém achar. Falou: "O Legário não pode saber."
    marola: Aí tirou o tamanco e ficou batendo no sino. Eu fiquei com ela. A gente bateu até o fim, só que tamanco não faz barulho.
    olegario: Fez. Eu ouvi um toc-toc. Saí no terreiro pra ver o que era, e vi a água. Eu e mais nove.
    marola: Dez?
    olegario: Dez.
    > Ele passa a correia nova pela argola. Dois palmos, três furos. Serve.
    set ponte_4
    add pontes
    don ouvido-de-sineiro
    xp 800
    quest correia done

  sinos-cipo: |
    cipo: Trancei corda nova, de seda minha. Se o sino der a décima segunda, todo mundo que um dia bebeu de Fonte vai viver aquela noite.
    * Até os filhotes?
      cipo: Até eles. Não tem agulha que fure só o pano ruim. Mas aí ninguém mais vai poder dizer que não sabia.
    * E a Marola?
      cipo: Termina o que começou e vai embora. É mais do que quase todo mundo ganha.
    cipo: O sino tá ali. Eu não empurro ninguém. Só deixo a linha enfiada.

  sinos-sino: |
    if sino_tocado
      > O bronze ainda zumbe, baixinho, satisfeito.
    elif sino_sepultado
      > Um sino sem badalo. Você leva um instante pra lembrar por que veio aqui.
    elif not has badalo
      > Na borda, de um lado só, dezenas de amassadinhos do tamanho de um salto de tamanco.
    elif not marola_recado
      marola: Espera. Deixa eu ver ele de perto primeiro. Vem cá.
    else
      > A argola está ao alcance. Se tocar, toca pra todo mundo que já bebeu de uma Fonte.
      * Pendurar o badalo. (Tocar a décima segunda)
        take badalo
        > Marola conta onze, sem pressa. Respira. Puxa.
        > DOZE.
        > De Pedralume à serra, tudo o que tem nome acorda com água pelo pescoço. Filhotes gritam por mães que não são as deles.
        > E em Sinos as portas se abrem. Eles saem de camisola, de criança no colo, e sobem o morro. Todos. Dá tempo.
        marola: Olha lá. Olha lá eles indo.
        > A corda balança sozinha. O Pichu treme no fundo da bagagem, e demora a parar.
        set sino_tocado
        set sino_decidido
        add rumo_mata
        rep mata +6
        rep breu -3
        rep forja -2
        give leafstone
        > A Gota pesa como se tivesse bronze dentro.
        quest decima-segunda voltar
      * Ainda não.

  sinos-fonte: |
    if sino_sepultado
      > O badalo dorme no fundo da bacia. O lodo já cobriu metade.
    elif not has badalo
      > Uma Fonte seca no fundo de um lago. De perto, não é silêncio: é alguém prendendo a respiração.
    elif not marola_recado
      viuva: Despeça-se da menina primeiro. Há uma ordem nessas coisas.
    else
      viuva: Deite-o na bacia e eu canto. Dormem todos, ela também, e não acordam mais às onze.
      viuva: Aviso, porque é de bom-tom: quem dorme assim vai saindo da lembrança dos vivos. Primeiro a voz. Depois o nome.
      * Deitar o badalo na Fonte. (Sepultar o sino)
        take badalo
        viuva: Dorme, água, que eu te acordo…
        > Lá embaixo, Marola conta. Sete. Oito. Boceja. Nove.
        marola: Mãe, tá cantando direitinho hoje…
        > As velas se apagam uma a uma, sem vento. Em Riba-Sinos, pela primeira vez em doze anos, alguém ronca.
        set sino_sepultado
        set sino_decidido
        add rumo_breu
        rep breu +6
        rep mata -3
        rep forja -2
        give duskstone
        > A Gota pesa como se tivesse bronze dentro.
        quest decima-segunda voltar
      * Ainda não.
