"""The weekly boss as a journey meets it, on the final route of its generation."""
