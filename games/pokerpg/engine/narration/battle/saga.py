"""The Saga's callings, skills, threat and Guard, in the player's words."""

from fractions import Fraction

from games.pokerpg.engine.battle.events import Event, GuardChanged
from games.pokerpg.engine.battle.hooks.amounts import X1
from games.pokerpg.engine.battle.saga import guard
from games.pokerpg.engine.battle.saga.callings import COOLDOWNS, CRAFTS, Calling, Skill
from games.pokerpg.engine.battle.saga.dons import Dons
from games.pokerpg.engine.battle.saga.formation import STRAYING, formation_in
from games.pokerpg.engine.battle.saga.skills import Hitch, hitch, rounds_to_wait
from games.pokerpg.engine.battle.state.battle import Battle
from games.pokerpg.engine.battle.state.fighter import Fighter
from games.pokerpg.engine.narration.journey.wording import decimal
from games.pokerpg.engine.views.basics import Meter, Tag
from games.pokerpg.engine.views.scene import CallingView, Post, SkillView

NOT_A_SAGA = "Só na Saga você comanda a comitiva inteira."
NOT_ON_THE_FIELD = "Esse Pokémon não está em campo."
ONE_ACTION_EACH = "Cada um faz uma coisa só por rodada."
UNKNOWN_SKILL = "Essa Perícia é de outro ofício."
TAKES_NO_TURN = "Isso não gasta a vez: use antes de escolher."
ALREADY_SO = "Já está assim."

CALLINGS = {
    Calling.GUARDIAN: ("Guardião", "Atrai os golpes e aguenta o tranco pelos outros."),
    Calling.HEALER: ("Curandeiro", "Mantém a comitiva de pé."),
    Calling.ARCANIST: ("Arcanista", "Atravessa resistências e desmonta a Guarda."),
    Calling.WARRIOR: ("Guerreiro", "Espera a brecha e bate onde dói."),
    Calling.ENCHANTER: ("Encantador", "Amolece o inimigo para os outros baterem."),
    Calling.BARD: ("Bardo", "Faz a comitiva inteira render mais."),
}
#: A name, what fits on a button, and the whole rule.
SKILLS = {
    Skill.PROVOKE: (
        "Provocar",
        "Ameaça ×3, Defesa +1",
        "Triplica a própria ameaça nesta rodada e na próxima, e sobe a própria Defesa.",
    ),
    Skill.BULWARK: (
        "Muralha",
        "Todos levam ½ do dano",
        "Nesta rodada, a comitiva inteira leva metade do dano dos golpes.",
    ),
    Skill.MEND: (
        "Bálsamo",
        "Cura ⅓ do mais ferido",
        "Devolve um terço do HP a quem estiver mais ferido.",
    ),
    Skill.CLEANSE: (
        "Benzer",
        "Tira o status de todos",
        "Cura os status e a confusão de toda a comitiva em campo.",
    ),
    Skill.RUNE: (
        "Runa",
        "Próximo ataque fura resistência, −2 Guarda",
        "O próximo ataque ignora resistências (imunidades, não) e tira mais 2 de Guarda.",
    ),
    Skill.TRUE_AIM: (
        "Mira",
        "Próximo ataque: certeiro e crítico",
        "O próximo ataque não erra e é crítico, o que também tira Guarda.",
    ),
    Skill.HEX: (
        "Quebranto",
        "Alvo leva +25% de dano, −½ Guarda",
        "O alvo perde ½ ponto de Guarda e leva 25% a mais de dano nesta rodada e na próxima.",
    ),
    Skill.ANTHEM: (
        "Toada",
        "Ataque e Velocidade +1 para todos",
        "Sobe o Ataque e a Velocidade de toda a comitiva em campo.",
    ),
}
_HITCHES = {
    Hitch.HELPLESS: "Não dá para usar dormindo ou congelado.",
    Hitch.NOBODY_HURT: "Ninguém está ferido.",
    Hitch.NOBODY_ILL: "Ninguém precisa.",
    Hitch.ALREADY_PRIMED: "Já está preparado: agora ataque.",
}


def points(halves: int) -> str:
    whole, half = divmod(halves, guard.POINT)
    return f"{whole or ''}½" if half else str(whole)


def calling_tag(calling: Calling) -> Tag:
    return Tag(calling.value, *CALLINGS[calling])


def skill_view(skill: Skill) -> SkillView:
    name, gist, rule = SKILLS[skill]
    description = f"{rule} Recarga: {COOLDOWNS[skill]} rodadas."
    return SkillView(tag=Tag(skill.value, name, description), gist=gist)


def calling_view(calling: Calling) -> CallingView:
    skills = [skill_view(skill) for skill in CRAFTS[calling].skills]
    return CallingView(tag=calling_tag(calling), skills=skills)


def skill_refusal(member: Fighter, skill: Skill) -> str | None:
    found = hitch(member, skill)
    if found is Hitch.COOLING:
        rounds = rounds_to_wait(member, skill)
        return "Volta na próxima rodada." if rounds == 1 else f"Volta em {rounds} rodadas."
    return _HITCHES[found] if found else None


def guard_meter(fighter: Fighter) -> Meter | None:
    guards = guard.guards_in(fighter.battle)
    if guards is None or fighter.side is fighter.battle.ours:
        return None
    return Meter(guards.left(fighter), guard.full_guard(fighter))


def post_of(fighter: Fighter) -> Post | None:
    formation = formation_in(fighter.battle)
    if formation is None or fighter.uid not in formation.callings:
        return None
    return Post(
        calling=calling_tag(formation.callings[fighter.uid]),
        threat=formation.threat(fighter),
        is_quarry=formation.quarry == fighter.uid,
    )


def guard_forecast(events: list[Event], foe: Fighter) -> str | None:
    changes = [each for each in events if isinstance(each, GuardChanged) and each.uid == foe.uid]
    if not changes:
        return None
    worn = -sum(each.change for each in changes)
    return f"−{points(worn)} Guarda" if changes[-1].left else "Ruína!"


def guard_line(event: GuardChanged, name: str) -> str:
    """Ruin tells of its own end."""
    return f"{name} perdeu {points(-event.change)} de Guarda." if event.change < 0 else ""


def skill_name(skill_id: str) -> str:
    return SKILLS[Skill(skill_id)][0]


def skill_line(skill_id: str, name: str) -> str:
    return f"{name} usou a Perícia {skill_name(skill_id)}!"


def snack_for(name: str, snack: str) -> str:
    return f"{snack} para {name}"


def quarry_line(name: str) -> str:
    return f"Agora o alvo é {name}."


def primer(battle: Battle) -> list[Tag]:
    """The rules of a Saga's fight, with the dons as they stand in this one."""
    rules = [
        Tag(
            "guard",
            "Guarda",
            f"Os losangos de cada inimigo. Golpe super efetivo tira {points(guard.BY_WEAKNESS)}, "
            f"crítico tira mais {points(guard.BY_CRITICAL)}, e golpe de status ou status causado "
            f"tira {points(guard.BY_STATUS)}. No zero, ele cai em Ruína.",
        ),
        Tag(
            "ruin",
            "Ruína",
            "O inimigo perde os atributos que subiu e não age no resto da rodada nem na próxima. "
            f"Até lá, leva dano ×{factor(guard.RUIN_DAMAGE)}. Depois, a Guarda volta inteira.",
        ),
        Tag(
            "threat",
            "Ameaça",
            "Cresce com o dano causado e com a cura por Perícia; o Guardião já começa com muita. "
            f"Quem tem mais é o Alvo, e leva {100 - STRAYING}% dos golpes que miram um só.",
        ),
        Tag(
            "skills",
            "Perícias",
            "Cada ofício tem as suas. Gastam a vez, agem antes de qualquer golpe e não usam PP, "
            "mas precisam de algumas rodadas para voltar.",
        ),
        Tag(
            "party",
            "Comitiva",
            "A luta só se perde quando todos caem. Mochila e petisco gastam a vez do primeiro "
            "que estiver de pé. Quem está no automático segue a ordem que recebeu.",
        ),
    ]
    dons = battle.condition(Dons.id)
    if isinstance(dons, Dons):
        text = (
            f"Dano causado ×{factor(dons.damage)}; contra quem está em Ruína, mais "
            f"×{factor(dons.against_ruin)}; dano recebido ×{factor(dons.damage_taken)}."
        )
        rules.append(Tag("dons", "Seus dons", text))
    return rules


def factor(amount: int) -> str:
    return decimal(Fraction(amount, X1), 2)
