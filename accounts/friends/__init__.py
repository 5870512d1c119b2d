"""Friend codes, requests and blocks."""
