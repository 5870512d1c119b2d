"""Fixed facts of the Pokémon games, read from tables that `npm run build:dex` writes."""
