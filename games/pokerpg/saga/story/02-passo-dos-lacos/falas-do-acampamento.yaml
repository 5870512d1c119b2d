conversations:
  primeiro-laco: |
    > Um estalo. O arame fecha no ar, a um dedo de você. Alguém já tinha afrouxado o nó.
    > Ao lado, a marca de uma bota pequena. Vem do acampamento, a leste. Pegadas de bicho fogem para uma toca, a oeste.
    ally: Quem arma e quem desarma moram no mesmo lugar?
  nicanor: |
    if nicanor_cedeu
      nicanor: Eu não contei pra ninguém que você fala. Nem que eu gritei. Uma mão lava a outra.
      end
    nicanor: P-parado! Eu sou caçador! Faz onze dias! Pega, Farofa!
    farofa: Desculpa, viu? Ele precisa ganhar uma. Finge que doeu.
    * [rep forja >= 5] Venho em paz. A Forja responde por mim.
      nicanor: Falou. O bicho falou, e tem referência. Pode passar, excelência.
    * Pode vir.
      fight farofa, poochyena -2
      you: Agora posso passar?
      nicanor: AAAH! Fala! Eu ia comer uma coisa que fala! …Todos falam? Não responde. Passa. Não responde.
    set nicanor_cedeu
    train 12
  farofa: |
    if quest lacos = done
      farofa: Ele me soltou a coleira e disse "vai, que eu não mereço". Merece, sim. Mas vai demorar pra descobrir.
      * Espera por ele andando comigo.
        farofa: Vou. Se ele assobiar, eu aviso antes de sair correndo.
        set farofa_veio
        recruit farofa
      * Vai atrás dele.
        farofa: Daqui a pouco. Tô dando vantagem.
    else
      farofa: Eu sei onde é a toca desde o primeiro dia. Levo ele pro lado errado, e ele divide a janta comigo. Não durmo bem com nenhuma das duas coisas.
  iara: |
    if quest lacos < iara
      iara: Você fala. Ótimo, agora eu tô vendo coisa. Se for de verdade, some daqui. Tem uma toca a oeste, eu finjo que não sei.
      end
    you: É você que corta os laços?
    iara: Fala baixo. …Fala? Três noites sem dormir, era questão de tempo. Sou. Meu pai arma vinte, eu corto doze.
    * Por que não os vinte?
      iara: Porque eu também janto. Próxima pergunta.
    * Ele sabe?
      iara: Ele amola a minha faca todo domingo e nunca perguntou por que ela cega.
    you: Tem um arame dentro de Mãe Candeia.
    iara: A grandona. Era um dos oito. Eu passei por ele e escolhi deixar.
    iara: Vou pegar o alicate. Te encontro na gruta. Se a das folhas me matar, diz pro meu pai que foi cobra.
    train 13
    quest lacos gruta
  tiburcio: |
    if ponte_2
      tiburcio: Quando isso acabar, vou lá no pasto. Não fazer nada. Só ficar um pouco, que nem ele ficou.
      end
    elif passo_tributo
      tiburcio: Já vivi de gado, já vivi de laço. De favor é a primeira vez. O gosto é de fruta.
      end
    elif mocoto_fugiu
      tiburcio: A jaula abriu sozinha. Acontece muito, por aqui. Mandei armar mais dez, pra compensar.
      end
    elif not talked
      tiburcio: O menino disse que tinha um bicho falante. Eu tava torcendo pra ser cachaça.
      tiburcio: Toquei duzentas cabeças, entre Tauros e Miltank. Deitaram numa noite só, sem ferida, tudo virada pro mesmo lado. Quebranto, disseram.
      tiburcio: Tenho trinta bocas aqui. Se veio dizer que é feio, eu já sabia. Se veio com outra ideia de janta, senta.
    else
      tiburcio: Diga. Mas diga pouco, que depois eu tenho que trabalhar.
    * [has chocalho, quest o-que-o-laco-pegou = ouvir] Conhece este chocalho? Quem guardou está na sua jaula.
      > Ele fica olhando a lata. Depois anda até a jaula como quem vai arrancar dente. Você vai junto, com a Gota.
      mocoto: Boa tarde, patrão. Eu comia no cocho da Estrela. O senhor via e fazia que não.
      mocoto: Naquela noite o senhor foi buscar remédio. Ela não tava doente. Tava triste, de uma tristeza que veio na água e não era dela.
      mocoto: Bebeu da mesma água que eu. Só que com gado ninguém puxa assunto, e ela não tinha por onde pôr pra fora.
      mocoto: Eu fiquei até o fim. Ela não ficou sozinha. Faz doze anos que eu ando atrás do senhor pra dizer isso.
      tiburcio: Eu demorei porque a mula mancou.
      mocoto: Ela sabia.
      > Tibúrcio abre a jaula. Custa a acertar a tranca.
      tiburcio: Lá se foi o domingo. Zabelê vai me matar.
      > Você deixa na panela o que tem de comer e de trocado. Na toca, vão saber que você viu uma jaula e esperou.
      take chocalho
      money -400
      rep mata -3
      set ponte_2
      add pontes
      xp 400
      quest o-que-o-laco-pegou done
    * O senhor já ouviu o que cai no laço?
      tiburcio: Eu chego assobiando. Alto.
    * Só de passagem.
      tiburcio: Ninguém tá. A cancela do norte só abre quando a panela encher.
  mocoto: |
    if ponte_2
      mocoto: Dei o recado. Agora não sei o que fazer da vida. Tô pensando em engordar por conta própria.
      end
    elif not talked
      mocoto: Não faz essa cara, eu entrei no laço de propósito. Tenho um recado pro Tibúrcio. Só não contava que ele não entendesse porco.
      mocoto: Com essa sua gota, ia. Mas ele não chega perto de jaula. Só se visse o chocalho da Estrela, que eu deixei cair lá no alto, na ossada.
      quest o-que-o-laco-pegou chocalho
      if has chocalho
        quest o-que-o-laco-pegou ouvir
    else
      mocoto: Hoje é sexta? Me disseram que eu sou domingo.
    * Aguenta aí. Vou fazer ele ouvir.
      mocoto: Sem pressa. Com um pouco de pressa.
    * Não vou arriscar. Abro a jaula agora.
      mocoto: Mas o recado… É. Vivo também é bom.
      > Ele olha uma vez pra barraca grande e some no capim.
      set mocoto_fugiu
      rep mata +3
      xp 200
      quest o-que-o-laco-pegou done
  zabele: |
    if quest tres-dias = levar
      zabele: Pinhão! Isso é semana e meia! De quem eu…
      > Você diz de quem. Os dezenove. No quarto nome ela entende, e senta no chão.
      zabele: Eu temperei com coentro. Eu reclamei que era pouco.
      zabele: Fala de novo, mais devagar. Eu vou cozinhar, que os meninos têm que comer. Mas vou saber.
      take pinhao
      set pinhao_entregue
      don fundo-de-panela
      rep forja +2
      xp 300
      quest tres-dias done
    elif pinhao_entregue
      zabele: Fiapo. Era esse que me faltava hoje. Fiapo.
    elif passo_tributo
      zabele: Chegou o cesto. Tinha uma fruta mordida, de dente pequeno. Alguém largou no meio pra mandar pra cá.
    elif pinhao_plantado
      zabele: Não achou, né? Tudo bem. Hoje é sopa de ontem com mais água.
    else
      zabele: Não me dá bom-dia, que eu não cozinho quem me dá bom-dia. Tenho três dias de panela e seis crianças.
      zabele: Esta serra era só pinhão. Este ano, nem um. Se eu tivesse pinhão, não precisava de… de vocês. Alguém catou tudo.
      quest tres-dias rastro
  firmino: |
    if quest cantiga = done
      firmino: "Ela sempre para aqui." Torci três laços hoje, e nenhum prestou. Que coisa.
    elif quest cantiga = voltar
      > Você repete o que o eco disse, com a risada e tudo. O arame escorrega da mão dele.
      firmino: Então eu não esqueci. Eu nunca soube. Doze anos achando que tinha perdido mais essa.
      firmino: Era a moça do sino que cantava, uma de folha no pescoço. Lá em Sinos a gente se entendia.
      firmino: Eu tinha ido vender queijo. Voltei, e tinha um lago.
      firmino: Se você conhece quem sabe o resto… trata bem.
      set ouviu_de_sinos
      don acalanto
      rep breu +2
      xp 300
      quest cantiga done
    else
      > O velho torce arame sem olhar, cantarolando: "Dorme, água, que eu te acordo…"
      * [quest cantiga = new, chapter = 2] "…quando a dor adormecer."
        firmino: Quem te ensinou? Não sobrou ninguém que saiba isso.
        firmino: Tem mais dois versos, e eu perdi. Dizem que água de gruta guarda o que ouviu. Eu não caibo mais em gruta.
        quest cantiga eco
      * Deixar o velho cantar.
        > Ele chega sempre ao mesmo ponto, tropeça e recomeça.
