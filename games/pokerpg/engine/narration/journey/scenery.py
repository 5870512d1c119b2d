"""What a quiet step shows in each biome."""

from games.pokerpg.engine.content import Biome

SCENERY = {
    Biome.MEADOW: (
        "O vento deita o capim, e por um instante o campo inteiro muda de cor.",
        "Uma moita se mexe. Você prende o fôlego… e era só uma moita.",
        "Há marcas de bota na terra. Você dá a volta, por via das dúvidas.",
        "Você acha o lugar perfeito para um cochilo e promete voltar um dia.",
    ),
    Biome.FOREST: (
        "A luz cai em fatias entre as copas. Você atravessa pulando de uma em uma.",
        "Alguém roeu metade de uma fruta e largou o resto. Ainda está úmida.",
        "Um fio de seda gruda no seu rosto. Leva um tempo até sair.",
        "A mata se cala de repente. Depois, aos poucos, retoma o assunto.",
    ),
    Biome.CAVE: (
        "Uma gota gelada acerta bem a sua nuca.",
        "Você solta um grito curto. O eco responde três vezes, a última meio diferente.",
        "A parede tem riscos de garras, bem acima de onde você alcança.",
        "Um sopro de ar fresco avisa que existe outra saída em algum lugar.",
    ),
    Biome.MOUNTAIN: (
        "Uma pedrinha rola do seu pé e demora muito a chegar lá embaixo.",
        "Daqui dá para ver todo o caminho que você já fez. Parece pouco; não foi.",
        "Uma nuvem passa por dentro de você e vai embora sem pedir desculpa.",
        "A sombra de algo grande cruza a encosta. Quando você olha, só há céu.",
    ),
    Biome.LAKE: (
        "Você encara o seu reflexo. Ele parece mais forte do que ontem.",
        "Um círculo se abre no meio da água, cresce e morre na margem.",
        "Uma boia vermelha balança entre os juncos. Você sabe que não se morde aquilo.",
        "A água está tão fresca que você bebe mais do que precisava.",
    ),
    Biome.BEACH: (
        "Uma onda apaga as suas pegadas, e você faz outras.",
        "Você cutuca uma concha. Ela cutuca de volta.",
        "A areia está quente demais; você cruza o trecho aos pulinhos.",
        "A maré deixou um chinelo. Só um, como sempre.",
    ),
    Biome.SEA: (
        "Um cardume se abre à sua frente e se fecha logo atrás.",
        "Lá do fundo sobe um canto comprido, que você sente mais do que ouve.",
        "Um navio passa longe. Você espera a marola acabar.",
        "A corrente leva você um bom pedaço, de graça.",
    ),
    Biome.SWAMP: (
        "Uma bolha enorme incha na lama e estoura. O cheiro chega depois.",
        "O tronco em que você ia pisar abre um olho. Você escolhe outro.",
        "Luzinhas dançam no nevoeiro, sempre um passo mais adiante.",
        "O brejo quase fica com o seu pé de lembrança.",
    ),
    Biome.DESERT: (
        "Aquele lago no horizonte recua a cada passo que você dá.",
        "O vento descobre um degrau de pedra e logo o cobre outra vez.",
        "Você descansa na única sombra à vista, com cuidado com os espinhos.",
        "Há um funil perfeito na areia. Você passa bem longe dele.",
    ),
    Biome.VOLCANO: (
        "O chão ronca baixinho, como quem vira de lado no sono.",
        "Cai cinza do céu, morna e macia. Você espirra.",
        "Um fio de lava atravessa a trilha sem pressa. Você espera a sua vez.",
        "Uma fenda assobia vapor bem na hora em que você termina de passar.",
    ),
    Biome.ICE: (
        "O seu bafo vira uma nuvenzinha e fica para trás.",
        "Você escorrega, gira duas vezes e finge que foi de propósito.",
        "Há uma folha verde presa no gelo, guardada de algum verão.",
        "A neve abafa tudo. Dá para ouvir o próprio coração.",
    ),
    Biome.POWER_PLANT: (
        "Uma lâmpada acende quando você passa, e apaga quando você olha.",
        "O ar formiga. Tudo o que você tem para arrepiar está arrepiado.",
        "Um cabo roído solta faíscas. Alguém almoçou aqui.",
        "Uma máquina esquecida continua trabalhando, ninguém sabe para quem.",
    ),
    Biome.CITY: (
        "Uma criança aponta para você. Quando a mãe olha, você já virou a esquina.",
        "Sai cheiro de pão de uma janela. Você passa por ali mais duas vezes.",
        "Na vitrine, uma pelúcia com a sua cara. Não ficou parecida.",
        "Alguém deixou um pote de água na calçada, para quem precisar.",
    ),
    Biome.RUINS: (
        "Na parede, o desenho de um humano e de um Pokémon do mesmo tamanho.",
        "Você tem quase certeza de que aquela estátua olhava para o outro lado.",
        "Os degraus estão gastos no meio, de tanta gente que já não vem.",
        "As letras gravadas na pedra parecem piscar quando você se vira.",
    ),
    Biome.SANCTUARY: (
        "Caça e caçador bebem da mesma fonte, sem se olhar.",
        "As flores se abrem por onde você passa.",
        "Há pegadas de todos os tamanhos aqui. Agora, as suas também.",
        "Pela primeira vez em muito tempo, você não olha por cima do ombro.",
    ),
}
