"""The Saga's story as staff edit it: models, admin and the default story's files."""
