"""How an account action says no."""

from http import HTTPStatus


class AccountError(Exception):
    """The message is for the player, and nothing was changed."""

    def __init__(
        self, code: str, message: str, status: int = HTTPStatus.UNPROCESSABLE_ENTITY
    ) -> None:
        super().__init__(message)
        self.code = code
        self.status = status
