"""What every start does for the species' figures."""

from games.pokerpg.content.tables import add_missing_sheets
from games.site.bootstrap import Say


def prepare_figures(say: Say) -> None:
    add_missing_sheets()
