"""The rules of the world: walking, talking and the story's state. They know no battle."""
