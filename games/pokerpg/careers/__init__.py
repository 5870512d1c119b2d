"""What a player keeps from one journey to the next."""
