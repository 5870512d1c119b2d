"""Offline play as the server sees it: what a device takes away, and what it brings back."""
