"""The window. The only package that imports Arcade. Internal."""
