"""Copies of PokéAPI's pictures and cries, each fetched once and kept on disk."""
