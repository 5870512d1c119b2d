"""A battle as a journey sees it: who shows up, and what winning or losing brings."""
