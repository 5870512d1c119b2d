"""What differs between two editions: in words for staff, and as changes to merge."""
