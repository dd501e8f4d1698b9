"""Level files. Both readers fill in a draft, and so share every check (L28)."""
