chapters:
  fonte-calada:
    number: 1
    name: A Fonte Calada
    summary: A água de Pedralume parou de manhã cedo, e o zelador que foi ver não voltou.
    start: pedralume.18,17
    opening: |
      > O que acorda você é um barulho que parou.
      > O chafariz de Pedralume corre desde antes de haver quem contasse os dias. Agora junta uma gota na beirada, devagar.
      > Ela cai em você. E fica.
      give gota
      pichu: Ninguém se mexe! Quer dizer, você. Você se mexe. Vem cá, que eu não posso largar o posto.
      pichu: É seta, é W-A-S-D, é tocar no chão aonde quer ir. Pra conversar, esbarra em mim. Com respeito.
      quest fonte-calada pichu
characters:
  zefa: {name: Zefa, look: lombre, title: Lavadeira}
  bule: {name: Seu Bule, look: torkoal, title: Dono da venda, faction: forja}
  neco: {name: Neco, look: bidoof, title: Conserta-calhas}
  mindinho: {name: Mindinho, look: ralts, title: Aprendiz de benzedeira, faction: mata}
  quiteria: {name: Quitéria, look: furret, title: Mulher do zelador}
  tico: {name: Tico, look: plusle, title: O gêmeo mais velho}
  teco: {name: Teco, look: minun, title: O gêmeo mais novo}
  jatoba: {name: Mestre Jatobá, look: torterra, title: Voz do bosque, faction: mata}
  caruncho: {name: Caruncho, look: venipede, title: Tem opinião}
  sereno: {name: Sereno, look: duskull, title: Coveiro, faction: breu}
  gaspar: {name: Seu Gaspar, look: alpha, title: Zelador da Fonte}
  dito:
    name: Dito
    title: Aguadeiro
    person: {build: stout, skin: dark, face: moustache, colour: blue, hat: straw}
quests:
  fonte-calada:
    name: A Fonte Calada
    chapter: fonte-calada
    main: true
    stages:
      pichu: Fale com o Pichu, ao lado do chafariz.
      orvalina: Mostre a Gota a Dona Orvalina, na casa de palha a oeste da praça.
      ruinas: Procure Seu Gaspar nas Ruínas da Fonte. Saia pelo portão norte, cruze o bosque e suba a Estrada Velha.
      bacia: Sobrou uma bacia de água, diante da Fonte. Decida de quem ela é.
      voltar: Volte à casa de Dona Orvalina e conte o que viu.
    done: A Fonte não secou, prendeu a respiração. A resposta está água acima.
    epilogue:
      - {when: bacia_guardada, text: "Pedralume atravessou a seca a uma colher por dia. Até hoje se fala pouco por lá, e só o que importa."}
      - {when: bacia_derramada, text: "Onde a bacia foi derramada nasceu um brejo. Quem passa de noite jura que o mato dá boa-noite."}
      - {when: bacia_dos_mortos, text: "Os mortos de Pedralume dormem bem. Quitéria leva flor a todos, porque um dia um deles vai ser o dela."}
  regulamento:
    name: Conforme o Regulamento
    chapter: fonte-calada
    stages:
      treino: Enfrente o recruta do Cabo Lairon, no círculo da praça.
      licao: Apresente-se ao Cabo Lairon, no portão norte.
    done: Você tem licença para sair de Pedralume. Ninguém nunca tinha precisado de uma.
    epilogue:
      - {when: quest regulamento = done, text: "O Regulamento do Cabo foi enfim posto no papel. Tem uma página, e o seu nome aparece como exemplo."}
  gemeos:
    name: Um Gêmeo a Menos
    chapter: fonte-calada
    stages:
      procurar: Teco sumiu para os lados do brejo, no oeste do bosque. Com a água parada, é melhor não demorar.
      contar: Teco está perdendo as palavras. Volte ao Tico, em Pedralume.
    done: Os gêmeos estão juntos outra vez.
    failed: Teco entrou no mato alto e não atende mais pelo nome.
    fails_when: chapter >= 2
    epilogue:
      - {when: "quest gemeos = done, tico_sabe", text: "Tico e Teco inventaram uma língua de orelhadas. Tem quarenta palavras, e trinta são xingamento."}
      - {when: "quest gemeos = done, not tico_sabe", text: "Tico sempre soube. Fingiu que não até o fim, porque o irmão fazia tanto esforço."}
      - {when: quest gemeos = failed, text: "Tico ainda deixa as frases pela metade, e espera."}
  aguadeiro:
    name: Ladrão com Troco
    chapter: fonte-calada
    stages:
      ladrao: Alguém tira água da calha e deixa sabão no lugar. Procure na Estrada Velha.
      encontro: Dito seguiu para Pedralume. Esteja no tanque da Zefa, ou os dois não vão se entender.
    done: O aguadeiro achou o caminho de casa.
    failed: Do aguadeiro ficou só a carroça.
    fails_when: chapter >= 2
    epilogue:
      - {when: ponte_1, text: "Dito e Zefa abriram uma lavanderia. Brigam todo dia por causa do preço, com palavra ou sem."}
      - {when: "quest aguadeiro = done, not ponte_1", text: "Dito conta nas feiras que um bicho lhe ensinou o caminho. Pagam uma dose pra ele contar de novo."}
      - {when: quest aguadeiro = failed, text: "Zefa fez o último sabão durar três anos."}
  nomes-no-mato:
    name: Nomes no Mato
    chapter: fonte-calada
    secret: true
    stages:
      juntar: Os Mudos largam o nome pelo caminho, e só o Faro acha. Há um no bosque, um no Passo e um no pasto adiante. Fuligem compra os três.
    done: Fuligem pagou por três nomes, e não pôs nenhum à venda.
    epilogue:
      - {when: quest nomes-no-mato = done, text: "Juvenal, Maria Pequena e Tião Sem-Pressa. Alguém guardou, alguém ainda diz."}
key_items:
  sabao-de-cinza: {name: Sabão de Cinza, text: Tem um D riscado a unha. Zefa nunca teve coragem de gastar este., icon: ovalstone}
dons:
  faro: {name: Faro, text: No lugar da lembrança vendida ficou um nariz para o que se perdeu., reveals: true}
  couro-de-cabo: {name: Couro de Cabo, text: "Artigo 3º: apanhar é inevitável, apanhar de frente é técnica.", damage_taken: 0.96}
  passo-de-orvalho: {name: Passo de Orvalho, text: O jeito do Teco de andar no mato sem acordar ninguém., encounters: 0.7}
