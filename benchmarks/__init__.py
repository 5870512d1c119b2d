"""What `make bench` runs. A file whose name starts with an underscore only helps the others."""
