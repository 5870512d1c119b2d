objects:
  represa:
    rumo-ao-mar: {exit: porto-do-frio.oeste, at: "41,24-41,25", when: chapter >= 8}
  porto-do-frio:
    oeste: {exit: represa.rumo-ao-mar, at: "0,15-0,16"}
    norte: {exit: campo-das-vozes.sul, at: "17,0-18,0"}
    sul: {exit: ladeira-das-cinzas.oeste, at: "24,25-25,25", when: chapter >= 9}
    chegada: {trigger: porto-chegada, at: "1,15-1,16"}
    pensao: {door: "", at: "12,7", talk: geada}
    casa-de-nevinha: {door: "", at: "8,10", talk: "> Cheiro de peixe, e dois banquinhos. Um está lustroso de tanto ser espanado."}
    correio: {door: "", at: "21,9", talk: "> Prateleiras de cubos de gelo, cada um com um endereço. Um deles pinga e soluça."}
    geada: {character: geada, at: "14,8"}
    nevinha: {character: nevinha, at: "10,11"}
    estafeta: {character: estafeta, at: "22,10"}
    cisco: {character: cisco, at: "12,17"}
    vau: {character: vau, at: "32,12", facing: W}
    quilate: {character: quilate, at: "26,14"}
    fuligem: {character: fuligem, at: "18,19", talk: porto-fuligem}
    pichu: {character: pichu, at: "17,12", talk: porto-pichu, when: chapter = 8}
    iara: {character: iara, at: "14,14", talk: porto-iara, when: chapter = 8}
    aviso: {sign: "PORTO DO COCHICHO. Gritou, varreu. Palavrão paga dobrado, porque rola pra debaixo das casas.", at: "5,14"}
    achados: {chest: "hyperpotion 2, iceheal 3", at: "3,3"}
    gorjeta: {chest: "money 2500, heartscale", at: "5,19", hidden: true}

conversations:
  porto-chegada: |
    pichu: Terra à… à…
    > A frase sai da boca dele, endurece no ar e cai na neve com um tlim.
    cisco: Ó o chão limpo! Aqui se fala baixo, visita. O que sai alto congela.
    cisco: E não pisa nas do caminho. Derreteu, fala; falou, acabou. Não tem de novo.

  vau: |
    if quest palavras-de-gelo = porto
      vau: Sente-se na borda, que a maré não vem. Já atravessei muita gente. Todos queriam chegar; poucos gostaram.
      you: Procuro quem calou as Fontes.
      vau: Tudo o que se diz na Nascente desce com a água. Noutros lugares, passa. Aqui, a última coisa dita ficou.
      vau: Está na Fonte Parada, depois do Campo das Vozes. O Ouvidor não deixa ninguém bafejar perto.
      * A senhora sabe de quem é a voz?
        vau: Sei quem eu levei pro sul, há doze anos, com os pés em carne viva. Pagou com angu. Não perguntei o nome.
      * E se eu não gostar do que ouvir?
        vau: Aí terá chegado.
      quest palavras-de-gelo fonte
    elif quest palavras-de-gelo = partir
      if suplica_solta
        vau: Ouvi. Os peixes ouviram. Amanhã alguém sai de casa com uma pedra, e não se pode chamar o vento de volta.
      elif suplica_guardada
        vau: Trancada, então. Vai viajar melhor do que a dona viajou.
      else
        vau: Passou por baixo de mim, afundando. Encolhi as nadadeiras pra não encostar.
      vau: Resta uma Fonte falando, no vulcão. A Marechala chamou todos os povos pra decidir o que fazer dela.
      vau: E mandou buscar uma velha em Pedralume. Dizem que a encontraram já na estrada.
      * Vou ao vulcão.
        vau: Pela trilha do sul. O que deixar por fazer aqui, o gelo fecha.
        heal
        money +3000
        quest palavras-de-gelo done
        finish palavras-de-gelo
      * Ainda tenho o que fazer no gelo.
        vau: Eu espero. É metade do ofício.
    elif has suplica
      vau: Está pingando. Não a aperte tanto contra o peito.
    elif chapter >= 9
      vau: Ontem o gelo estalou, lá longe. Pode ser degelo. Pode ser só o mar mudando de lado na cama.
    else
      vau: Ao norte, de ilha em ilha, até a boca da gruta. Leve o Ouvidor a sério: ele não errou um dia em doze anos.

  geada: |
    if represa_aberta
      geada: Abriram a represa e o rio chegou trazendo um berço, três portas e um tamanco. Tô secando tudo, caso alguém venha buscar.
    elif represa_selada
      geada: Selaram a represa, não desce mais nem um fio. O gelo daqui é o que tem, meu floco. Acabou, acabou.
    else
      geada: Agora o rio chega às terças e sextas, com um papel da Forja. Eu assino e ele passa.
    geada: Deita aí na neve fofa, que eu acabei de arrumar.
    * Descansar.
      heal
      > Ela cobre você com mais neve. Por algum motivo, funciona.
    * Agora não, Tia.

  cisco: |
    if cisco_ensinou
      cisco: Hoje deu mais "obrigado" que "sai da frente". Anotei. É a primeira vez.
      end
    cisco: Varro o que o povo deixa cair. Quase tudo é "hein?". Antes eu enchia seis sacos por dia. Ontem deu meio.
    cisco: Serviço leve é uma tristeza, sabia?
    * Quer que eu grite alguma coisa?
      cisco: Você faria isso? Uma comprida. Com bastante erre.
      > Você berra "carro de boi na serra do Arrependido". Cai feito chuva de pedra. Ele varre cantarolando.
      cisco: Ó, em troca: pisa com o lado do pé. É assim que eu passo sem acordar frase.
      don passo-de-cochicho
      set cisco_ensinou
    * Aproveite o descanso.
      cisco: É o que todo mundo diz. Baixinho. Nem cai.

  estafeta: |
    if correio_entregue
      estafeta: Nada mais pra {hero}. Se quiser responder, grita no balde e paga o selo.
      end
    estafeta: {hero}? Três volumes, frete a cobrar, já desisti de cobrar. Bafeja que eles abrem.
    if bacia_guardada
      > O primeiro é de Pedralume, a aldeia inteira. Juntaram as colheres de um dia pra dizer: "Tá comendo direito?"
    elif bacia_derramada
      > O primeiro vem do bosque, numa voz rouca que você ouviu uma vez só: "Mãe. Frio. Obrigado." Já são três.
    else
      > O primeiro é de Pedralume. Ouve-se uma vassoura, uma tosse, alguém tomando fôlego pra falar. Acaba assim.
    if sino_tocado
      > O segundo é de uma mãe que você não conhece: "Meu filhote não entra mais no banho. Só pra você saber."
    elif sino_fundido
      > O segundo é de Riba-Sinos: "O registro funciona bem. Às onze, ele assobia. A gente preferia não ter reparado."
    else
      > O segundo é de Riba-Sinos: "Estamos dormindo muito bem. Escrevo pra perguntar por que moramos em cima de um lago."
    if ponte_6
      > O terceiro é um mugido comprido, com o seu nome quase certo no fim.
    elif pasto_adormecido
      > O terceiro é da fazenda: "Aqui tudo igual." Não dá pra saber se é queixa.
    else
      > O terceiro é só vento de pasto e uma porteira batendo.
    estafeta: Assina com a pata, a asa ou o que tiver. Vem com brinde.
    give hyperpotion 2
    set correio_entregue

  nevinha: |
    if quest ultima-palavra = new
      nevinha: A gente brigou de manhã, por causa de nada. Ele saiu batendo a porta, e o gelo abriu no meio do Campo.
      nevinha: Viram que ele gritou alguma coisa pro lado de casa. Tá lá faz nove invernos. Uma agulha torta, que ele falava torto.
      nevinha: Eu chego perto e volto. Enquanto eu não ouço, ele ainda tem uma coisa pra me dizer. Traz pra mim? Aí eu decido.
      quest ultima-palavra procurar
    elif quest ultima-palavra = procurar
      nevinha: Na ilha do meio. Não precisa ter pressa. Não precisa nem achar.
    elif quest ultima-palavra = contar
      nevinha: Você tá com o pé molhado. …Derreteu, não foi? E você ouviu. Diz. Diz igual.
      * "Nevinha, o peixe ficou no fogo."
        > Ela fica parada. Os ombros começam a sacudir, e você demora a entender que é riso.
        nevinha: Ficou! Queimou a panela! Afundando no mar, e o infeliz preocupado com a minha panela!
        nevinha: Então ele ia voltar pro almoço. Não tava mais bravo. Ai, meu velho. Ia voltar pro almoço.
        set nevinha_riu
        don palavra-exata
      * "Nevinha, você foi a luz da minha vida."
        nevinha: Que bonito.
        nevinha: Trinta anos, e ele nunca disse uma frase com "luz" que não fosse "apaga". Mas eu fico com ela. Deu trabalho a você.
        rep breu +4
        give dawnstone
        give maxrevive
      xp 4000
      quest ultima-palavra done
    elif nevinha_riu
      nevinha: Hoje ri alto na rua. O Cisco levou a tarde inteira pra juntar.
    else
      nevinha: Às vezes eu fico pensando no que ele disse de verdade. Não conta. Assim ainda falta uma.

  porto-pichu: |
    if quest voz-do-pichu = new
      pichu: Contei. As… de falar. Sobrou quarenta e uma. Quarenta. Gastei uma agora e ela não voltou.
      if pichu_sem_medo
        pichu: Tô com aquilo. Na barriga. O que eu troquei.
      elif pichu_ganhou_palavra
        pichu: Paralelepípedo ainda tem. Não serve pra pedir água. Mas tem.
      pichu: Aqui o que grita fica. Né? Eu quero fazer um… relatório. Lá no alto. Na casa da luz. Me leva?
      * Levo. Guarde as quarenta até lá.
        > Ele tapa a boca com as duas patas e faz que sim.
        quest voz-do-pichu gritar
      * Você não vai precisar disso.
        pichu: Vou. Não gasta as minhas pra discutir.
    elif quest voz-do-pichu = gritar
      > Ele aponta o norte, de boca bem fechada, e pula pra sua bagagem quando você passa.
    else
      > Ele esquenta as patas na fogueira. Ao ver você, bate continência. Disso ainda lembra.

  porto-iara: |
    if quest palavras-de-gelo >= destino
      iara: A do angu? A que te mandou vir? …Ela podia ter dito "fui eu" na cozinha e te poupado oito Fontes.
      iara: Meu pai também não diz. Me mandava conferir laço que ele sabia que eu ia cortar. Tem gente que só confessa por estrada.
    else
      iara: Desde que bebi, sinto o frio de todo mundo. O seu é nas costas. Vira pro fogo.
      iara: Tem fumaça saindo daquele navio encalhado. Fumaça de gente. Ninguém aqui acha estranho.

  porto-fuligem: |
    if quest palavras-de-gelo >= destino
      fuligem: Se eu sabia? Ela tentou me vender essa lembrança três vezes. Na hora de entregar, nunca soltava.
    elif palavra_penhorada
      fuligem: Venho catando as do baixinho, conforme o combinado. Já não cabem no bolso. Tive que abrir conta.
    else
      fuligem: Péssima praça. Aqui a lembrança se conserva sozinha, de graça. Concorrência desleal.
    shop

  quilate: |
    if suplica_guardada
      quilate: Lacre íntegro. Perda por gotejamento: zero. Eu não durmo, então não há risco.
    elif suplica_solta or suplica_desfeita
      quilate: Registro: cofre, um. Conteúdo, nenhum. Vão julgar a velha de ouvir dizer. Espero que lhe seja leve.
    elif not has suplica
      quilate: Aguardo uma prova. Se o que há na Fonte Parada derreter aqui, é boato. Se derreter diante do Conselho, é documento.
      if rep forja >= 12, not quilate_adiantou
        quilate: Seu nome consta com saldo. A Forja adianta material a quem tem saldo.
        give maxrevive
        give hyperpotion 3
        set quilate_adiantou
    else
      quilate: Dois quilos e cem. No cofre, chega inteira ao Conselho e é ouvida uma vez, por todos, com a ré presente.
      quilate: Advirto: até lá, nem você ouve. E a ré não escolhe a hora.
      * Pôr a súplica no cofre.
        take suplica
        > Três voltas de chave. A pior noite de Dona Orvalina recebe uma etiqueta.
        set suplica_guardada
        add rumo_forja
        rep forja +6
        rep mata -2
        rep breu -2
        > A Gota pesa mais. Você já anda um pouco de lado.
        quest palavras-de-gelo partir
      * Ainda não.
