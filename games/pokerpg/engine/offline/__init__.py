"""Play with no server: the door that a browser calls, and the server's checks afterwards."""
