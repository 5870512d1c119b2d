"""The ways to change a battle. Each consults the effects in play and reports an event."""
