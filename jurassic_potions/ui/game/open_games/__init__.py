"""A game from when the window opens it until it is left, apart from its screens."""
