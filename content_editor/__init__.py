"""The staff's workbench at /editor/: the dashboard and the custom editors."""
