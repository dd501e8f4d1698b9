"""The screens on which a new game is chosen."""
