"""Each effect's name, description and lines, a file per theme. Every file here is loaded."""
