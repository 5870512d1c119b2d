"""How an action on packs says no."""

from games.packs.problems import Problem


class NotReleasedError(Exception):
    """Nothing changed, for a reason that staff can read."""


class InvalidContentError(NotReleasedError):
    def __init__(self, problems: list[Problem]) -> None:
        super().__init__("\n".join(str(problem) for problem in problems))
        self.problems = problems
