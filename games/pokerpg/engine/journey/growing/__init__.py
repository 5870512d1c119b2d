"""How a Pokémon grows in a journey: levels, moves and evolution."""
