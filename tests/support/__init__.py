"""Fixtures that tests of every area share."""
