"""Django's own format spells the month out, which takes two lines in a list."""

DATETIME_FORMAT = "d/m/Y H:i"
