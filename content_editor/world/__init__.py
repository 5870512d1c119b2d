"""The server's side of the Saga's world editor."""
