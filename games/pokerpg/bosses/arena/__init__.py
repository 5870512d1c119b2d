"""The Arena: the week's boss against one player's Hall of Fame."""
