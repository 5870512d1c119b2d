"""PokéRPG's presentation and its guide for players."""
