"""Riding out a database or a Redis that is away: see docs/operating/operations.md."""
