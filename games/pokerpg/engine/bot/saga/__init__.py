"""The bot in the Saga. It reads the story's scripts, and knows no story in particular."""
