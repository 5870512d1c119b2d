"""One journey a day that is the same for everybody."""
