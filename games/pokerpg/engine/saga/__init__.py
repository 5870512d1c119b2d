"""The Saga: a story that is walked, as a mode of the journey."""
