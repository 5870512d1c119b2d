"""What the weekly bosses' mechanics and the raid items say."""

from games.pokerpg.engine.narration.battle.catalogue import game_rule, side_condition, volatile

_SHRUGS = "Isso não funciona contra {who}!"

game_rule("boss", restores_tera="A energia Tera de {who} voltou!")
volatile(
    "bossbody",
    blocks_hit=_SHRUGS,
    blocks_volatile=_SHRUGS,
    blocks_status="{who} é imune a status!",
)
volatile(
    "bossarmour",
    breaks="A couraça de {who} se partiu!",
    refills="A couraça de {who} está inteira de novo.",
)
volatile(
    "rupture",
    start="💥 Ruptura! {who} baixou a guarda e leva mais dano!",
    end="A Ruptura acabou: {who} se recompôs.",
)
volatile("bossphases", advances="🔥 {who} entrou na fase {number}!")
volatile(
    "bosscharge",
    charges="⚠ {who} está carregando {move}! Ataque com tudo para interromper!",
    interrupted="{move} foi interrompido!",
    staggers="{who} cambaleia e perde a vez.",
    shielded="Um escudo de estrelas espera o próximo golpe carregado de {who}.",
)
volatile("weakpoint", rotates="🎯 O ponto fraco de {who} agora é {type}.")
volatile("negatedtype", negates="{who} anula os golpes do tipo {type}!")
volatile(
    "reverseworld",
    inverts="🔄 O mundo virou do avesso: as fraquezas e resistências de {who} se trocaram!",
    rights="🔄 O mundo desvirou: a tabela de tipos voltou ao normal.",
)
volatile("adaptation", adapts="{who} se adaptou ao tipo {type}.")
volatile("bossweather", holds="{who} não deixa o clima mudar.")
volatile("bossdrain", heal="{who} se alimentou do dano que causou.")
volatile("bossregeneration", heal="{who} se regenerou.", end="{who} não se regenera mais!")
volatile(
    "reversemirror",
    "Espelho Reverso",
    "Nos golpes que dá no chefe, fraqueza vira resistência e resistência vira fraqueza.",
    start="Os golpes de {who} passam pelo Espelho Reverso.",
    end="O Espelho Reverso de {who} se apagou.",
)
side_condition(
    "volcanicash",
    "Cinza Vulcânica",
    "O time leva metade do dano de golpes de Fogo.",
    start="Uma nuvem de cinza protege o time contra o Fogo.",
    end="A nuvem de cinza assentou.",
)
side_condition(
    "abyssalscale",
    "Escama Abissal",
    "O time leva metade do dano de golpes de Água.",
    start="Um véu de escamas protege o time contra a Água.",
    end="O véu de escamas se desfez.",
)
