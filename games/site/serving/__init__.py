"""The site's three roles, which `serve` runs together, and `web`, `worker` and `beat` apart."""
