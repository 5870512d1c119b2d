"""A weekly boss in words: what each of its mechanics does, and how each one stands now."""

from collections.abc import Iterator
from fractions import Fraction

from games.pokerpg.engine.battle.bosses.bearing import Bearing
from games.pokerpg.engine.battle.bosses.body import body_in
from games.pokerpg.engine.battle.bosses.crowning import mechanics_of
from games.pokerpg.engine.battle.events import Kind
from games.pokerpg.engine.battle.state.battle import Battle
from games.pokerpg.engine.bosses import boss as rules
from games.pokerpg.engine.bosses.boss import Boss
from games.pokerpg.engine.dex.moves import MOVES
from games.pokerpg.engine.dex.stats import Stat
from games.pokerpg.engine.dex.types import Type
from games.pokerpg.engine.narration.journey.wording import decimal, listed
from games.pokerpg.engine.narration.names import ability_tag, effect_tag, stat_label, type_tag
from games.pokerpg.engine.views.basics import Meter, Tag
from games.pokerpg.engine.views.scene import BossSign, BossView

_IMMUNITIES = Tag(
    "bossbody",
    "Imunidades",
    "Não pega status, não recua, não é preso nem provocado, e ninguém troca seus tipos ou sua "
    "habilidade. Nada o derruba de uma vez. Dano fixo ou por fração do HP vale no máximo "
    f"1/{rules.EXACT_DAMAGE_PARTS} do HP de um exemplar comum, e ainda passa pela defesa.",
)


def boss_view(battle: Battle) -> BossView | None:
    body = body_in(battle)
    if body is None:
        return None
    return BossView(
        signs=signs_of(body.bearing),
        weak_types=[type_tag(each) for each in body.boss.weak_types],
        mechanics=explained(body.boss),
    )


def explained(boss: Boss) -> list[Tag]:
    ability = ability_tag(boss.ability)
    rupture = (
        f"Exposto, ele fica sem couraça e leva dano {times(rules.RUPTURE_PERCENT)} por "
        f"{rules.RUPTURE_TURNS} ações."
    )
    return [
        *(Tag(each.id, *_explanation(each.id, boss)) for each in mechanics_of(boss)),
        Tag("rupture", "Ruptura", rupture),
        Tag(ability.id, f"Habilidade: {ability.label}", ability.description),
        _IMMUNITIES,
    ]


def times(percent: int) -> str:
    return f"×{decimal(Fraction(percent, 100))}"


def _explanation(mechanic: str, boss: Boss) -> tuple[str, str]:
    match mechanic:
        case "bossarmour":
            return "Couraça", (
                f"O dano cai para {times(boss.armour_percent)}. Ela aguenta {boss.armour_share}% "
                "do HP dele; ao se partir, abre a Ruptura, e depois se refaz."
            )
        case "weakpoint":
            return "Ponto fraco", _weak_point(boss)
        case "bosscharge":
            return "Golpe carregado", _charge(boss)
        case "bossphases":
            second, third = rules.PHASE_PERCENTS
            return "Três fases", (
                f"Com {second}% do HP: {_rise(boss.phase_two, boss.phase_two_stages)}. "
                f"Com {third}%: {_rise(boss.phase_three, boss.phase_three_stages)}. "
                "Cada fase nova encerra a Ruptura"
                f"{' e refaz a couraça' if boss.armour_share else ''}."
            )
        case "bossweather":
            weather = effect_tag(Kind.WEATHER, str(boss.weather))
            return "Clima permanente", f"{weather.label}, e nada o troca. {weather.description}"
        case "negatedtype":
            return "Tipo anulado", f"Golpes do tipo {_name(boss.negated_type)} não o atingem."
        case "reverseworld":
            return "Mundo Reverso", (
                f"A cada {_turns(boss.reverse_turns)}, suas fraquezas viram resistências e as "
                "resistências, fraquezas; depois desviram. As imunidades ficam."
            )
        case "adaptation":
            return "Adaptação", (
                "Um golpe do mesmo tipo do último que o acertou causa "
                f"{times(boss.adaptation_percent)}. Alterne os tipos."
            )
        case "bossdrain":
            return "Dreno", f"Recupera {boss.drain_percent}% do dano que causa."
        case "bossregeneration":
            percent = boss.regeneration_percent
            return "Regeneração", f"Recupera {percent}% do HP por turno, menos durante a Ruptura."
    raise LookupError(f"nothing explains {mechanic}")


def _weak_point(boss: Boss) -> str:
    names = [_name(each) for each in boss.weak_types]
    order = f"sorteado entre {len(names)} tipos" if boss.is_weak_point_random else " → ".join(names)
    return (
        f"Muda a cada {_turns(boss.weak_turns)}: {order}. O tipo da vez causa "
        f"{times(boss.weak_percent)}, e os outros, {times(boss.off_percent)}"
        f"{', antes da couraça' if boss.armour_share else ''}."
    )


def _charge(boss: Boss) -> str:
    move = MOVES[boss.charged_move]
    sooner = f" ({rules.CHARGES_EVERY_AT_LAST} na última fase)" if boss.has_phases else ""
    return (
        f"A cada {rules.CHARGES_EVERY} ações{sooner}, carrega {move.name} ({_name(move.type)}, "
        f"poder {boss.charged_power}) e o solta no fim do turno seguinte, no time inteiro, sem "
        f"errar. Tirar {rules.INTERRUPTION_PERCENT}% do HP dele até lá interrompe e abre a Ruptura."
        f"{' Depois de soltar, perde uma ação.' if 'recharge' in move.flags else ''}"
        f"{' Ao soltar, fica exposto por uma ação.' if boss.is_exposed_after_release else ''}"
    )


def _rise(stats: tuple[Stat, ...], stages: int) -> str:
    return f"{listed([stat_label(stat) for stat in stats])} +{stages}" if stats else "nada sobe"


def _name(of: Type | None) -> str:
    return type_tag(of).label if of else ""


def _turns(count: int) -> str:
    return "1 turno" if count == 1 else f"{count} turnos"


def signs_of(now: Bearing) -> list[BossSign]:
    return [*_defence_signs(now), *_charge_signs(now), *_other_signs(now)]


def _defence_signs(now: Bearing) -> Iterator[BossSign]:
    if now.exposed_turns:
        label = f"💥 Ruptura: dano {times(rules.RUPTURE_PERCENT)} · {_turns(now.exposed_turns)}"
        yield BossSign(id="rupture", label=label, is_urgent=True)
    elif now.full_armour:
        yield BossSign(id="bossarmour", label="🛡 Couraça", meter=Meter(now.armour, now.full_armour))
    if now.weak_type:
        label = f"🎯 Ponto fraco: {_name(now.weak_type)} · {_turns(now.weak_turns)}"
        yield BossSign(id="weakpoint", label=label, type=now.weak_type)


def _charge_signs(now: Bearing) -> Iterator[BossSign]:
    if not now.charged_move:
        return
    move = MOVES[now.charged_move].name
    if now.charge_limit:
        meter = Meter(min(now.charge_damage, now.charge_limit), now.charge_limit)
        yield BossSign(id="bosscharge", label=f"⚠ {move}! Interrompa", meter=meter, is_urgent=True)
    elif now.is_staggered:
        yield BossSign(id="bosscharge", label="💫 Interrompido: perde a vez")
    else:
        when = "neste turno" if now.charges_in == 1 else f"em {_turns(now.charges_in)}"
        yield BossSign(id="bosscharge", label=f"⏳ Carrega {when}")
    if now.is_shielded:
        yield BossSign(id="astralshield", label="✨ Escudo Astral")


def _other_signs(now: Bearing) -> Iterator[BossSign]:
    if now.phase:
        yield BossSign(id="bossphases", label=f"Fase {now.phase} de {rules.LAST_PHASE}")
    if negated := now.negated_type:
        yield BossSign(id="negatedtype", label=f"🚫 Anula {_name(negated)}", type=negated)
    if now.reverse_turns:
        state = "Tipos invertidos ·" if now.is_reversed else "Inverte os tipos em"
        label = f"🔄 {state} {_turns(now.reverse_turns)}"
        yield BossSign(id="reverseworld", label=label, is_urgent=now.is_reversed)
    if adapted := now.adapted_to:
        yield BossSign(id="adaptation", label=f"🧬 Adaptado a {_name(adapted)}", type=adapted)
    if now.drain_percent:
        yield BossSign(id="bossdrain", label=f"🩸 Drena {now.drain_percent}%")
    if now.regeneration_percent:
        yield BossSign(id="bossregeneration", label=f"💚 Regenera {now.regeneration_percent}%")
    if now.slow_turns:
        yield BossSign(id="slowstart", label=f"🐢 Slow Start · {_turns(now.slow_turns)}")
