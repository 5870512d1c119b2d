"""Tools for those who work on the project. None ships with the site."""
