"""The steps that make a migrated database ready to play. Apps register theirs in `ready()`."""

from collections.abc import Callable
from dataclasses import dataclass

Say = Callable[[str], None]


@dataclass(frozen=True)
class Step:
    title: str
    run: Callable[[Say], None]
    order: int


_steps: dict[str, Step] = {}


def register(title: str, run: Callable[[Say], None], *, order: int = 50) -> None:
    """Have `run(say)` called at every start, lowest `order` first.

    A step must be idempotent, and quick when it has nothing to do. `title`, and whatever it
    passes to `say`, is shown to the operator.
    """
    _steps[title] = Step(title, run, order)


def run_steps(say: Say) -> None:
    for step in sorted(_steps.values(), key=lambda step: step.order):
        say(f"• {step.title}")
        step.run(lambda line: say(f"  {line}"))
