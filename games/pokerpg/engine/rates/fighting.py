"""The rates of a battle, and what winning one is worth."""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction

from games.pokerpg.engine import growth, odds
from games.pokerpg.engine.battle import chances, luck
from games.pokerpg.engine.battle.api import Tier
from games.pokerpg.engine.battle.gimmicks import enemies
from games.pokerpg.engine.battle.moves.prizes import COINS_PER_LEVEL, MOST_HANDFULS
from games.pokerpg.engine.battle.turn.fleeing import FLEE_ODDS_OUT_OF, odds_of_outrunning
from games.pokerpg.engine.bosses.prizes import JOURNEY_MONEY
from games.pokerpg.engine.content import Content
from games.pokerpg.engine.dex.abilities import ABILITIES
from games.pokerpg.engine.dex.moves import MOVES
from games.pokerpg.engine.items.prices import RESALE_SHARE
from games.pokerpg.engine.journey import score
from games.pokerpg.engine.journey.battles import foraging, rewards
from games.pokerpg.engine.journey.modes import MODE_RULES
from games.pokerpg.engine.narration import rates as text
from games.pokerpg.engine.narration.journey import labels
from games.pokerpg.engine.narration.journey.wording import decimal, money
from games.pokerpg.engine.rates.writing import (
    chance,
    factor,
    item_name,
    percent,
    shares,
    span,
    table,
)
from games.pokerpg.engine.views.rates import RateTable

#: The percentages of the foe's Speed at which fleeing is worked out.
_SAMPLE_SPEEDS = (25, 50, 75, 100)


def battle(content: Content) -> Iterator[RateTable]:
    stages = enumerate(luck.CRITICAL_ODDS)
    yield table("criticals", [(f"+{n}", chance(Fraction(1, one_in))) for n, one_in in stages])
    yield table(
        "statuses",
        [
            (text.SLEEP, text.ACTIONS.format(span=span(*chances.SLEEP_LASTS))),
            (text.THAW, percent(chances.THAW)),
            (text.PARALYSIS, percent(chances.FULL_PARALYSIS)),
            (text.CONFUSION, text.ACTIONS.format(span=span(*chances.CONFUSION_LASTS))),
            (text.SELF_HIT, percent(chances.SELF_HIT_IN_CONFUSION)),
            (text.SMITTEN, percent(chances.SMITTEN)),
        ],
    )
    second_protection = Fraction(1, chances.PROTECTION_DECAY)
    yield table(
        "moves",
        [
            (text.DAMAGE_ROLL, span(percent(luck.LOWEST_ROLL), percent(luck.HIGHEST_ROLL))),
            (text.SECOND_PROTECTION, chance(second_protection)),
            (text.THIRD_PROTECTION, chance(second_protection**2)),
        ],
    )
    yield table("gambles", _gambles())
    strikes = shares(luck.TWO_TO_FIVE_STRIKES)
    yield table("strikes", [(count, chance(share)) for count, share in strikes.items()])
    yield table(
        "fleeing",
        [(percent(speed), chance(_escape(speed, attempt=1))) for speed in _SAMPLE_SPEEDS],
        bonus=chance(_escape(0, attempt=2) - _escape(0, attempt=1)),
    )
    yield table(
        "foes",
        [
            (text.WILD_THINKS, percent(Tier.WILD)),
            (text.HUNTER_THINKS, percent(Tier.HUNTER)),
            (text.BOSS_THINKS, percent(Tier.BOSS)),
            (text.ALPHA_HAS_Z, percent(enemies.ALPHA_Z_PERCENT)),
            (text.USES_Z, percent(enemies.Z_PERCENT_A_TURN)),
            (text.GROWS, percent(enemies.GIGANTAMAX_PERCENT)),
        ],
    )
    spore = ABILITIES["effectspore"].name
    yield table(
        "triggers",
        [
            *((ABILITIES[key].name, percent(value)) for key, value in chances.OF_ABILITY.items()),
            (text.SPORE_SLEEP.format(ability=spore), percent(chances.SPORE_SLEEP)),
            (text.SPORE_PARALYSIS.format(ability=spore), percent(chances.SPORE_PARALYSIS)),
            (text.SPORE_POISON.format(ability=spore), percent(chances.SPORE_POISON)),
            (ABILITIES["pickup"].name, chance(foraging.PICKUP_CHANCE)),
            (ABILITIES["ballfetch"].name, chance(foraging.BALL_FETCH_CHANCE)),
            (item_name(content, "quickclaw"), percent(chances.QUICK_CLAW)),
            (item_name(content, "kingsrock"), percent(chances.KINGS_ROCK)),
        ],
    )


def _gambles() -> Iterator[tuple[str, str]]:
    for move, turns in (("wrap", chances.BINDING_HURTS), ("outrage", chances.RAMPAGE_LASTS)):
        yield text.AND_ITS_LIKE.format(move=MOVES[move].name), text.TURNS.format(span=span(*turns))
    knockout = text.ONE_HIT_KNOCKOUT.format(move=MOVES["fissure"].name)
    yield knockout, percent(chances.ONE_HIT_KNOCKOUT)
    yield text.DOUBLED.format(move=MOVES["ficklebeam"].name), percent(chances.FICKLE_BEAM)
    wave = span(percent(min(chances.PSYWAVE_PERCENTS)), percent(max(chances.PSYWAVE_PERCENTS)))
    yield MOVES["psywave"].name, text.OF_LEVEL.format(span=wave)
    for size, share in shares(sorted(Counter(chances.MAGNITUDES).items())).items():
        yield f"{MOVES['magnitude'].name} {size}", chance(share)
    for power, share in shares(sorted(Counter(chances.PRESENTS).items())).items():
        label = text.WITH_POWER if power else text.HEALS
        yield label.format(move=MOVES["present"].name, power=power), chance(share)


def _escape(speed: int, attempt: int) -> Fraction:
    return Fraction(odds_of_outrunning(speed, 100, attempt), FLEE_ODDS_OUT_OF)


def earnings(content: Content) -> Iterator[RateTable]:
    per_level = {
        text.WILD_MONEY: span(*map(money, odds.WILD_MONEY_PER_LEVEL)),
        text.HUNTER_MONEY: money(rewards.HUNTER_MONEY_PER_LEVEL),
        text.ALPHA_MONEY: money(rewards.ALPHA_MONEY_PER_LEVEL),
        text.LEGENDARY_MONEY: money(rewards.LEGENDARY_MONEY_PER_LEVEL),
    }
    prizes = [each.reward_money for each in content.missions if each.reward_money]
    yield table(
        "money",
        [
            (text.FOUND_MONEY, span(*map(money, odds.FOUND_MONEY))),
            *((label, text.PER_LEVEL.format(amount=pay)) for label, pay in per_level.items()),
            *(
                [(text.MISSION_MONEY, span(money(min(prizes)), money(max(prizes))))]
                if prizes
                else []
            ),
            (text.BOSS_MONEY, money(JOURNEY_MONEY)),
            (
                text.PAY_DAY_MONEY.format(most=MOST_HANDFULS),
                text.PER_OWN_LEVEL.format(amount=money(COINS_PER_LEVEL)),
            ),
            (text.SALE_MONEY, text.OF_THE_PRICE.format(share=chance(RESALE_SHARE))),
        ],
    )
    yield table(
        "xp",
        [
            (text.KNOCKOUT_XP, text.XP_FORMULA.format(share=growth.XP_SHARE)),
            (text.HUNTER_XP, factor(rewards.HUNTER_XP)),
        ],
    )
    yield table(
        "score",
        [(labels.MERITS[merit], decimal(points)) for merit, points in score.POINTS.items()],
        crossing=decimal(score.FACTOR_PER_CROSSING),
        no_perks=decimal(score.FACTOR_WITHOUT_PERKS),
        least=decimal(score.LEAST_CROSSING_FACTOR),
    )
    yield table(
        "modes",
        [
            (labels.MODES[mode].label, factor(Fraction(rules.score_percent, 100)))
            for mode, rules in MODE_RULES.items()
        ],
    )
