"""The tutorial: a short, staged journey that nobody keeps."""
