chapters:
  gado-deitou:
    number: 6
    name: Onde o Gado Deitou
    summary: Doze anos depois do Quebranto, a última bezerra do sertão dobrou os joelhos.
    opening: |
      > No portão, um tropeiro entrega a Iara um pedaço de couro, escrito a carvão: "Tô na Boa Hora. Nasceu uma. Deitou."
      > Ela lê duas vezes. É a carta mais comprida que o pai já fez. Sai para leste quase correndo.
      quest ultima-bezerra estrada
characters:
  derradeira: {name: Derradeira, look: miltank, title: A última bezerra}
  sinuelo: {name: Sinuelo, look: alpha, title: O que ia na frente}
  paciencia: {name: Paciência, look: mudsdale, title: Mula de Tibúrcio}
  salobra: {name: Salobra, look: boldore, title: Aferidora de águas, faction: forja}
  carnica: {name: Comadre Carniça, look: mandibuzz, title: Em jejum, faction: breu}
  xique-xique: {name: Xique-Xique, look: maractus, title: Chegou depois do gado, faction: mata}
  judas: {name: Judas, look: cacturne, title: Espantalho}
  ambrosina:
    name: Dona Ambrosina
    title: Dona da Boa Hora
    person: {build: stout, skin: brown, hair: bun, hair_colour: grey, clothes: apron, colour: yellow}
  nestor:
    name: Seu Nestor
    title: Acamado
    person: {age: elder, hair_colour: white, face: beard, clothes: robe, colour: white}
  das-dores:
    name: Das Dores
    title: Vaqueira de cupinzeiro
    person: {age: child, skin: dark, hair: braids, clothes: vest, colour: orange, hat: leather}
  onofre:
    name: Doutor Onofre
    title: Veterinário da coroa
    person: {skin: pale, hair: bald, hair_colour: grey, face: glasses, clothes: coat, colour: grey}
quests:
  ultima-bezerra:
    name: Onde o Gado Deitou
    chapter: gado-deitou
    main: true
    stages:
      estrada: Saia da capital pelo leste, atravesse os pastos e procure Tibúrcio no curral da Fazenda Boa Hora.
      chave: A bezerra lambeu o sal do barreiro. A chave da cancela está com Dona Ambrosina, na casa azul.
      barreiro: Suba ao barreiro, ao norte da fazenda, e chegue à Fonte.
      decidir: A água daquela noite está presa sob o sal. Abra a torneira de Salobra, arrebente a rachadura ou acenda as velas da Viúva.
      curral: Volte ao curral e veja o que foi feito de Derradeira.
    done: O gado não morreu de doença. Morreu de uma notícia que não tinha como passar adiante.
    epilogue:
      - {when: pasto_cercado, text: "Na Boa Hora se chora às seis da tarde, um dedal por cabeça. Às seis e dez, sai a janta."}
      - {when: pasto_bravio, text: "Há gado bravo onde foi a Boa Hora. Dona Ambrosina lava roupa na capital, e não sabe por que não gosta de capim."}
      - {when: pasto_adormecido, text: "Nunca mais morreu rês na Boa Hora. Quando vendem um bezerro, a mãe nem levanta a cabeça."}
  vigilia:
    name: Duzentas Velas
    chapter: gado-deitou
    stages:
      nomes: Tibúrcio jura que gado não tem nome. Olhe de perto as três ossadas com flor do lado, no sul dos pastos.
      cobrar: Alguém riscou um nome em cada chocalho, e depois do enterro. Fale com Tibúrcio.
      velas: Tibúrcio aceita velar o rebanho. Fuligem tem as velas. Tem que ser antes de mexer na Fonte.
      velar: Leve as velas ao meio do curral.
    done: O rebanho foi velado, com doze anos de atraso.
    failed: O rebanho ficou sem velório.
    fails_when: quest ultima-bezerra >= curral
    epilogue:
      - {when: ponte_6, text: "Derradeira aprendeu umas trezentas palavras. Duzentas são nomes."}
      - {when: quest vigilia = failed, text: "Todo ano alguém areia os chocalhos do pasto. Tibúrcio diz que deve ser o vento."}
  paralelepipedo:
    name: Aquela Comprida
    chapter: gado-deitou
    stages:
      achar: Pichu perdeu a palavra de que mais gostava. Quem cata esse tipo de coisa é Fuligem, que armou banca na fazenda.
      contar: Volte ao Pichu, na entrada dos pastos.
    done: Pichu refez a contagem.
    failed: Pichu parou de procurar. Já não lembrava o que era.
    fails_when: chapter >= 8
    epilogue:
      - {when: pichu_sem_medo, text: "Em noite de trovão, Pichu se enfia debaixo de alguém e diz que está com muito paralelepípedo."}
      - {when: pichu_ganhou_palavra, text: "Você nunca mais conseguiu se despedir de ninguém. Acham que é promessa de voltar, e você acaba voltando."}
      - {when: palavra_penhorada, text: "Fuligem nunca cobrou os juros daquela palavra. Diz que fazia bom peso no chapéu, em dia de vento."}
  microbio:
    name: O Micróbio
    chapter: gado-deitou
    stages:
      amostra: Doutor Onofre procura há doze anos o micróbio do Quebranto. Peça uma amostra a Salobra, no barreiro.
      laudo: O sal está limpo. Leve o resultado ao doutor, no moinho dos pastos.
    done: Doutor Onofre guardou a lente.
    epilogue:
      - {when: onofre_sabe, text: "O tratado do Doutor Onofre tem uma linha: \"Antes de sacrificar, sente-se ao lado.\" A Academia devolveu."}
      - {when: onofre_poupado, text: "O micróbio de Onofre está em todos os compêndios. Na seca seguinte, por causa dele, abateram noventa reses."}
  homem-deitado:
    name: O Homem Que Deitou
    chapter: gado-deitou
    stages:
      caneca: Seu Nestor diz que pegou Quebranto bebendo com o gado. Quer de volta a caneca que largou no cocho do barreiro.
      mostrar: A caneca ainda está embrulhada. Nunca viu água. Volte a Seu Nestor.
    done: Seu Nestor tem a caneca dele.
    failed: Seu Nestor continua virado para a parede.
    fails_when: quest ultima-bezerra >= curral
    epilogue:
      - {when: nestor_levantou, text: "Seu Nestor pediu a mulher em namoro aos setenta anos. Ela achou o moço meio triste, mas aceitou."}
      - {when: nestor_ficou, text: "Seu Nestor morreu de Quebranto, o único caso humano. Está escrito na lápide, como ele pediu."}
  mula-mancou:
    name: A Mula Mancou
    chapter: gado-deitou
    secret: true
    stages:
      rastro: Paciência troca de perna quando manca. O rastro daquela noite secou no barro, no canto nordeste dos pastos.
      perguntar: O rastro é de quatro patas sãs. Pergunte a Paciência.
    done: Paciência parou de mancar, ou de se culpar.
    epilogue:
      - {when: mula_contou, text: "Tibúrcio passou um mês sem falar com a mula. Depois passou a descer dela nas subidas."}
      - {when: "quest mula-mancou = done, not mula_contou", text: "Paciência mancou até o fim da vida, sempre da esquerda. Tibúrcio sabia de mula o bastante para nunca comentar."}
key_items:
  velas-de-sebo: {name: Duzentas Velas, text: "De cera de carnaúba. Fuligem achou que sebo seria falta de tato.", icon: firestone}
  caneca-de-nestor: {name: Caneca Embrulhada, text: "Papel de loja, barbante e um cartão: \"Pros nossos vinte anos. A.\"", icon: shellbell}
dons:
  aboio: {name: Aboio, text: Um canto sem palavra que põe de pé quem ia ficando., damage: 1.04}
  passo-de-mula: {name: Passo de Mula, text: Saber por onde não ir também é caminho., encounters: 0.8}
  sal-na-ferida: {name: Sal na Ferida, text: Arde porque achou o lugar certo., against_ruin: 1.08}
  pe-no-chao: {name: Pé no Chão, text: "Primeiro um, depois o outro. Seu Nestor levou doze anos na teoria.", damage_taken: 0.97}
