conversations:
  cipo: |
    if quest lacos = subir
      cipo: Entra, meu bem, cuidado com os deitados. Quatro patas, duas, nenhuma? Tudo no lugar? Que luxo.
      cipo: Somos quarenta, fugidos de três Fontes caladas. Paramos pra respirar, e os humanos alinhavaram a serra de arame.
      if bacia_derramada
        cipo: Soube da bacia. Você tem bom fio.
      elif bacia_guardada
        cipo: Soube da bacia. Uma colher pra cada um dos seus. Não, não estou zangada. Estou tirando a sua medida.
      else
        cipo: Soube da bacia. Bela mortalha. Eu prefiro costurar pra quem ainda veste.
      cipo: Quem nos guardava era Mãe Candeia. Arrebentou onze laços. O seguinte entrou na carne, e a febre não deixa ninguém chegar perto.
      cipo: Eu corto e eu coso, mas destorcer arame pede dedo. E tem uma humana que anda desfazendo laço de madrugada.
      cipo: Traga ela. Se for boa, eu agradeço. Se não for, a gruta é funda.
      heal
      quest lacos iara
      end
    elif quest lacos = decidir
      goto conselho
    elif passo_tributo
      cipo: Um terço da colheita pra quem nos comia. Eu encho o cesto, meu bem. E conto cada fruta, pra um dia cobrar.
    elif passo_expulsos
      cipo: Dormi a noite inteira. Sei que tinha criança naquela descida. Dormi assim mesmo.
    elif passo_assombrado
      cipo: Serviço limpo, sem um ponto aparecendo. Mas os nossos pequenos também ouviram, e não querem mais apagar a luz.
    else
      cipo: Vem cá, que você está descosturando.
    * Pode remendar.
      heal
    * Ainda aguento.
    end
    == conselho
    vo-broca: Tem bota em cima do meu teto. Seguiram o rastro da moça. Quando clarear, acham a porta.
    cascalho: Proposta da Forja: um terço do que a toca colher, toda lua, e eles recolhem o arame. Os dois lados emagrecem. Ninguém morre.
    cipo: Pagar pra não ser comido. Não, meu bem. Eu desmancho aquele acampamento em uma noite, e eles que vão ter fome em outro lugar.
    pavio: Com licença. A patroa manda dizer que basta um sonho. O mesmo, pra todos, toda noite. Vão sozinhos, e nunca mais armam laço.
    iara: Tem seis crianças lá. Só tô dizendo o número.
    * Tributo. Eu levo a proposta.
      > Tibúrcio ouve de cabeça baixa. Três caçadores não aceitam esmola de bicho, e soltam os cães.
      if ponte_2
        tiburcio: Quem soltar cachorro vai ter que passar por mim. Tá aceito. E tá agradecido, que é o que dói mais.
      else
        fight houndour +1, poochyena +1, poochyena
        tiburcio: Pronto, já se mostraram. Tá aceito.
      > Na toca, nessa noite, a janta dos filhotes vem um terço menor.
      set passo_tributo
      add rumo_forja
      rep forja +5
      rep mata -3
    * Cipó tem razão. Eles saem hoje.
      fight houndour +1, poochyena +1, poochyena
      > Passados os cães, é rápido. Cipó abre as barracas pela costura. Eles descem a serra no escuro, com a panela nas costas.
      iara: Eu salvei a sua Candeia. Lembra disso quando contar essa história.
      set passo_expulsos
      add rumo_mata
      rep mata +5
      rep forja -3
    * Que sonhem, Pavio.
      > Pavio se apaga. Lá em cima, trinta pessoas sonham que têm um arame no pescoço, e que alguém vem vindo com fome.
      > De manhã não há um ferido, nem um laço, nem ninguém. Iara também dormiu.
      iara: Eu cortava os laços. Eu cortava, e sonhei igual.
      set passo_assombrado
      add rumo_breu
      rep breu +5
      rep mata -1
    * Esperem. Ainda tenho assunto no acampamento.
      cipo: Corra, então. Depois de cortado, o pano não volta.
      end
    > A Gota pesa. Já dá pra saber, sem olhar, de que lado ela está.
    cipo: Pelo que fez por Candeia, um segredo do ofício: todo mundo tem uma costura. Quando abrir, não tenha dó.
    don no-cego
    heal
    train 15
    quest lacos done
    finish passo-dos-lacos
  vo-broca: |
    if quest lacos = done
      vo-broca: Vão descer pra cidade? Aquilo é oco por baixo. Cavei lá de moça, e dei com o focinho numa corrente.
    elif talked
      vo-broca: Essa gruta dos fundos não fui eu. Foi a água, no tempo em que ela tinha assunto.
    else
      vo-broca: Cavei isto pra mim e pro meu reumatismo. Agora tem quarenta. Toda noite eu reclamo, e toda noite cavo mais um quarto.
  marmita: |
    if pinhao_plantado
      marmita: Enterrei tudo. Pela primeira vez na vida, vou lembrar onde.
    elif pinhao_entregue
      marmita: Ela falou os nomes? Todos? Até o do Fiapo, que é difícil? …Então tá.
    elif quest tres-dias = levar
      marmita: Leva logo, antes que eu conte de novo.
    elif quest tres-dias = rastro
      marmita: Fui eu. Catei a serra inteira. Não como nenhum, pode olhar a bochecha.
      > São dezenove montinhos, bem separados.
      marmita: É a parte de quem saiu e caiu no laço. Eu sou o despenseiro. Se voltarem, tem que ter.
      marmita: E você quer que eu dê a janta deles pra quem jantou eles.
      * Quero. Panela cheia arma menos laço.
        marmita: …Então ela vai saber de quem é. Um por um. Decora aí.
        > Leva um bom tempo. Quando ele acaba, a toca inteira está de costas pra você.
        give pinhao
        rep mata -2
        quest tres-dias levar
      * Não. Mas eles não voltam, Marmita. Plante.
        marmita: Eu sei que não voltam. Eu só não sabia o que fazer com o pinhão.
        > Lá fora, a panela de Zabelê continua com três dias.
        set pinhao_plantado
        rep mata +3
        don fundo-de-panela
        xp 250
        quest tres-dias done
      * Ainda não sei o que eu quero.
    else
      marmita: Não tem nada atrás de mim. Esse monte é de pedra. Pedra com casca.
  retalho: |
    retalho: Eu como mágoa. Vim pra cá pensando em fartura. Ninguém me avisou que dava pra enjoar.
    * Na estrada a dieta é mais variada.
      retalho: Você tem uma saudadezinha aí que parece ótima. Vou junto. Prometo só beliscar.
      set retalho_veio
      recruit retalho
    * Eles precisam de você aqui.
      retalho: É o que a Cipó diz, cada vez que me alarga a bainha.
  cascalho: |
    if passo_tributo
      cascalho: Ninguém ficou satisfeito. É assim que se reconhece um tratado bem feito.
    elif quest lacos = done
      cascalho: Eu tinha até passado a limpo. A fome deles não sumiu, sabe? Só mudou de endereço.
    else
      cascalho: Trinta humanos, quarenta dos nossos, comida pra cinquenta. A Marechala me mandou resolver. Já refiz a conta com os quatro braços.
  pavio: |
    if passo_assombrado
      pavio: Eu tive que sonhar junto, pra fazer direito. A patroa não tinha comentado essa parte.
    elif talked
      pavio: A patroa mora no lago. Diz que não tem pressa de conhecer você, que todo mundo acaba indo.
    else
      pavio: Boa noite, meus sentimentos. Desculpe, é o costume. Vim da parte da Viúva, buscar Mãe Candeia. Mas não faço questão.
      * Ela não vai morrer.
        pavio: Tomara! Eu ganho por viagem, não por freguês.
      * Foi gentileza sua esperar com ela.
        pavio: Ninguém nunca… Ai, tô derretendo. Vou falar bem de você lá embaixo.
        rep breu +2
  fuligem-na-toca: |
    if vendeu_a_casa
      fuligem: Aquela sua casa tem feito sucesso. Empresto aos filhotes daqui, pra dormirem. Por fora do contrato, não espalhe.
    elif vendeu_a_chuva
      fuligem: Emprestei a sua chuva a um velho com febre. Devolveu um pouco amassada. Mas devolveu sorrindo.
    else
      fuligem: Aqui todos querem me vender a mesma noite. Tive que parar de comprar, não cabe no chapéu.
    shop
  candeia: |
    if quest lacos > gruta
      if passo_expulsos or passo_assombrado
        candeia: Não tem mais de quem guardar a porta. Fico pensando em quem guarda a deles.
      else
        candeia: Doze laços, e o que me soltou tinha o mesmo cheiro do que armou. Vou levar um tempo com isso.
      end
    elif quest lacos < gruta
      > Mãe Candeia, {alpha} de muitas ninhadas, arde em febre no escuro. O arame sumiu dentro da carne. Sem dedos, não há o que fazer aqui.
      end
    candeia: Cheiro de gente. Pra trás de mim, crianças. Pra trás de mim!
    iara: Preciso dela parada por um minuto. Não me interessa como.
    > Dois Mudos que ela criou saem das samambaias. Ela tem Guarda de sobra: vai ser preciso quebrá-la.
    fight alpha -1, wild -1, wild -1
    > Iara se ajoelha e destorce o arame, volta por volta. Na última, para.
    iara: Nó de três voltas. É do meu pai. Ele me ensinou com este, pra amarrar bezerro sem machucar.
    candeia: Sua mão treme, filhote de gente. Há quanto tempo você não dorme?
    iara: Não é da sua… Uns dois anos.
    candeia: Pra trás de mim, então. Você também.
    > Iara dorme dez minutos, encostada nela. Aí alguém grita, lá na toca.
    train 14
    quest lacos decidir
  eco: |
    if quest cantiga = eco
      > Você canta pra água parada: "Dorme, água, que eu te acordo / quando a dor adormecer."
      > O eco demora demais. Volta numa voz de moça, que canta os mesmos dois versos, desafina e ri.
      > "O resto só a minha mãe sabe, Seu Firmino. Ela sempre para aqui."
      quest cantiga voltar
    else
      > Um olho d'água parado, com jeito de quem decorou alguma coisa e espera a deixa.
