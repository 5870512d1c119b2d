"""Versioned, immutable packs of content, and the channels that point at them."""
