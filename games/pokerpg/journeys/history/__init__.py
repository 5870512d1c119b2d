"""A journey's battles, to watch again and to share."""
