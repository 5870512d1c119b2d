"""The course of a turn. Nothing here names a move, an ability or an item."""
