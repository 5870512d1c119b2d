"""Signing in with no password: by an e-mailed link, or by Google."""
