"""Abilities that soften, stop or answer attacks, and those about statuses."""

from games.pokerpg.engine.narration.battle.catalogue import ability

ability("filter solidrock prismarmor", "Leva 25% a menos de golpes super efetivos.")
ability("multiscale shadowshield", "Com o HP cheio, leva metade do dano.")
ability("icescales", "Leva metade do dano de golpes especiais.")
ability("furcoat", "Sua Defesa vale o dobro.")
ability("marvelscale", "Com um status, ganha 50% de Defesa.")
ability("heavymetal", "Pesa o dobro, o que conta nos golpes que dependem do peso.")
ability("lightmetal", "Pesa a metade, o que conta nos golpes que dependem do peso.")
ability("thickfat", "Leva metade do dano de golpes de Fogo e de Gelo.")
ability("heatproof", "Leva metade do dano de golpes de Fogo e de queimaduras.")
ability("fluffy", "Leva metade do dano de golpes de contato, e o dobro dos de Fogo.")
ability(
    "terashell",
    "Com o HP cheio, qualquer ataque é pouco efetivo nele.",
    gleams="O casco de {who} reluziu e amorteceu o golpe!",
)
ability("magicguard", "Só perde HP para ataques: clima, veneno, armadilhas e impacto não o ferem.")
ability("rockhead", "Não se machuca com o impacto dos próprios golpes.")
ability("shellarmor battlearmor", "Nunca leva acertos críticos.")
ability("levitate", "Flutua: golpes de Terra e terrenos não o alcançam.")
ability(
    "sturdy",
    "Com o HP cheio, aguenta qualquer golpe com 1 de HP. É imune a nocautes de um golpe só.",
    endures="{who} aguentou firme com {name}!",
)
ability("damp", "Ninguém em campo consegue explodir, nem com Aftermath.")

for ability_id, moves in (
    ("voltabsorb", "Elétricos"),
    ("waterabsorb", "de Água"),
    ("eartheater", "de Terra"),
):
    ability(ability_id, f"Em vez de feri-lo, golpes {moves} recuperam 1/4 do seu HP.")
ability("motordrive", "Anula golpes Elétricos, e cada um aumenta sua Velocidade.")
ability("wellbakedbody", "Anula golpes de Fogo, e cada um aumenta sua Defesa em 2 níveis.")
ability("sapsipper", "Anula golpes de Planta, e cada um aumenta seu Ataque.")
ability(
    "windrider", "Anula golpes de vento. Cada um, e o Tailwind do seu lado, aumenta seu Ataque."
)
ability("lightningrod", "Atrai e anula golpes Elétricos, e cada um aumenta seu Ataque Especial.")
ability("stormdrain", "Atrai e anula golpes de Água, e cada um aumenta seu Ataque Especial.")
ability(
    "flashfire",
    "É imune a Fogo. Depois de absorver um golpe assim, os seus de Fogo ficam 50% mais fortes.",
    blocks_hit="{who} absorveu as chamas com {name}!",
)
ability(
    "dryskin",
    "Golpes de Água recuperam 1/4 do seu HP, e a chuva, 1/8 por turno. "
    "Leva 25% a mais de Fogo, e perde 1/8 por turno no sol forte.",
    hurt="O sol resseca a pele de {who}!",
)
ability("bulletproof", "É imune a golpes de bala e de bomba.")
ability("soundproof", "É imune a golpes sonoros.")
ability("goodasgold", "É imune aos golpes de status dos outros.")
ability("telepathy", "Nunca é atingido pelos ataques dos aliados.")
ability("wonderguard", "Só é atingido por ataques super efetivos.")
ability("overcoat", "É imune a pós e esporos, à areia e ao granizo.")
ability(
    "magicbounce",
    "Rebate os golpes de status que mirarem nele ou no seu lado.",
    bounces="{who} rebateu {move}!",
)

for ability_id, left in (
    ("static", "paralisado"),
    ("flamebody", "queimado"),
    ("poisonpoint", "envenenado"),
    ("effectspore", "envenenado, paralisado ou dormindo"),
    ("cutecharm", "apaixonado, se for do gênero oposto"),
):
    ability(ability_id, f"Quem encosta nele tem 30% de chance de ficar {left}.")
ability("cursedbody", "O ataque que o atinge tem 30% de chance de ficar bloqueado.")
ability("perishbody", "Quando encostam nele, os dois desmaiam em 3 turnos.")
ability(
    "roughskin ironbarbs", "Quem encosta nele perde 1/8 do HP.", hurt="{who} se espetou em {owner}!"
)
ability(
    "aftermath",
    "Quem o derruba com um golpe de contato perde 1/4 do HP.",
    hurt="{owner} explodiu em cima de {who}!",
)
ability(
    "innardsout",
    "Quem o derruba perde tanto HP quanto tirou dele com esse golpe.",
    hurt="{owner} revidou em {who} ao cair!",
)
ability(
    "liquidooze",
    "Quem drena o HP dele perde o que iria recuperar.",
    hurt="{who} sugou uma gosma tóxica!",
)
ability("gooey tanglinghair", "Baixa a Velocidade de quem encosta nele.")
ability("cottondown", "Ao levar um ataque, baixa a Velocidade de todos os outros em campo.")
ability("stamina", "Sua Defesa sobe a cada ataque que leva.")
ability("justified", "Seu Ataque sobe a cada ataque Sombrio que leva.")
ability("watercompaction", "Sua Defesa sobe 2 níveis a cada ataque de Água que leva.")
ability("steamengine", "Sua Velocidade sobe 6 níveis quando leva um ataque de Fogo ou de Água.")
ability("weakarmor", "A cada golpe físico que leva, a Defesa cai e a Velocidade sobe 2 níveis.")
ability("berserk", "Quando um ataque o deixa com metade do HP ou menos, o Ataque Especial sobe.")
ability(
    "angershell",
    "Quando um ataque o deixa com metade do HP ou menos, "
    "os dois ataques e a Velocidade sobem, e as duas defesas caem.",
)
ability(
    "rattled", "Sua Velocidade sobe se é intimidado ou leva um ataque Sombrio, Fantasma ou Inseto."
)
ability("angerpoint", "Ao levar um acerto crítico, seu Ataque vai ao máximo.")
ability("steadfast", "Sua Velocidade sobe sempre que hesita e perde a vez.")
ability(
    "electromorphosis",
    "Ao levar um ataque, fica carregado: o próximo golpe Elétrico dobra de poder.",
)
ability(
    "windpower", "Golpes de vento e Tailwind o carregam: o próximo golpe Elétrico dobra de poder."
)
ability("toxicdebris", "Ao levar um golpe físico, espalha Toxic Spikes no lado inimigo.")

ability("immunity", "Não pode ser envenenado.")
ability("limber", "Não pode ser paralisado.")
ability("insomnia vitalspirit", "Nunca dorme.")
ability("waterveil", "Não pode ser queimado.")
ability("magmaarmor", "Não pode ser congelado.")
ability(
    "waterbubble", "Seus golpes de Água têm o dobro da força. Leva metade de Fogo e não se queima."
)
ability("thermalexchange", "Não se queima, e seu Ataque sobe a cada ataque de Fogo que leva.")
ability("pastelveil", "Cura e protege do veneno todo o seu lado.")
ability("sweetveil", "Ninguém do seu lado pode ser posto para dormir.")
ability("aromaveil", "Protege seu lado de Attract, Disable, Encore, Heal Block, Taunt e Torment.")
ability("flowerveil", "Ninguém causa status nem baixa atributos nos Pokémon de Planta do seu lado.")
ability("purifyingsalt", "Não pega nenhum status, e leva metade do dano de golpes Fantasmas.")
ability(
    "comatose",
    "Vive cochilando: conta como dormindo, mas age normalmente e não pega status.",
    arrives="{who} está cochilando…",
)
ability("earlybird", "Acorda na metade do tempo.")
ability("innerfocus", "Nunca hesita nem se intimida.")
ability("owntempo", "Não fica confuso nem se intimida.")
ability("oblivious", "Não se apaixona, não cai em provocação e não se intimida.")
ability("shedskin", "No fim de cada turno, tem 33% de chance de se curar do status.")
ability("poisonheal", "Envenenado, recupera 1/8 do HP por turno em vez de perder.")
ability("synchronize", "Quem o queima, paralisa ou envenena pega o mesmo status.")
ability("corrosion", "Consegue envenenar até Pokémon Venenosos e de Aço.")
ability("poisontouch", "Seus golpes de contato têm 30% de chance de envenenar.")
ability("toxicchain", "Seus ataques têm 30% de chance de envenenar gravemente.")
ability("poisonpuppeteer", "Quando Pecharunt envenena alguém com um golpe, também o confunde.")
ability(
    "baddreams",
    "Inimigos dormindo perdem 1/8 do HP por turno.",
    hurt="{who} se debate num pesadelo!",
)
