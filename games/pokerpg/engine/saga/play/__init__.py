"""The world as a mode of the journey: its party, its fights, its view and its packs."""
