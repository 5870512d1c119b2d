"""PokéRPG: the roguelike in which the player is the Pokémon."""
