"""Offering snacks: one by hand, or a run of them at one tap."""

from collections.abc import Iterable

from games.pokerpg.engine.battle.api import Fighter, name_to_foes
from games.pokerpg.engine.journey.battles.encounters import take_turn, turn_refusal
from games.pokerpg.engine.journey.commands import Befriend, OfferSnack
from games.pokerpg.engine.journey.friends.courting import courting_refusal, feed
from games.pokerpg.engine.journey.friends.events import Halt, StoppedOffering
from games.pokerpg.engine.journey.friends.snacks import LIKED_BY, best_snack, liked_snacks
from games.pokerpg.engine.journey.friends.state import OFFERS_IN_A_RUN, Run
from games.pokerpg.engine.journey.game import Game
from games.pokerpg.engine.journey.rule import Rule, rule
from games.pokerpg.engine.journey.situation import Situation
from games.pokerpg.engine.narration.journey import friends as words
from games.pokerpg.engine.narration.journey import refusals
from games.pokerpg.engine.views.journey import Phase


@rule(OfferSnack)
class OfferingSnack(Rule[OfferSnack]):
    phases = (Phase.BATTLE,)

    def candidates(self, now: Situation) -> Iterable[OfferSnack]:
        return [
            OfferSnack(item=snack, target=foe.uid)
            for snack in LIKED_BY
            if snack in now.journey.bag
            for foe in now.encounter.battle.theirs.standing
        ]

    def refusal(self, now: Situation, command: OfferSnack) -> str | None:
        if command.item not in now.journey.bag:
            return refusals.NOT_IN_BAG
        if command.item not in LIKED_BY:
            return words.NOT_A_SNACK
        return courting_refusal(now, command.target) or turn_refusal(now)

    def perform(self, game: Game, command: OfferSnack) -> None:
        _offer(game, game.encounter.battle.fighter(command.target), command.item)


@rule(Befriend)
class Befriending(Rule[Befriend]):
    phases = (Phase.BATTLE,)

    def candidates(self, now: Situation) -> Iterable[Befriend]:
        run = now.encounter.courtship.run
        starts = [Befriend(target=foe.uid) for foe in now.encounter.battle.theirs.standing]
        return [*starts, Befriend(target=run.target, is_repeat=True)] if run else starts

    def refusal(self, now: Situation, command: Befriend) -> str | None:
        run = now.encounter.courtship.run
        if command.is_repeat and (run is None or run.target != command.target):
            return words.RUN_IS_OVER
        if reason := courting_refusal(now, command.target) or turn_refusal(now):
            return reason
        fighter = now.encounter.battle.fighter(command.target)
        wild = fighter.pokemon
        if best_snack(wild.species, now.journey.bag):
            return None
        liked = [snack for snack in liked_snacks(wild.species) if now.is_in_circulation(snack)]
        return words.nothing_it_likes(
            name_to_foes(fighter), [now.item(snack).name for snack in liked]
        )

    def perform(self, game: Game, command: Befriend) -> None:
        courtship, battle = game.encounter.courtship, game.encounter.battle
        wild, faints = battle.fighter(command.target), battle.ours.faints
        so_far = courtship.run.offers if courtship.run and command.is_repeat else 0
        snack = best_snack(wild.pokemon.species, game.journey.bag)
        assert snack
        _offer(game, wild, snack)
        if game.journey.encounter is None or wild.uid in courtship.won_over:
            return
        run = Run(wild.uid, so_far + 1)
        if why := _halt(game, run, has_ally_fallen=battle.ours.faints > faints):
            game.emit(StoppedOffering(why))
        else:
            courtship.run = run


def _offer(game: Game, wild: Fighter, snack: str) -> None:
    # Allies choose their moves before the snack changes hands, and must know whom to spare.
    game.encounter.courtship.friendship.setdefault(wild.uid, 0)
    take_turn(game, game.as_action(lambda: feed(game, wild, snack)))


def _halt(now: Situation, run: Run, *, has_ally_fallen: bool) -> Halt | None:
    battle = now.encounter.battle
    wild = battle.fighter(run.target)
    reasons = {
        Halt.TARGET_GONE: not wild.is_standing,
        Halt.HURT: battle.fighter(now.hero.uid).is_down_to(2),
        Halt.ALLY_FELL: has_ally_fallen,
        Halt.CANNOT_ACT: turn_refusal(now) is not None,
        Halt.OUT_OF_SNACKS: best_snack(wild.pokemon.species, now.journey.bag) is None,
        Halt.ENOUGH: run.offers >= OFFERS_IN_A_RUN,
    }
    return next((why for why, holds in reasons.items() if holds), None)
