"""What each bag item does. Names and prices are content."""
