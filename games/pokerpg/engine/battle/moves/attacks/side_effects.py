"""Attacks with a side effect that data cannot say."""

from typing import ClassVar

from games.pokerpg.engine.battle.changes.conditions import discard, remove_volatile
from games.pokerpg.engine.battle.changes.health import hurt
from games.pokerpg.engine.battle.changes.identity import change_form
from games.pokerpg.engine.battle.changes.stages import boost
from games.pokerpg.engine.battle.changes.statuses import cure, inflict
from games.pokerpg.engine.battle.hooks.amounts import X2, Amount
from games.pokerpg.engine.battle.hooks.declare import condition, move
from games.pokerpg.engine.battle.hooks.effect import GameRule, Volatile
from games.pokerpg.engine.battle.hooks.listening import hook
from games.pokerpg.engine.battle.hooks.move_rule import MoveRule
from games.pokerpg.engine.battle.hooks.order import Prevention
from games.pokerpg.engine.battle.state.move_use import Hit, MoveUse
from games.pokerpg.engine.battle.turn.striking import deliver
from games.pokerpg.engine.dex.moves import Payload
from games.pokerpg.engine.dex.stats import Stat
from games.pokerpg.engine.pokemon import Status


class FollowsThrough(MoveRule):
    """Does something after each strike, even one that a substitute took."""

    def follow_through(self, hit: Hit) -> None:
        raise NotImplementedError

    def after_damage(self, hit: Hit) -> None:
        self.follow_through(hit)

    def after_strike_intercepted(self, hit: Hit) -> None:
        if hit.user.hp:
            self.follow_through(hit)


def inflicts_one_of(move_id: str, *statuses: Status) -> None:
    @move(move_id)
    class Fickle(MoveRule):
        def on_secondary(self, hit: Hit) -> None:
            inflict(hit.target, hit.battle.luck.pick(statuses), hit.use)


def punishes_boosting(move_id: str, punishment: Payload) -> None:
    @move(move_id)
    class Jealous(MoveRule):
        def on_secondary(self, hit: Hit) -> None:
            if hit.target.this_turn.stats_rose:
                deliver(punishment, hit.target, hit.use)


inflicts_one_of("triattack", Status.BURN, Status.PARALYSIS, Status.FREEZE)
inflicts_one_of("direclaw", Status.POISON, Status.PARALYSIS, Status.SLEEP)
punishes_boosting("burningjealousy", Payload(status=Status.BURN))
punishes_boosting("alluringvoice", Payload(volatile="confusion"))


@move("fellstinger")
class FellStinger(MoveRule):
    def after_move_landed(self, use: MoveUse) -> None:
        if any(not hit.target.hp for hit in use.hits):
            boost(use.user, {Stat.ATTACK: 3}, use)


@move("flameburst")
class FlameBurst(FollowsThrough):
    def follow_through(self, hit: Hit) -> None:
        for bystander in hit.target.allies:
            hurt(bystander, bystander.share(16), GameRule("splashed"), hit.user)


@move("sparklingaria")
class SparklingAria(MoveRule):
    def after_move(self, use: MoveUse) -> None:
        for hit in use.hits:
            is_soaked = remove_volatile(hit.target, Soothed) or len(use.hits) > 1
            if is_soaked and use.secondaries and hit.target.status is Status.BURN:
                cure(hit.target, use)


@condition("sparklingaria")
class Soothed(Volatile):
    duration = 1


@move("relicsong")
class RelicSong(MoveRule):
    def after_move_landed(self, use: MoveUse) -> None:
        singer = use.user
        if singer.species.base == "meloetta" and singer.is_standing and not singer.is_transformed:
            is_dancing = singer.species_id == "meloettapirouette"
            use.announce("changes", singer)
            change_form(singer, "meloetta" if is_dancing else "meloettapirouette")


@move("orderup")
class OrderUp(MoveRule):
    dishes: ClassVar[dict[str, Stat]] = {
        "tatsugiridroopy": Stat.DEFENSE,
        "tatsugiristretchy": Stat.SPEED,
    }

    def after_move_landed(self, use: MoveUse) -> None:
        chefs = [ally for ally in use.user.allies if ally.has_ability("commander")]
        if chefs and use.user.species.base == "dondozo":
            boost(use.user, {self.dishes.get(chefs[0].species_id, Stat.ATTACK): 1}, use)


class UntilNextMove(Volatile):
    @hook(order=Prevention.BOOKKEEPING)
    def prevents_move(self, use: MoveUse) -> bool:
        discard(self)
        return False


@condition("rage")
class Enraged(UntilNextMove):
    def after_struck(self, hit: Hit) -> None:
        if hit.use.is_attack and not hit.is_on_self:
            boost(self.holder, {Stat.ATTACK: 1}, self)


@condition("glaiverush")
class Reckless(UntilNextMove):
    def cannot_dodge(self, hit: Hit) -> bool:
        return True

    def modify_damage_taken(self, hit: Hit, damage: Amount) -> None:
        damage.times(X2)
