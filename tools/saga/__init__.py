"""Pictures of the Saga's maps and catalogue, for its writers."""
