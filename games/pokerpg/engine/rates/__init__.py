"""The page of rates, read from the tables that the dice and the rules use."""
