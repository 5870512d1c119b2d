chapters:
  cidade-das-arenas:
    number: 3
    name: A Cidade das Arenas
    summary: Em Vila Tostão, criança só janta se tiver quem lute por ela. Debaixo da arena há uma Fonte.
    opening: |
      > A cancela ao norte do Passo amanhece aberta. Do outro lado, a Gota puxa: há uma Fonte lá embaixo.
      iara: Vila Tostão. Eu vou na frente, tenho um quarto na estalagem. Lá, bicho solto é bicho sem dono. Anda depressa.
      quest arenas descer
characters:
  trovoada: {name: Trovoada, look: luxio, title: Campeã invicta}
  tampinha: {name: Tampinha, look: tyrogue, title: Treina sozinho}
  cotinha: {name: Cotinha, look: swablu, title: Parceira de Nina}
  mutuca: {name: Mutuca, look: ribombee, title: Olheira de Cipó, faction: mata}
  ferrolho: {name: Ferrolho, look: alpha, title: O primeiro campeão}
  dalva:
    name: Dalva
    title: Parceira de Trovoada
    person: {age: child, skin: brown, hair: ponytail, face: scar, clothes: cape, colour: red}
  nina:
    name: Nina
    title: Seis vitórias, vinte derrotas
    person: {age: child, hair: braids, clothes: dress, colour: pink}
  juca:
    name: Juca
    title: Anota tudo
    person: {age: child, skin: pale, hair_colour: brown, face: glasses, colour: green, hat: cap}
  comendador:
    name: Comendador Brás
    title: Dono da arena
    person: {build: stout, skin: pale, face: moustache, clothes: coat, colour: purple, hat: feather}
  belmiro:
    name: Seu Belmiro
    title: Juiz
    person: {age: elder, skin: dark, hair_colour: white, clothes: robe, colour: black}
  salome:
    name: Salomé
    title: Estalajadeira
    person: {build: stout, skin: brown, hair: curly, hair_colour: grey, clothes: dress, colour: yellow}
quests:
  arenas:
    name: A Cidade das Arenas
    chapter: cidade-das-arenas
    main: true
    stages:
      descer: Passe a cancela ao norte do Passo, cruze o pasto e procure Iara em Vila Tostão.
      inscrever: A Fonte fica debaixo da arena, e só campeão desce. Fale com o Comendador, lá dentro.
      campea: Vença Trovoada no círculo da arena.
      porao: Desça pelo alçapão da arena e chegue à Fonte.
      decidir: Decida, junto à Fonte acorrentada, o que será da arena.
    done: A corrente tinha uma garça gravada, e o cano aponta para o lago, a leste.
    epilogue:
      - {when: arena_com_regras, text: "Em Vila Tostão, todo lutador bate duas vezes no chão antes de entrar. Quem não bate, não luta. Quase sempre."}
      - {when: arena_inundada, text: "A arena virou açude. As crianças que aprenderam a nadar nele são as que não foram embora pedir esmola."}
      - {when: arena_esquecida, text: "Dalva guarda uma coleira e não sabe de quê. Em dia de trovoada, vai pra janela."}
  parceiro:
    name: Laço Não É Convite
    chapter: cidade-das-arenas
    stages:
      motivo: Bento quer laçar o Tyrogue do pasto. Ouça o outro lado, junto aos cupinzeiros do sul.
      pedir: Tampinha aceitaria, se alguém pedisse. Mas sem laço Bento não tem como se inscrever. Fale com ele.
    done: Bento tem um parceiro.
    failed: Bento continua no pasto, armando laço torto.
    fails_when: quest arenas = done
    epilogue:
      - {when: ponte_3, text: "Bento pergunta toda manhã. Tampinha já disse não quatro vezes, e nesses dias os dois foram pescar."}
      - {when: tampinha_lacado, text: "Tampinha ganhou muitas lutas para Bento. Nunca olhou para trás depois de nenhuma."}
  porta-aberta:
    name: A Portinhola
    chapter: cidade-das-arenas
    stages:
      perguntar: Nina quer saber se Cotinha gosta dela. Pergunte à Cotinha, na gaiola ao lado.
      responder: Leve a resposta a Nina.
      esperar: Cotinha voou. Volte a Nina depois de enfrentar a campeã.
    done: Nina tem a resposta dela.
    failed: Nina não vai perguntar de novo.
    fails_when: quest arenas = done
    epilogue:
      - {when: cotinha_solta, text: "Cotinha aparece às terças. Nina diz que é a melhor amiga que já teve, e que terça demora."}
      - {when: quest porta-aberta = failed, text: "A gaiola de Cotinha foi sempre a mais limpa da vila."}
  juiz-ladrao:
    name: Juiz Ladrão
    chapter: cidade-das-arenas
    stages:
      provar: Juca jura que o juiz rouba. Procure a caderneta de Seu Belmiro, na mesa da arena.
      cobrar: A caderneta tem os resultados de amanhã. Fale com Seu Belmiro.
      contar: Diga a Juca o que você descobriu, ou parte.
    done: Juca fechou as contas.
    failed: A arena mudou antes de Juca ter a resposta.
    fails_when: quest arenas = done
    epilogue:
      - {when: juca_ajuda, text: "Juca herdou a caderneta. É o ladrão mais exato que a vila já teve."}
      - {when: belmiro_exposto, text: "Depois de Seu Belmiro, as lutas foram justas. Os mesmos três meninos engordaram."}
dons:
  olho-de-juiz: {name: Olho de Juiz, text: Ver quem vai cair antes que caia., against_ruin: 1.08}
  palavra-dada: {name: Palavra Dada, text: Bate mais forte quem podia ter dito não., damage: 1.05}
  casca-grossa: {name: Casca-Grossa, text: "De Trovoada: a pancada dói menos quando foi você que escolheu estar ali.", damage_taken: 0.96}
