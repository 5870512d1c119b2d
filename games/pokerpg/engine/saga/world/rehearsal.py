"""A party that is only numbers, for playing the world with no journey and no battles."""

from dataclasses import dataclass, field, replace

from games.pokerpg.engine.saga.story.conditions import Test
from games.pokerpg.engine.saga.story.effects import Effect, Verb

FULL_PARTY = 4


@dataclass(kw_only=True)
class StandIns:
    """Give it to `World` as its host, and answer each `Pause.FIGHT` with `end_fight`."""

    types: list[str] = field(default_factory=list)
    level: int = 5
    money: int = 500
    bag: dict[str, int] = field(default_factory=dict)
    #: One for each companion: the faction that it belongs to, or an empty text.
    factions: list[str] = field(default_factory=list)
    #: The recruited characters, each with its faction.
    recruits: dict[str, str] = field(default_factory=dict)
    #: The faction of each character that might be recruited.
    allegiances: dict[str, str] = field(default_factory=dict)

    def measure(self, test: Test, subject: str) -> int:
        company = [*self.factions, *self.recruits.values()]
        return {
            Test.HAS: self.bag.get(subject, 0),
            Test.TYPE: subject in self.types,
            Test.ALLY: company.count(subject),
            Test.WITH: subject in self.recruits,
            Test.MONEY: self.money,
            Test.LEVEL: self.level,
            Test.PARTY: min(FULL_PARTY, 1 + len(company)),
        }[test]

    def apply(self, effect: Effect) -> Effect | None:
        subject, amount = effect.subject, effect.amount
        match effect.verb:
            case Verb.GIVE:
                self.bag[subject] = self.bag.get(subject, 0) + amount
            case Verb.TAKE:
                self.bag[subject] = max(0, self.bag.get(subject, 0) - amount)
            case Verb.MONEY:
                self.money = max(0, self.money + amount)
            case Verb.TRAIN:
                self.level = max(self.level, amount)
            case Verb.RECRUIT:
                self.recruits[subject] = self.allegiances.get(subject, "")
            case Verb.DISMISS:
                return replace(effect, stage=subject) if self._dismiss(subject) else None
        return effect

    def _dismiss(self, who: str) -> bool:
        if who in self.factions:
            self.factions.remove(who)
            return True
        leaver = next((each for each, side in self.recruits.items() if who in (each, side)), "")
        return self.recruits.pop(leaver, None) is not None

    def hear(self, effect: Effect) -> None:
        pass

    def arrive(self) -> None:
        pass

    def tread_grass(self) -> bool:
        return False
