"""Battles. The rest of the engine uses them through `api`; docs/battle.md explains the inside."""
