"""The names of the boards, and on which of them a journey competes."""

from datetime import date

from games.pokerpg.careers.models import FinishedJourney

OVERALL = "overall"
SPECIES_PREFIX = "species:"


def of_species(species: str) -> str:
    return f"{SPECIES_PREFIX}{species}"


def of_day(day: date) -> str:
    return f"daily:{day.isoformat()}"


def entered_by(journey: FinishedJourney) -> list[str]:
    """A daily challenge competes only with itself, as its encounters can be learnt from others."""
    if journey.is_unverified:
        return []
    return [of_day(journey.daily)] if journey.daily else [OVERALL, of_species(journey.species)]
