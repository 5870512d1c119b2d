"""The editors of PokéRPG: routes, missions, prices and badges."""
