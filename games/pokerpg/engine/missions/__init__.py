"""Missions: what they ask, how far a journey is, and the proof that they can be done."""
