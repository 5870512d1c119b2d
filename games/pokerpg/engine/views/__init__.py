"""What a screen or a bot is told: plain data that holds no rule and no secret."""
