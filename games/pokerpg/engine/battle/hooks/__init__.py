"""How abilities, items, conditions and move rules take part in a turn."""
