"""The views of finished journeys: their records, and their heroes in the Hall of Fame."""

from collections.abc import Mapping

from games.pokerpg.engine.battle.api import move_view
from games.pokerpg.engine.content import Content
from games.pokerpg.engine.journey.viewing.sheet import stat_rows
from games.pokerpg.engine.narration import career as words
from games.pokerpg.engine.narration.journey.labels import nature_tag
from games.pokerpg.engine.narration.names import ability_tag, type_tag
from games.pokerpg.engine.pokemon import Pokemon
from games.pokerpg.engine.views.career import FamerView, PastJourney, RecordRow


def record_rows(figures: Mapping[str, int], bests: Mapping[str, int | None]) -> list[RecordRow]:
    """Both by the fields of `Figures`. A row of zeros is left out."""
    return [
        RecordRow(
            id=name,
            label=label,
            value=figures[name],
            best=(best := bests[name]),
            is_record=best is not None and figures[name] > best,
        )
        for name, label in words.FIGURES.items()
        if figures[name] or bests[name]
    ]


def famer_view(journey: PastJourney, pokemon: Pokemon, content: Content) -> FamerView:
    item = content.item_by_id.get(pokemon.item or "")
    return FamerView(
        journey=journey,
        types=[type_tag(each) for each in pokemon.species.types],
        nature=nature_tag(pokemon.nature),
        ability=ability_tag(pokemon.ability),
        item=item.name if item else None,
        stats=stat_rows(pokemon),
        moves=[move_view(move) for move in pokemon.moves],
    )
