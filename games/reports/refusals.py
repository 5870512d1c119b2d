"""How an action on reports says no."""

from accounts.refusals import AccountError


class ReportError(AccountError):
    """The message is for whoever asked, and nothing was changed."""
