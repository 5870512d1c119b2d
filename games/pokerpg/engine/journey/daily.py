"""A daily challenge's dice: each step on a route brings everybody the same thing."""

from dataclasses import dataclass, field

from games.pokerpg.engine.dice import Dice


@dataclass(slots=True)
class Daily:
    #: In ISO format.
    day: str
    seed: int
    #: How many steps were taken on each route.
    steps: dict[str, int] = field(default_factory=dict)

    def take_step(self, route: str) -> None:
        self.steps[route] = self.steps.get(route, 0) + 1

    def step_dice(self, route: str, purpose: str) -> Dice:
        return Dice.seeded(self.seed, f"{route}/{self.steps[route]}/{purpose}")

    def boss_dice(self, route: str) -> Dice:
        return Dice.seeded(self.seed, f"{route}/boss")
