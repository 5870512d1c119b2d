objects:
  capital:
    leste: {exit: pastos-do-quebranto.oeste, at: "43,20-43,21", when: chapter >= 6}
  pastos-do-quebranto:
    oeste: {exit: capital.leste, at: "0,8-0,9"}
    leste: {exit: fazenda-boa-hora.oeste, at: "41,13-41,14"}
    chegada:
      at: "1,8-1,9"
      trigger: |
        > O vento passa e não traz cheiro de nada. Ao sul, o pasto é branco de osso.
        > Todas as caveiras apontam para o mesmo lado. Lá embaixo, entre dois morros, brilha uma ponta do lago.
        ally: Parece gente esperando notícia.
    placa: {sign: "INTERDITADO POR PESTE. Não beba, não paste, não se demore. Dr. Onofre, pela coroa.", at: "8,7"}
    pichu: {character: pichu, at: "6,11", talk: pichu-no-pasto, when: chapter <= 7}
    iara: {character: iara, at: "4,7", talk: iara-na-cerca, when: chapter = 6}
    carnica: {character: carnica, at: "17,17"}
    onofre: {character: onofre, at: "28,7"}
    moinho: {door: , at: "25,6", talk: "> O moinho está cheio de ossos etiquetados. Não sobrou lugar para a cama."}
    vala: {decoration: grave, at: "32,5", talk: vala-dos-quarenta}
    mimosa: {decoration: bones, at: "12,21", label: Ossada com chocalho, talk: ossada-mimosa}
    fumaca: {decoration: bones, at: "21,23", label: Ossada com chocalho, talk: ossada-fumaca}
    sem-vergonha: {decoration: bones, at: "29,20", label: Ossada com chocalho, talk: ossada-sem-vergonha}
    rastro: {decoration: footprints, at: "37,5", label: Rastro seco, talk: rastro-da-mula}
    bando-da-estrada: {enemy: "wild -1, wild -1", at: "20,9"}
    bando-do-osso: {enemy: "marowak, cubone -2, cubone -2", at: "34,22"}
    acordados: {enemy: "wild +1, wild, wild", at: "25,19", when: sino_tocado}
    alforje: {chest: "hyperpotion 2, money 600", at: "37,23"}
    cabaca: {chest: "revive, fullheal", at: "4,22"}
    ferro-de-marcar: {chest: "rarecandy", at: "14,3", hidden: true}
conversations:
  iara-na-cerca: |
    if quest ultima-bezerra >= curral
      iara: Senti daqui, o que quer que você tenha feito. Vou contornar pelo sul. Alguém tem que ir olhar na cara dessa Garça.
    elif ponte_6
      iara: Dava pra ouvir o aboio daqui. Ele trocou a Pipoca com a Paçoca. Eu corrigi, baixinho. Fiquei até a última.
    elif talked
      iara: Hoje cheguei até aquele mourão. Depois voltei, que tinha esquecido de respirar.
    else
      iara: Ensaiei a estrada inteira. Aí vi o branco ali embaixo, e a perna não passa desta cerca.
      iara: Eu tinha sete anos e dei nome a todas. Ele dizia que era bobagem. Vai você. Diz que não foi o sal barato.
      set recado_do_sal
    * Antes, dá uma olhada em mim?
      heal
    * Fica aí. Não tem pressa.
  pichu-no-pasto: |
    if quest paralelepipedo = contar
      goto volta
    elif quest paralelepipedo = done
      if pasto_bravio
        pichu: Bebi daquela água. Chorei a noite toda por gente que eu nem conheço. Mas voltou "cotovelo"! Nem sei se eu tenho.
      elif pasto_cercado
        pichu: Entrei na fila do dedal. Dá pra segurar umas três palavras por dia. Eu perco quatro. É quase empate.
      elif pasto_adormecido
        pichu: Hoje caíram mais cinco e eu nem liguei. Isso é bom, né? Eu acho que antes eu ia achar ruim.
      else
        pichu: Sigo no posto. O posto é onde eu estiver, ficou mais fácil de decorar.
      end
    elif talked
      pichu: Começa com "pa". Não é pamonha. Já tentei pamonha.
      end
    pichu: Alto! Capitão-Mor dos… desses. Dos campos com cerca. Pulei da bagagem pra fazer o reconhecimento. Não reconheci nada.
    if bacia_guardada
      pichu: Lá em casa eu tinha a minha colher. Quem sai da fila perde a vez. Eu sabia, tá? Vim sabendo.
    elif bacia_derramada
      pichu: Tem um Mudo lá no bosque falando com a minha parte da bacia. Tomara que esteja dizendo coisa boa.
    else
      pichu: Os mortos lá de casa dormiram com a minha parte da bacia. Eu é que não durmo mais.
    pichu: É que eu conto as palavras toda noite, e ontem faltou. Aquela comprida. A de calçar rua. Eu nunca usei, tava guardando.
    * Paralelepípedo.
      pichu: Essa! Para… Ih. Escorregou. Dita pelos outros não gruda, tem que ser a minha.
    * Uma palavra só não faz falta.
      pichu: Era a maior que eu tinha. Se ela passou pelo buraco, passa qualquer uma.
    pichu: Deve ter caído na estrada. Tinha um corvo de chapéu vindo atrás de mim, bem devagar.
    quest paralelepipedo achar
    end
    == volta
    if pichu_sem_medo
      pichu: Paralelepípedo! PARALELEPÍPEDO! Ai, que alívio. Eu tava com tanto… tanto…
      > Ele treme do rabo às orelhas, e procura.
      pichu: Engraçado. Continua aqui, na barriga. Só não dá mais pra avisar ninguém.
    elif pichu_ganhou_palavra
      pichu: Paralelepípedo! Coube! Tá até folgado. O que foi que ele cobrou?
      you: Uma que eu não pretendo usar com você.
      pichu: Então foi barato. Tá na patente de Melhor Pessoa. É acima de Almirante.
    else
      pichu: Guardada? Num lugar seco? E ele devolve?
      pichu: Então não perdi. Eu tenho uma palavra no banco. Diz pra ele ir catando as outras, conforme for.
    xp 900
    quest paralelepipedo done
  carnica: |
    if ponte_6
      carnica: Vi as velas daqui. Defunto chorado é outra coisa. Pena que já não tem carne.
    elif quest ultima-bezerra >= curral
      carnica: Mexeram na água e não velaram os donos dela. Continuo de dieta.
    elif talked
      carnica: O de chapéu de couro? Vinha todo ano, de noite, com um prego. Eu fingia que dormia, ele fingia que não era ele.
    else
      carnica: Duzentas cabeças numa noite. Chamei a família toda. Veio parente até do litoral.
      carnica: Dei a primeira bicada e cuspi. Eu conheço peste, peste é o meu tempero. Aquilo era carne sã, com gosto de menino chamando a mãe.
      * E não comeu mais?
        carnica: Doze anos de mandacaru. Olha o meu estado.
      * Doutor Onofre diz que foi doença.
        carnica: O doutor estudou em livro. Eu estudei no local.
    if sino_sepultado, not carnica_soprou, quest vigilia = nomes
      carnica: Desde que enterraram aquele sino, tudo que é nome anda desbotando. Os dos chocalhos eu decorei. Vá olhar, que eu sopro daqui.
      set carnica_soprou
  ossada-mimosa: |
    if sino_sepultado, not carnica_soprou
      > Há um risco no chocalho, mas desbotou, como os nomes de Sinos. A ave da árvore seca talvez lembre.
      end
    > No chocalho, a prego: MIMOSA. E, menor: "coiceava só de brincadeira".
    set leu_mimosa
    if leu_fumaca, leu_sem_vergonha, quest vigilia = nomes
      quest vigilia cobrar
  ossada-fumaca: |
    if sino_sepultado, not carnica_soprou
      > As letras deste chocalho escorregam do olho. Alguém que more por aqui pode ter decorado.
      end
    > FUMAÇA. "Tinha medo de borboleta." O risco corta a ferrugem: foi feito anos depois.
    set leu_fumaca
    if leu_mimosa, leu_sem_vergonha, quest vigilia = nomes
      quest vigilia cobrar
  ossada-sem-vergonha: |
    if sino_sepultado, not carnica_soprou
      > Sobrou só o S. Comadre Carniça acompanha você com os olhos, mexendo o bico.
      end
    > SEM-VERGONHA. "Abria porteira." Há uma ossada menor encaixada nesta, como colher na gaveta.
    set leu_sem_vergonha
    if leu_mimosa, leu_fumaca, quest vigilia = nomes
      quest vigilia cobrar
  rastro-da-mula: |
    > Cascos de doze anos, cozidos no barro. Vêm a galope até o alto, de onde se avista o pasto. Ali param.
    if quest mula-mancou = rastro
      > Depois seguem pelo caminho mais comprido, bem devagar. As quatro patas afundam por igual.
      quest mula-mancou perguntar
  vala-dos-quarenta: |
    if onofre_sabe
      > Riscaram "por precaução". Escreveram por cima: "por mim".
    else
      > "Aqui jazem 40 reses ainda de pé, abatidas por precaução." O mato em volta é arrancado todo dia.
  onofre: |
    if onofre_sabe
      onofre: Fui ver a bezerra. Não levei a maleta. Fiquei lá sentado, feito um idiota. Ela encostou a cabeça.
    elif onofre_poupado
      onofre: Dormi nove horas! Já mandei a comunicação à Academia. Abate imediato, ao primeiro sinal. Vai salvar muito rebanho.
    elif quest microbio = laudo
      > Ele põe o sal sob a lente e olha por muito tempo. Depois oferece o lugar a você.
      onofre: Minha vista já não presta. Tem um pontinho, no canto. Pode ser o bacilo, pode ser um cisco. Diga você.
      * É um cisco, doutor. Nunca houve doença.
        onofre: Então as quarenta…
        onofre: Estavam em roda, com a cabeça no lombo umas das outras. Achei que fosse sintoma. Estavam se segurando, não é? Iam escapar.
        > Ele limpa a lente, guarda no estojo e fecha as duas presilhas.
        onofre: Obrigado. Por favor, vá embora. Leve uma lição de anatomia: onde mais arde é onde ainda está vivo.
        set onofre_sabe
        rep mata +2
      * Está se mexendo. É o seu micróbio.
        onofre: Eu sabia. Eu sabia! Então era preciso. Era preciso, não era?
        > Ele chora com a boca aberta, feito criança. Depois ensina a você, de graça, onde é que todo bicho é mais fraco.
        set onofre_poupado
        rep breu +3
      don sal-na-ferida
      xp 1200
      quest microbio done
    elif quest microbio = amostra
      onofre: Uma pitada basta. Do barreiro, ao norte da fazenda. Eu iria, mas fui eu que interditei.
    else
      onofre: Um espécime falante. Anotarei como insolação. Onofre, veterinário. Estou a um passo de isolar o micróbio do Quebranto.
      onofre: Naquela manhã havia quarenta ainda de pé. Mandei abater, para conter o contágio. É o procedimento, quando há micróbio.
      onofre: Já examinei onze mil ossos. Só me falta o sal do barreiro. Tem que estar lá, compreende? Não sobrou outro lugar.
      quest microbio amostra
