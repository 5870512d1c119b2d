"""Battles. The rest of the engine uses them through `api`: see docs/pokerpg/battle.md."""
