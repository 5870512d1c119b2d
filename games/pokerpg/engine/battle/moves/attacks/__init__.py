"""Attacks whose power, damage, type or side effect takes a rule."""
