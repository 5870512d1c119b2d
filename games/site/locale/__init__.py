"""The admin's Portuguese: the words that django-unfold lacks, and short dates."""
