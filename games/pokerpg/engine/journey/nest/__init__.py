"""Eggs in a journey: laid in the hideout, warmed by steps and by the clock."""
