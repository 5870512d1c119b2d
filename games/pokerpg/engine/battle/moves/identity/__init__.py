"""Moves that change a Pokémon's types, moves or held item."""
