objects:
  casa-da-boa-hora:
    porta: {door: fazenda-boa-hora.casa, at: "6,11"}
    ambrosina: {character: ambrosina, at: "4,4"}
    nestor: {character: nestor, at: "14,4"}
    retrato: {decoration: painting, at: "8,2", label: Retrato, talk: retrato-da-boa-hora}
    arca: {chest: "fullheal 2", at: "15,9"}
conversations:
  retrato-da-boa-hora: |
    > Um casamento no curral, com o gado todo de fita no chifre. A noiva ri tanto que saiu tremida.
    if not talked
      ambrosina: Bonito, né? Não sei quem são. Veio com a casa.
  ambrosina: |
    if quest ultima-bezerra = chave
      ambrosina: Visita! E fala! Que dia lindo. Todo dia tem sido, sabia? Senta, tem bolo.
      ambrosina: Dizem que eu tive gado, e que chorei um ano sem levantar uma colher. Aí passou uma senhora de roxo, muito fina, e levou.
      ambrosina: No outro dia eu plantei mandioca. Criei três afilhados com ela. Chorando, tinha enterrado os três.
      * A senhora não sente falta?
        ambrosina: De quê? …Tá vendo como é bom?
      * Ela levou só o gado?
        ambrosina: Diz que saiu um pouco de raiz junto. Tem um senhor no quarto que eu não sei bem quem é. Mas não dá trabalho.
      ambrosina: A chave do barreiro? Toma. Tava escrito "nunca mais" na etiqueta, com a minha letra. Que exagerada.
      heal
      train 33
      quest ultima-bezerra barreiro
      end
    elif pasto_bravio
      ambrosina: Salgou o poço, vamos ter que ir. Tô embrulhando a louça. Caiu uma água do meu olho, olha que coisa. Deve ser do sal.
    elif nestor_levantou
      ambrosina: O senhor do quarto levantou e lavou uma caneca. Depois ficou me olhando. Ele tem um jeito, né? Será que é casado?
    elif pasto_adormecido
      ambrosina: Agora tá todo mundo que nem eu! Achei que ia ter mais assunto.
    elif pasto_cercado
      ambrosina: Ouço choro no curral toda tarde. Levo bolo. Me olham com uma pena, e sou eu que tô bem.
    else
      ambrosina: Entra, que o sol tá lindo de rachar. Quer rede ou quer bolo?
    * Rede.
      heal
    * Só estou de passagem.
  nestor: |
    if nestor_levantou
      nestor: Fui até a cozinha. Amanhã tento o alpendre. Dói igual, só que agora dói em lugares variados.
    elif nestor_ficou
      nestor: É o Quebranto. Tem dia que ataca mais. Obrigado por… pela discrição.
    elif quest homem-deitado = mostrar
      > Ele reconhece o embrulho pelo barulho do papel, sem se virar.
      nestor: Ela me deu naquela manhã. Eu levei até o cocho, pra beber e ir junto com o gado. Não tive coragem nem de abrir.
      nestor: Vim pra casa e deitei. Acharam que eu tinha bebido, e eu deixei. Homem não pode cair de cama só de tristeza.
      nestor: Ela aguentou um ano sozinha. Aí chamou a de roxo. Eu ouvi daqui, e não levantei.
      * Tristeza sua também vale, Seu Nestor.
        nestor: Sem água nenhuma? Só minha?
        > Ele desfaz o barbante. Lê o cartão. Põe um pé no chão, como quem experimenta um rio.
        nestor: Ela não vai saber quem eu sou. Bom. Da primeira vez também não sabia.
        set nestor_levantou
      * Achei a caneca molhada. Foi Quebranto mesmo.
        nestor: …Molhada. É. Eu bem que dizia.
        nestor: Vou lhe ensinar como se levanta. Eu sei tudinho, repasso todo dia.
        set nestor_ficou
        rep breu +2
      take caneca-de-nestor
      don pe-no-chao
      xp 1200
      quest homem-deitado done
    elif quest ultima-bezerra >= curral
      > Seu Nestor não se vira. A parede, na altura do rosto dele, está gasta de tanto ser olhada.
    elif quest homem-deitado = caneca
      nestor: No cocho de pedra, do lado do poente. Não precisa reparar nela. Só traz.
    else
      nestor: Não chega perto, que pega. Sou o único homem com Quebranto. Bebi com o gado, naquela noite.
      nestor: Tão dizendo que vão mexer no barreiro. Deixei uma caneca lá, no cocho. Não queria que outro achasse.
      quest homem-deitado caneca
