"""Reads the figures that the dex lacks from PokéAPI's CSV files."""
