"""A code from an authenticator app, between staff and their work."""
