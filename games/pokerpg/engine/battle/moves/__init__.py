"""Rules for the moves that data does not describe, a file per theme. Every file here is loaded."""
