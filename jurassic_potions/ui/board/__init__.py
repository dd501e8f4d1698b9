"""The parts of both games' boards: a scene that draws a view, and a commander that orders."""
