"""The journey in Portuguese."""
