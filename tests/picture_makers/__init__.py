"""Scripts that take pictures of the real window."""
