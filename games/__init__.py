"""The games and the services that they share."""
