"""What lasts from one journey to the next."""
