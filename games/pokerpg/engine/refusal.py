"""How the engine says no."""


class Refusal(Exception):  # noqa: N818 (a refusal is an answer, not an error)
    """An illegal command. The message is for the player, and nothing was changed."""
